import DocgenContent
import DocgenDiagnostics
import DocgenHighlighting
import DocgenLanguages
import DocgenPlatform
import DocgenText

/// How the code of a translation differs from that of its original, apart from comments and strings.
struct Drift: Sendable {
    /// A code block that differs, or that only one of the two pages has.
    struct Difference: Sendable {
        let own: Block?
        let original: Block?
        /// In the translation. For a block that it lacks, that is the one before which it would stand.
        let place: Location
    }

    /// Their text is prose, which a translator rightly changes.
    private static let proseLanguages: Set = ["html", "xhtml", "vue", "mustache"]

    let page: Page
    let original: Page
    let differences: [Difference]

    /// Nil if there is none.
    init?(of page: Page, from original: Page) {
        let own = Self.blocks(of: page)
        let theirs = Self.blocks(of: original)
        var isNew = own.map { _ in false }
        var isGone = theirs.map { _ in false }
        for change in own.map(\.shape).difference(from: theirs.map(\.shape)) {
            switch change {
            case .insert(let offset, _, _): isNew[offset] = true
            case .remove(let offset, _, _): isGone[offset] = true
            }
        }
        var differences: [Difference] = []
        var left = own.indices
        var right = theirs.indices
        while !left.isEmpty || !right.isEmpty {
            let new = left.first.flatMap { isNew[$0] ? own[$0] : nil }
            let gone = right.first.flatMap { isGone[$0] ? theirs[$0] : nil }
            if new != nil || gone != nil {
                let place =
                    left.first.map { own[$0].listing.location }
                    ?? page.source.location(line: max(page.source.lineCount, 1))
                differences.append(Difference(own: new, original: gone, place: place))
            }
            if new != nil || gone == nil { left = left.dropFirst() }
            if gone != nil || new == nil { right = right.dropFirst() }
        }
        guard !differences.isEmpty else { return nil }
        self.page = page
        self.original = original
        self.differences = differences
    }

    static func all(in site: Site, jobs: Int) -> [Drift] {
        let translations = site.pages.filter { $0.original != nil }
        guard !translations.isEmpty else { return [] }
        let pages = Dictionary(site.pages.map { ($0.source.path, $0) }) { first, _ in first }
        return translations.parallelMap(jobs: jobs) { page in
            page.original.flatMap { pages[$0.file] }.flatMap { Drift(of: page, from: $0) }
        }.compactMap(\.self)
    }

    func note(from root: Path) -> Diagnostic {
        let name = { (block: Block) in
            "\(block.listing.location.file.relative(to: root)):\(block.listing.location.line ?? 1)"
        }
        let sentences = differences.map { difference in
            switch (difference.own, difference.original) {
            case (let own?, let original?): "the code at \(name(own)) differs from its original at \(name(original))"
            case (let own?, nil):
                "the code at \(name(own)) is not in the original, \(original.source.path.relative(to: root))"
            case (nil, let original): "this translation lacks the code at \(original.map(name) ?? "")"
            }
        }
        var lines: [String] = []
        if let own = differences[0].own, let original = differences[0].original {
            let shared = zip(own.shape, original.shape).prefix { $0 == $1 }.count
            lines = ["here:     " + own.line(at: shared), "original: " + original.line(at: shared)]
        }
        return .note(
            .translationDrift, sentences[0], at: differences[0].place,
            details: lines + Array(sentences.dropFirst()).abridged)
    }

    private static func blocks(of page: Page) -> [Block] {
        var language = ""
        return page.listings.compactMap { listing in
            guard listing.outputKind == nil, !proseLanguages.contains(listing.language),
                listing.role == .example || Highlighter.knows(listing.language)
            else { return nil }
            // A diff is most likely in the language of the code above it.
            if listing.language != Language.diff.name { language = listing.language }
            return Block(listing, in: language)
        }
    }
}

extension Drift {
    struct Block: Sendable {
        let listing: Listing
        /// The code without its comments, its output, the text of its strings, and the white space that means nothing.
        private(set) var shape: [UInt8] = []
        /// How much of the shape there is at the end of each line.
        private var lineEnds: [Int] = []

        init(_ listing: Listing, in language: String) {
            self.listing = listing
            let isSession = language == Language.pycon.name
            let grammar = isSession ? Language.python.name : language
            let lines = listing.code.lines.map(\.text).map { line in
                if isSession { return line.removingPrefix(">>> ") ?? line.removingPrefix("... ") ?? "" }
                return !Highlighter.knows(grammar) && Language.usualCommentStarts.contains(line.firstWord.word)
                    ? "" : line
            }
            let code = Array(lines.joined(separator: "\n").utf8)
            let name = Language.builtIn(named: grammar)?.name
            let countsIndentation = [Language.python.name, Language.yaml.name].contains(name)
            let countsSpaces = [Language.shell.name, Language.console.name].contains(name)
            var blanks = 0
            var startsLine = true
            for token in Highlighter.tokens(in: code, language: grammar) {
                for byte in code[token.range] {
                    if byte == .newline {
                        lineEnds.append(shape.count)
                        (blanks, startsLine) = (0, token.kind != .string)
                    } else if byte.isWhitespace, token.kind != .string {
                        blanks += 1
                    } else if ![.comment, .output, .escape].contains(token.kind) {
                        shape += repeatElement(
                            .space,
                            count: startsLine ? (countsIndentation ? blanks : 0) : (countsSpaces ? min(blanks, 1) : 0))
                        (blanks, startsLine) = (0, false)
                        if token.kind != .string {
                            shape.append(byte)
                        } else if shape.last?.is("\"") != true {
                            shape.append(UInt8(ascii: "\""))
                        }
                    }
                }
            }
            lineEnds.append(shape.count)
        }

        /// The line that holds an offset of the shape.
        func line(at offset: Int) -> String {
            listing.code.lines.dropFirst(lineEnds.partitionPoint { $0 > offset }).first.map {
                String($0.text.trimmed.prefix(200))
            } ?? "(nothing more)"
        }
    }
}
