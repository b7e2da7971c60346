import DocgenDiagnostics
import DocgenText

/// A fence that is being translated, without the margin of what holds it.
struct FenceDraft {
    var opening: SourceLine
    private let marker: String
    /// Options are blanked out or added at the end, so that an error in another one keeps its column.
    var info: String
    var body: [SourceLine] = []
    var isInCodeGroup = false
    var problems: [Diagnostic] = []

    /// Nil unless the line opens a fence.
    init?(opening: SourceLine) {
        let text = opening.text.utf8
        guard let first = text.first, first.is("`") || first.is("~") else { return nil }
        self.opening = opening
        marker = String(bytes: text.prefix { $0 == first })
        info = String(bytes: text.dropFirst(marker.utf8.count))
        guard marker.utf8.count >= 3, first.is("~") || !info.contains("`") else { return nil }
    }

    var language: String { InfoString(info.trimmed).language }

    /// An included line is code, whatever it looks like.
    func isClosed(by line: SourceLine) -> Bool {
        let run = line.text.utf8.drop(while: \.isBlank)
        return line.inclusion == opening.inclusion && run.starts(with: marker.utf8)
            && run.drop { $0 == marker.utf8.first }.allSatisfy(\.isBlank)
    }

    /// The finished fence, with a marker that no included line can close.
    func lines(closedBy closing: SourceLine) -> [SourceLine] {
        let mark = info.contains("`") ? UInt8(ascii: "~") : marker.utf8.first ?? .space
        let included = body.lazy.filter { $0.marks.contains(.rewritten) }
        let longest = included.map { $0.text.leadingRun(of: mark) }.max() ?? 0
        let marker = String(bytes: repeatElement(mark, count: max(marker.utf8.count, longest + 1)))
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
        append("\(name)=\(value.doubleQuoted)")
    }

    /// Takes lines such as `2` and ranges such as `4-6`.
    mutating func highlight(_ ranges: [String]) {
        if !ranges.isEmpty { append("{\(ranges.joined(separator: ","))}") }
    }

    private mutating func append(_ word: String) { info += " " + word }
}
