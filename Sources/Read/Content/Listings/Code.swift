import DocgenDiagnostics
import DocgenLanguages
import DocgenPlatform
import DocgenText

/// The text of a listing, line by line, with where each line is written.
package struct Code: Sendable {
    package struct Line: Sendable {
        package let text: String
        /// The page or a file that it includes, the line there, and the number of bytes that stand before the text.
        package let file: Path
        package let number: Int
        package let indent: Int
        package let visibility: Visibility

        package var location: Location { Location(file, line: number) }

        var asShownByTerminal: Line { with(text: String(bytes: Array(text.utf8).asShownByTerminal)) }

        var asRustdocReads: Line {
            guard let (unmarked, isHidden) = Rustdoc.unmarked(text) else { return self }
            return Line(
                text: unmarked, file: file, number: number, indent: indent + text.utf8.count - unmarked.utf8.count,
                visibility: isHidden ? .hidden : visibility)
        }

        func with(text: String) -> Line {
            Line(text: text, file: file, number: number, indent: indent, visibility: visibility)
        }
    }

    package enum Visibility: Sendable {
        case shown
        /// Runs, and is not shown.
        case hidden
        /// A `snippet.` comment.
        case marker
    }

    package let lines: [Line]
    /// What a reader sees. A region of a file loses the indentation that its lines share.
    package let shownLines: [String]
    package let containsPlaceholder: Bool
    /// Whether no page's file has it like this, because a dialect included or rewrote lines, or the page is generated.
    package let isTranslated: Bool

    /// All that runs.
    package var text: String { lines.reduce(into: "") { $0 += $1.text + "\n" } }

    /// For each of `shownLines`, its index in `lines`.
    package var shownIndexes: [Int] { Self.shownIndexes(of: lines) }

    /// Where one of `shownLines` is written; nil past the last.
    package func location(ofShownLine index: Int) -> Location? {
        shownIndexes.dropFirst(index).first.map { lines[$0].location }
    }

    package var hasHiddenCode: Bool { lines.contains { $0.visibility == .hidden && !$0.text.trimmed.isEmpty } }
}

extension Code {
    /// The code with other lines in the place of some. Each new line counts as written where an old one was.
    package func replacingLines(_ range: Range<Int>, with texts: [String]) -> Code {
        var changed = lines
        let new = texts.enumerated().map { offset, text in
            lines[min(range.lowerBound + offset, range.upperBound - 1)].with(text: text)
        }
        changed.replaceSubrange(range, with: new)
        return Code(
            lines: changed, shownLines: Self.shown(of: changed, isRegion: false),
            containsPlaceholder: containsPlaceholder, isTranslated: isTranslated)
    }

    /// Code that shows all of these lines, as a file that a reader saves does.
    init(showing lines: [Line]) {
        self.init(lines: lines, shownLines: lines.map(\.text), containsPlaceholder: false, isTranslated: true)
    }

    /// Without its hidden lines.
    var asShown: Code { Code(showing: zip(shownIndexes, shownLines).map { lines[$0].with(text: $1) }) }

    /// Takes lines as they are written, and fills their placeholders.
    init(written: [Line], isRegion: Bool, isTranslated: Bool, placeholders: Placeholders) {
        self.isTranslated = isTranslated
        containsPlaceholder = written.contains { placeholders.occur(in: $0.text) }
        if written.contains(where: { $0.text.contains("{{") }) {
            lines = written.flatMap { placeholders.filling($0.text).components("\n").map($0.with) }
        } else {
            lines = written
        }
        shownLines = Self.shown(of: lines, isRegion: isRegion)
    }

    static func shown(of lines: [Line], isRegion: Bool) -> [String] {
        let shown = shownIndexes(of: lines).map { lines[$0].text }
        guard isRegion, shown.count < lines.count else { return shown }
        let indent = shown.filter { !$0.trimmed.isEmpty }.map { $0.utf8.prefix(while: \.isBlank).count }.min() ?? 0
        return shown.map { String(bytes: $0.utf8.dropFirst(indent)) }
    }

    private static func shownIndexes(of lines: [Line]) -> [Int] {
        let shown = lines.indices.filter { lines[$0].visibility == .shown }
        guard shown.count < lines.count else { return shown }
        // The blank lines that set hidden code apart would be left at the ends.
        let isBlank = { (index: Int) in lines[index].text.trimmed.isEmpty }
        return Array(shown.drop(while: isBlank).dropLast(while: isBlank))
    }
}
