import DocgenDataFormats
import DocgenDiagnostics
import DocgenText

package struct FrontMatter: Sendable {
    package internal(set) var title: String?
    package internal(set) var description: String?
    package internal(set) var order: Double?
    package internal(set) var isDraft = false
    /// Whether only a link leads to the page: no menu, no list of pages and no search.
    package internal(set) var isUnlisted = false
    var isLeftOutOfSearch = false
    package internal(set) var scripts: [Located] = []
    package internal(set) var aliases: [Located] = []
    package internal(set) var hero: Hero?
    /// Every key that docgen does not know.
    package internal(set) var meta: [String: Node] = [:]

    package init() {}

    package var isSearched: Bool { !isUnlisted && !isLeftOutOfSearch }

    /// What a translation takes from its original.
    package struct Heritage: Equatable, Sendable {
        fileprivate let order: Double?
        fileprivate let isUnlisted: Bool
        fileprivate let isLeftOutOfSearch: Bool
    }

    package func heritage(order: Double?) -> Heritage {
        Heritage(order: order, isUnlisted: isUnlisted, isLeftOutOfSearch: isLeftOutOfSearch)
    }

    package mutating func inherit(_ heritage: Heritage) {
        order = order ?? heritage.order
        isUnlisted = isUnlisted || heritage.isUnlisted
        isLeftOutOfSearch = isLeftOutOfSearch || heritage.isLeftOutOfSearch
    }
}

extension FrontMatter {
    static let keys = [
        "title", "description", "order", "draft", "unlisted", "search", "scripts", "aliases", "lang", "hero", "project",
    ]

    /// Reads the front matter that a page may start with, and finds the line where its Markdown starts.
    package static func read(_ source: SourceFile, problems: inout [Diagnostic]) -> (FrontMatter, firstLine: Int) {
        guard let block = FrontMatterBlock(in: source) else { return (FrontMatter(), 1) }
        let (node, end) = block.read()
        var reader = NodeReader()
        var matter = FrontMatter()
        do {
            for entry in reader.entries(of: try node.get(), named: "front matter") { matter.take(entry, &reader) }
            matter.hero = Hero(in: matter.meta, reader: &reader)
        } catch {
            reader.problems.append(error)
        }
        guard !block.followsHeading else {
            if matter.isDraft || matter.isUnlisted || matter.title != nil {
                var problem = Diagnostic.note(
                    .invalidFrontMatter, "this front matter is not read, because a '#' line stands above it",
                    at: source.location(line: block.start), hint: "move it to the top of the file")
                if matter.isDraft || matter.isUnlisted { problem.severity = .error }
                problems.append(problem)
            }
            return (FrontMatter(), 1)
        }
        problems += reader.problems
        return (matter, end + 1)
    }

    /// The known key that a written key matches or misspells; nil if there is none.
    static func key(meantBy written: String) -> String? {
        let word = written.withoutInvisibles.lowercased().filter { !" _-".contains($0) }
        if ["isdraft", "drafted"].contains(word) { return "draft" }
        if word == "alias" { return "aliases" }
        return Spelling.nearest(to: word, among: keys.filter { $0.first == word.first }, within: 1)
    }

    private mutating func take(_ entry: Node.Entry, _ reader: inout NodeReader) {
        switch entry.key.text {
        case "title": title = reader.text(entry).flatMap { $0.trimmed.isEmpty ? nil : $0 }
        case "description": description = reader.text(entry)
        case "order": order = reader.number(entry)
        case "draft": isDraft = reader.flag(entry) == true || isDraft
        case "unlisted": isUnlisted = reader.flag(entry) == true || isUnlisted
        case "search":
            // Other values, such as MkDocs' `boost`, are for templates.
            meta["search"] = entry.value
            isLeftOutOfSearch =
                ["false", "no"].contains(entry.value.text?.lowercased())
                || reader.flag(entry.value.entries?.last { $0.key.text == "exclude" }) == true
        case "scripts": scripts = reader.list(entry) ?? []
        case "aliases": aliases = reader.list(entry) ?? []
        default:
            meta[entry.key.text] = entry.value
            if let problem = takeLookalike(entry) { reader.problems.append(problem) }
        }
    }

    /// A template may use any key, so a near miss is only a note, unless it would publish or list a private page.
    private mutating func takeLookalike(_ entry: Node.Entry) -> Diagnostic? {
        let key = entry.key.text
        let value = entry.value.text?.lowercased() ?? ""
        if key == "published", ["false", "no"].contains(value) {
            return .note(
                .unknownKey, "docgen does not read 'published', so this page is published", at: entry.key.location,
                hint: "write 'draft: true' to leave it out")
        }
        guard let meant = Self.key(meantBy: key), meant != key else { return nil }
        let asksForPrivacy = ["draft", "unlisted"].contains(meant) && ["true", "yes"].contains(value)
        if asksForPrivacy, key.withoutInvisibles.lowercased() == meant {
            if meant == "draft" { isDraft = true } else { isUnlisted = true }
            return nil
        }
        let cause = key.firstInvisible.map { ", which holds \($0.spelledOut)" } ?? ""
        var problem = Diagnostic.note(
            .unknownKey, "docgen does not read the key '\(key)'\(cause)", at: entry.key.location,
            hint: "did you mean '\(meant)'?")
        if asksForPrivacy { problem.severity = .warning }
        return problem
    }
}
