import DocgenDiagnostics
import DocgenPatterns
import DocgenText

/// Lines up what an `output` code block shows with what was printed.
struct OutputDiff {
    enum Step {
        /// A line of the code block that matches, wildcards and all.
        case kept(OutputPattern.Line)
        case removed(OutputPattern.Line)
        case added([UInt8])
    }

    static let legend = "- on the page, + printed"

    /// Past this many pairs of lines, the differing middle is shown as one block.
    private static let tableLimit = 4_000_000

    private(set) var steps: [Step] = []

    init(_ pattern: OutputPattern, _ output: [UInt8]) {
        var shown = pattern.lines[...]
        var printed = OutputPattern.lines(of: output)[...]
        func agree(_ line: OutputPattern.Line?, _ text: [UInt8]?) -> Bool {
            guard let line, let text else { return false }
            return line != .anyLines && line.matches(text)
        }
        while agree(shown.first, printed.first) {
            steps.append(.kept(shown.removeFirst()))
            printed.removeFirst()
        }
        var tail: [Step] = []
        while agree(shown.last, printed.last) {
            tail.append(.kept(shown.removeLast()))
            printed.removeLast()
        }
        if (shown.count + 1) * (printed.count + 1) > Self.tableLimit {
            steps += shown.map(Step.removed) + printed.map(Step.added)
        } else {
            steps += Self.align(Array(shown), Array(printed))
        }
        steps += tail.reversed()
    }

    /// The fewest removals and additions, where `...` takes in any lines for free. A removal counts double, so that
    /// `...` does not swallow a line of the code block that still matches.
    private static func align(_ shown: [OutputPattern.Line], _ printed: [[UInt8]]) -> [Step] {
        let width = printed.count + 1
        var costs = [Int32](repeating: 0, count: (shown.count + 1) * width)
        func best(_ row: Int, _ column: Int) -> (cost: Int32, rows: Int, columns: Int) {
            let toll: Int32 = row < shown.count && shown[row] == .anyLines ? 0 : 1
            var best: (cost: Int32, rows: Int, columns: Int) = (.max, 0, 0)
            if row < shown.count, column < printed.count, toll == 1, shown[row].matches(printed[column]) {
                best = (costs[(row + 1) * width + column + 1], 1, 1)
            }
            if row < shown.count, costs[(row + 1) * width + column] + 2 * toll < best.cost {
                best = (costs[(row + 1) * width + column] + 2 * toll, 1, 0)
            }
            if column < printed.count, costs[row * width + column + 1] + toll < best.cost {
                best = (costs[row * width + column + 1] + toll, 0, 1)
            }
            return best
        }
        for cell in costs.indices.dropLast().reversed() { costs[cell] = best(cell / width, cell % width).cost }

        var steps: [Step] = []
        var row = 0
        var column = 0
        while row < shown.count || column < printed.count {
            let move = best(row, column)
            let isWildcard = row < shown.count && shown[row] == .anyLines
            if move.rows == 1 {
                steps.append(move.columns == 1 || isWildcard ? .kept(shown[row]) : .removed(shown[row]))
            } else if !isWildcard {
                steps.append(.added(printed[column]))
            }
            row += move.rows
            column += move.columns
        }
        return steps
    }

    /// The differences, each with two lines around it.
    var report: [String] {
        let isChange = steps.map { if case .kept = $0 { false } else { true } }
        var lines: [String] = []
        for (index, step) in steps.enumerated() {
            guard isChange[max(index - 2, 0)...min(index + 2, steps.count - 1)].contains(true) else {
                if lines.last != "  ⋮" { lines.append("  ⋮") }
                continue
            }
            switch step {
            case .kept(let line): lines.append("  " + Self.text(of: line))
            case .removed(let line): lines.append("- " + Self.text(of: line))
            case .added(let text): lines.append("+ " + String(bytes: text))
            }
        }
        return [Self.legend] + Excerpt.of(lines)
    }

    var firstMissingLine: String? {
        steps.lazy.compactMap { if case .removed(let line) = $0 { Self.text(of: line) } else { nil } }.first
    }

    /// The code block as it should be. Wildcards that still match are kept, since they hide what changes from run to run.
    var corrected: [String] {
        steps.compactMap { step in
            switch step {
            case .kept(let line): Self.text(of: line)
            case .added(let text): String(bytes: text)
            case .removed: nil
            }
        }
    }

    private static func text(of line: OutputPattern.Line) -> String {
        guard case .pieces(let pieces) = line else { return "..." }
        return String(bytes: Array(pieces.joined(separator: "[..]".utf8)))
    }
}
