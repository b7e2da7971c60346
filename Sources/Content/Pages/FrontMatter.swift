import DocgenDiagnostics
import DocgenText

package struct FrontMatter: Sendable {
    package internal(set) var title: String?
    package internal(set) var description: String?
    package internal(set) var order: Double?
    package internal(set) var isDraft = false
    package internal(set) var scripts: [Located] = []
    package internal(set) var aliases: [Located] = []
    /// Every key that docgen does not know.
    package internal(set) var meta: [String: Node] = [:]
}

extension FrontMatter {
    /// Reads the YAML that a page may start with, and finds the line where its Markdown starts.
    static func read(_ source: SourceFile, problems: inout [Diagnostic]) -> (FrontMatter, firstLine: Int) {
        func line(_ number: Int, is rules: String...) -> Bool {
            let line = source.line(number)
            return rules.contains { line.starts(with: $0.utf8) } && line.dropFirst(3).allSatisfy(\.isBlank)
        }
        guard line(1, is: "---") else { return (FrontMatter(), 1) }
        guard let end = (1...source.lineCount).dropFirst().first(where: { line($0, is: "---", "...") }) else {
            if source.line(2).first?.isLetter == true, source.line(2).drop(while: \.isWordPart).first?.is(":") == true {
                problems.append(
                    .error(
                        .invalidFrontMatter, "the front matter is never closed with '---'", at: source.location(line: 1)
                    ))
            }
            return (FrontMatter(), 1)
        }
        var reader = NodeReader()
        var matter = FrontMatter()
        do {
            for entry in reader.entries(of: try Node(yaml: source, lines: 2..<end), named: "front matter") {
                switch entry.key.text {
                case "title": matter.title = reader.text(entry)
                case "description": matter.description = reader.text(entry)
                case "order": matter.order = reader.number(entry)
                case "draft": matter.isDraft = reader.flag(entry) ?? false
                case "scripts": matter.scripts = reader.list(entry) ?? []
                case "aliases": matter.aliases = reader.list(entry) ?? []
                default: matter.meta[entry.key.text] = entry.value
                }
            }
        } catch {
            problems.append(error)
        }
        problems += reader.problems
        return (matter, end + 1)
    }
}
