import DocgenDiagnostics
import DocgenMarkdown
import DocgenText

/// A code block that is being translated, without the margin of what holds it.
struct FenceDraft {
    var opening: SourceLine
    private let marker: FenceMarker
    /// Options are blanked out or added at the end, so that an error in another one keeps its column.
    var info: String
    var body: [SourceLine] = []
    var isInCodeGroup = false
    var problems: [Diagnostic] = []

    /// Nil unless the line opens a code block.
    init?(opening: SourceLine) {
        guard let marker = FenceMarker(opening: opening.text) else { return nil }
        self.opening = opening
        self.marker = marker
        info = String(bytes: opening.text.utf8.dropFirst(marker.length))
    }

    var language: String { InfoString(info.trimmed).language }

    /// An included line is code, whatever it looks like.
    func isClosed(by line: SourceLine) -> Bool {
        line.inclusion == opening.inclusion && marker.isClosed(by: line.text)
    }

    /// The finished code block, with a marker that no included line can close.
    func lines(closedBy closing: SourceLine) -> [SourceLine] {
        let marker = marker.fitting(body.filter { $0.marks.contains(.rewritten) }.map(\.text), info: info).text
        return [opening.with(text: marker + info)] + body + [closing.with(text: marker)]
    }

    /// Takes out the options that `isTaken` accepts.
    @discardableResult mutating func takeOptions(where isTaken: (InfoString.Word) -> Bool) -> [InfoString.Word] {
        let start = info.indentation.utf8.count
        let parsed = InfoString(info.trimmed)
        let ends = parsed.words.dropFirst().map(\.offset) + [parsed.fault?.offset ?? info.trimmed.utf8.count]
        let taken = zip(parsed.words, ends).filter { isTaken($0.0) }
        info = info.splicing(taken.map { (start + $0.offset..<start + $1, .spaces($1 - $0.offset)) })
        return taken.map(\.0)
    }

    mutating func add(option name: String, _ value: String) {
        guard !InfoString(info.trimmed).words.contains(where: { $0.key == name }) else { return }
        info += " \(name)=\(value.doubleQuoted)"
    }

    /// `start` is the number of the first line, if the author gave one.
    mutating func numberLines(from start: String?) {
        info += start.flatMap { Int($0) }.map { " numbers=\($0)" } ?? " numbers"
    }

    /// Takes lines such as `2` and ranges such as `4-6`.
    mutating func highlight(_ ranges: [String]) {
        if !ranges.isEmpty { info += " {\(ranges.joined(separator: ","))}" }
    }
}
