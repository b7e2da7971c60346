import DocgenContent
import DocgenDiagnostics
import DocgenText

/// The text that is compiled or run, with where each line came from.
struct Program: Sendable {
    enum Origin: Sendable {
        /// With the location of the line's first byte.
        case used(Location)
        case own(Location)
        case call
        case harness

        var isOwn: Bool { if case .own = self { true } else { false } }
        var isUsed: Bool { if case .used = self { true } else { false } }
    }

    struct Line: Sendable {
        var text: String
        let origin: Origin
    }

    var lines: [Line] = []

    /// The examples that it uses, then `separator` if there are any, then its own code.
    init(_ example: Example, separator: String = "") {
        for listing in example.used {
            append(listing.code, Origin.used)
            lines.append(Line(text: "", origin: .harness))
        }
        if !example.used.isEmpty { append(harness: separator) }
        append(example.listing.code, Origin.own)
        example.language.join(&self)
    }

    var text: String { lines.reduce(into: "") { $0 += $1.text + "\n" } }

    mutating func append(harness text: String) { lines += text.lines.map { Line(text: $0, origin: .harness) } }

    mutating func prepend(harness text: String) { lines = text.lines.map { Line(text: $0, origin: .harness) } + lines }

    mutating func append(call text: String) { lines += text.lines.map { Line(text: $0, origin: .call) } }

    /// Lines count from 1. Past the end, it is as if docgen had written it.
    func origin(ofLine number: Int?) -> Origin {
        number.flatMap { lines.indices.contains($0 - 1) ? lines[$0 - 1].origin : nil } ?? .harness
    }

    /// Moves some lines to the top, each text once.
    mutating func hoist(_ indexes: [Int]) {
        var seen: Set<String> = []
        let moved = Set(indexes)
        lines =
            indexes.map { lines[$0] }.filter { seen.insert($0.text.trimmed).inserted }
            + lines.indices.filter { !moved.contains($0) }.map { lines[$0] }
    }

    /// The lines that open each example, before its first line of another kind. Only there can a line that reads as
    /// an import be known to be one, and not part of a string.
    func leadingLines(where isWanted: (String) -> Bool, past isPassable: (String) -> Bool) -> [Int] {
        var found: [Int] = []
        var isLeading = true
        for (index, line) in lines.enumerated() {
            if case .harness = line.origin {
                isLeading = true
            } else if isLeading, isWanted(line.text) {
                found.append(index)
            } else if !line.text.trimmed.isEmpty, !isPassable(line.text) {
                isLeading = false
            }
        }
        return found
    }

    private mutating func append(_ code: Code, _ origin: (Location) -> Origin) {
        lines += code.lines.map {
            Line(text: $0.text, origin: origin(Location(code.file, line: $0.number, column: $0.indent + 1)))
        }
    }
}
