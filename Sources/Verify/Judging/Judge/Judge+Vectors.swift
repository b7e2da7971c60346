import DocgenChecks
import DocgenDiagnostics
import DocgenLanguages
import DocgenPlatform
import DocgenText

extension Judge {
    private static let shownMisses = 5

    func finding(onAnswers run: ProgramRun, expecting expected: ExpectedAnswers) -> Finding {
        guard let results = results(of: run, expected) else { return miscount(of: run, expected) }
        let misses = misses(of: run, among: results)
        guard let first = misses.first else { return .proved(.passedVectors(results)) }
        var details = misses.prefix(Self.shownMisses).flatMap { miss in
            ["case \(miss.id)" + (miss.source.map { " (\($0))" } ?? "")]
                + Self.compare(expected: miss.expected, actual: miss.actual)
        }
        if misses.count > Self.shownMisses { details.append("… and \(misses.count - Self.shownMisses) more") }
        let which =
            misses.count == 1 ? "the case '\(first.id)'" : "\(misses.count) of the \(expected.cases.count) cases"
        return refuted(.wrongAnswer, "wrong answer to \(which) of '\(expected.setName)'", details: details)
    }

    func finding(onMistake run: ProgramRun, expecting expected: ExpectedAnswers) -> Finding {
        guard let results = results(of: run, expected) else { return miscount(of: run, expected) }
        guard misses(of: run, among: results).isEmpty else { return .proved(.missedVectors(results)) }
        let message = "this is marked 'wrong', but it answers every case of '\(expected.setName)' rightly"
        return refuted(.unexpectedSuccess, message)
    }

    /// Nil unless there is one answer for each case.
    func results(of run: ProgramRun, _ expected: ExpectedAnswers) -> VectorResults? {
        guard let call = check.call, run.answers.count == expected.cases.count else { return nil }
        // A page shows the wrong answers of an example that is marked `wrong`.
        let answers = zip(run.answers.map { String(bytes: $0) }, expected.cases).map {
            $0.hasSameBytes(as: $1.answer) ? $0 : secrets.masking($0)
        }
        return VectorResults(of: call, expecting: expected, answers: answers)
    }

    /// Bytes are compared, since bytes that are not UTF-8 all read as the same character.
    func misses(of run: ProgramRun, among results: VectorResults) -> [VectorResults.Case] {
        zip(results.cases, run.answers).filter { !$0.expected.utf8.elementsEqual($1) }.map(\.0)
    }

    private func miscount(of run: ProgramRun, _ expected: ExpectedAnswers) -> Finding {
        let counts = "\(run.answers.count.counting("answer")) to \(expected.cases.count.counting("case"))"
        return refuted(.wrongAnswer, "the call gave " + counts)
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

    /// Fails a vector check if none of the functions that the page shows ran. The right answers then came from other
    /// code.
    func failureOfUnusedFunctions(in evidence: Evidence) -> Diagnostic? {
        guard check.call != nil, let coverage = evidence.run?.coverage else { return nil }
        let marks = example.countedLines(omission: evidence.omission).map {
            coverage[CodePosition(step: check.context.count, line: $0.index)]
        }
        guard marks.contains(where: { $0.contains(.hasFunctionCode) }),
            !marks.contains(where: { $0.contains(.functionRan) })
        else { return nil }
        return failure(
            .functionsNotRun,
            "the call ran none of the functions that this example shows, so its vectors prove nothing",
            hint: "let 'call' call a function that is shown")
    }
}
