import DocgenText

/// A line of one of the examples in a program. Both numbers count from 0.
package struct CodePosition: Hashable, Codable, Sendable {
    package let step: Int
    package let line: Int

    package init(step: Int, line: Int) {
        self.step = step
        self.line = line
    }
}

/// The text that is compiled or run, with where each line came from.
package struct Program: Sendable {
    package enum Origin: Hashable, Codable, Sendable {
        case code(CodePosition)
        /// The `call` of a vector check.
        case call
        /// Code that docgen adds, or no line at all.
        case harness
        /// Past the last line, where a compiler complains of something that was never closed.
        case end

        package var position: CodePosition? { if case .code(let position) = self { position } else { nil } }
    }

    package struct Line: Equatable, Sendable {
        package var text: String
        package let origin: Origin
    }

    package var lines: [Line] = []
    package let stepCount: Int

    /// Joins the lines of some examples. If there are several, `separator` stands before the last.
    package init(steps: [[String]], in language: Language, separator: String = "") {
        stepCount = steps.count
        for (step, code) in steps.enumerated() {
            if step > 0 { lines.append(Line(text: "", origin: .harness)) }
            if step > 0, step == steps.count - 1 { append(harness: separator) }
            lines += code.enumerated().map { Line(text: $1, origin: .code(CodePosition(step: step, line: $0))) }
        }
        language.source.join(&self)
    }

    package var text: String { lines.reduce(into: "") { $0 += $1.text + "\n" } }

    package mutating func append(harness text: String) { lines += text.lines.map { Line(text: $0, origin: .harness) } }

    package mutating func append(call text: String) { lines += text.lines.map { Line(text: $0, origin: .call) } }

    package mutating func prepend(harness text: String) { insert(harness: text, at: 0) }

    package mutating func insert(harness text: String, at index: Int) {
        lines.insert(contentsOf: text.lines.map { Line(text: $0, origin: .harness) }, at: index)
    }

    /// Lines count from 1.
    package func origin(ofLine number: Int?) -> Origin {
        guard let number, number >= 1 else { return .harness }
        return number <= lines.count ? lines[number - 1].origin : .end
    }

    /// The lines that open each example, before its first line of another kind. Only there can a line that reads as
    /// an import be known to be one, and not part of a string.
    package func leadingLines(where isWanted: (String) -> Bool, past isPassable: (String) -> Bool) -> [Int] {
        var found: [Int] = []
        var isLeading = true
        for (index, line) in lines.enumerated() {
            if line.origin == .harness {
                isLeading = true
            } else if isLeading, isWanted(line.text) {
                found.append(index)
            } else if !line.text.trimmed.isEmpty, !isPassable(line.text) {
                isLeading = false
            }
        }
        return found
    }

    /// For each example, the indexes of its lines.
    var indexesByStep: [[Int]] {
        let indexes = Dictionary(grouping: lines.indices) { lines[$0].origin.position?.step }
        return (0..<stepCount).map { indexes[$0] ?? [] }
    }

    /// Moves some lines to the top, in this order, and drops others.
    mutating func hoist(_ moved: [Int], dropping dropped: [Int] = []) {
        let gone = Set(moved + dropped)
        lines = moved.map { lines[$0] } + lines.indices.filter { !gone.contains($0) }.map { lines[$0] }
    }
}

extension Program.Line {
    package init(harness text: String) { self.init(text: text, origin: .harness) }
}
