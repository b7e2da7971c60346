import DocgenChecks
import DocgenPatterns
import DocgenText

/// Whether the result that a comment states turned out to be true.
enum CommentOutcome: Equatable {
    case holds, unchecked
    /// With what was really printed, or the real value.
    case fails(actual: [String], replacement: [String]?)
}

/// What a run says of the results that comments state, one result after another.
struct RunRecord {
    private let events: [ResultReport]
    private let output: [UInt8]
    /// For each event, how much had been printed by then.
    private let offsets: [Int]
    /// How much of the output the earlier top-level comments have accounted for.
    private var cursor = 0

    init(_ events: [ResultReport]) {
        self.events = events
        output = events.flatMap(\.precedingOutput.utf8)
        offsets = events.reduce(into: []) { $0.append(($0.last ?? 0) + $1.precedingOutput.utf8.count) }
    }

    /// The results whose statements were begun and not finished.
    var unfinished: Set<Int> {
        var open: Set<Int> = []
        for event in events {
            if event.report == "+" { open.insert(event.result) }
            if event.report == "-" { open.remove(event.result) }
        }
        return open
    }

    func wasReached(_ number: Int) -> Bool { events.contains { $0.result == number } }

    func printed(_ line: String) -> Bool { lines(in: output.indices).contains { $0.text == line } }

    func outcome(ofValue number: Int, stated: String) -> CommentOutcome {
        let reported = events.filter { $0.result == number }.compactMap { $0.report.removingPrefix("=") }
        let values = reported.compactMap { Literal($0, isReported: true) }
        let results = values.map { Literal(stated)?.describes($0) }
        if results.contains(true) { return .holds }
        // In a loop or a function, the comment may be about a case that this run did not have.
        guard let value = values.first, !results.contains(nil), values.allSatisfy({ $0.text == value.text }) else {
            return .unchecked
        }
        return .fails(actual: [value.text ?? reported[0]], replacement: value.text.map { [$0] })
    }

    mutating func outcome(ofOutput number: Int, stated: [String], scope: StatedResult.Scope, of result: StatedResult)
        -> CommentOutcome
    {
        guard stated.contains(where: { ($0.trimmed.unquoted ?? $0.trimmed) != "..." }) else { return .unchecked }
        let isNested = result.isNested
        let own = events.indices.filter { events[$0].result == number }
        let runs = zip(own, own.dropFirst()).filter { events[$0].report == "+" && events[$1].report == "-" }.map {
            offsets[$0]..<offsets[$1]
        }
        let start = isNested ? 0 : cursor
        let startOfLine = { [output] (offset: Int) in output[..<offset].lastIndex(of: .newline).map { $0 + 1 } ?? 0 }
        let ranges: [Range<Int>] =
            switch scope {
            // An earlier statement may have begun the line that this one ends.
            case .statement: runs + runs.map { startOfLine($0.lowerBound)..<$0.upperBound }
            case .soFar: runs.last.map { [min(start, $0.upperBound)..<$0.upperBound] } ?? []
            case .example: isNested && own.isEmpty ? [] : [start..<output.count]
            }
        guard let first = ranges.first else { return .unchecked }
        if let end = ranges.lazy.compactMap({ [self] in end(of: stated, hasGaps: result.isBlock, in: $0) }).first {
            if !isNested { cursor = max(cursor, end) }
            return .holds
        }
        let actual = lines(in: first).map(\.text)
        if scope == .statement, !isNested { cursor = max(cursor, first.upperBound) }
        let isClear =
            runs.count <= 1 && !actual.isEmpty
            && (actual.count == stated.count || (stated.count > 1 && actual.count <= 50))
        return .fails(actual: actual, replacement: isClear ? actual : nil)
    }

    /// Where the last of some lines ends, if they all come in order.
    private func end(of stated: [String], hasGaps: Bool, in range: Range<Int>) -> Int? {
        var rest = lines(in: range)[...]
        var end = range.lowerBound
        for text in stated.flatMap(Self.lines) where text.trimmed != "..." {
            guard let index = rest.firstIndex(where: { Self.line($0.text, isStatedBy: text, hasGaps: hasGaps) }) else {
                return nil
            }
            end = rest[index].end
            rest = rest[(index + 1)...]
        }
        return end
    }

    private func lines(in range: Range<Int>) -> [(text: String, end: Int)] {
        var pieces = output[range].split(separator: .newline, omittingEmptySubsequences: false)
        if pieces.last?.isEmpty == true { pieces.removeLast() }
        return pieces.map {
            (String(bytes: Array($0).asShownByTerminal).trimmedEnd, min($0.endIndex + 1, range.upperBound))
        }
    }

    /// A string with `\n` in it states several lines.
    private static func lines(of stated: String) -> [String] {
        guard case .string(let text) = Literal(stated.trimmed), text.contains("\n") else { return [stated] }
        return text.lines.map { "\"\($0)\"" }
    }

    /// The margin of a comment is not known, so a line may be printed with less indentation than it shows, but not more.
    private static func line(_ printed: String, isStatedBy written: String, hasGaps: Bool) -> Bool {
        let stated = written.trimmed
        let line = printed.indentation.count <= written.indentation.count ? printed.trimmed : printed
        var quoted = [stated.unquoted].compactMap { $0 }
        if case .string(let text) = Literal(stated) { quoted.append(text) }
        let pairs = [(stated, line)] + quoted.map { ($0.trimmedEnd, printed) }
        return pairs.contains {
            $0 == $1 || (hasGaps && OutputPattern.Line($0.replacing("...", with: "[..]")).matches(Array($1.utf8)))
        }
            || Literal(printed).flatMap { Literal(stated)?.describes($0) } == true
    }
}
