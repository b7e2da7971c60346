import DocgenContent
import DocgenDiagnostics
import DocgenText

/// Compares an example's answers with its vector set, byte for byte.
struct VectorJudge {
    private static let shownMisses = 5

    let example: Example
    let set: VectorSet

    func failures(of answers: [[UInt8]]) -> [Diagnostic] {
        let field = example.listing.options.vectors?.expect ?? ""
        guard answers.count == set.cases.count else {
            let message = "the call gave \(answers.count.counting("answer")) to \(set.cases.count.counting("case"))"
            return [.error(.exampleFailed, message, at: example.location)]
        }
        let misses = zip(set.cases, answers).filter { !($0.values[field] ?? "").utf8.elementsEqual($1) }
        if example.listing.options.isWrong {
            let message = "this is marked 'wrong', but it answers every case of '\(set.name)' rightly"
            return misses.isEmpty ? [.error(.exampleFailed, message, at: example.location)] : []
        }
        guard let first = misses.first?.0 else { return [] }
        var details = misses.prefix(Self.shownMisses).flatMap { item, answer in
            ["case \(item.id)" + (item.source.map { " (\($0))" } ?? "")]
                + Self.compare(expected: item.values[field] ?? "", actual: String(bytes: answer))
        }
        if misses.count > Self.shownMisses { details.append("… and \(misses.count - Self.shownMisses) more") }
        let which = misses.count == 1 ? "the case '\(first.id)'" : "\(misses.count) of the \(set.cases.count) cases"
        return [
            .error(
                .exampleFailed, "wrong answer to \(which) of '\(set.name)'", at: example.location,
                details: details.map(Excerpt.of))
        ]
    }

    private static func compare(expected: String, actual: String) -> [String] {
        // Where the difference could be invisible, both are quoted with their escapes.
        let isPlain = [expected, actual].allSatisfy { text in
            !text.isEmpty && text == text.trimmed && text.utf8.allSatisfy { $0 >= .space }
        }
        let show = { (text: String) in
            isPlain && expected != actual
                ? text : "\"" + text.unicodeScalars.map { $0.escaped(asASCII: expected == actual) }.joined() + "\""
        }
        return ["  expected: " + show(expected), "    actual: " + show(actual)]
    }
}
