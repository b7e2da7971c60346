import DocgenDiagnostics
import DocgenPlatform
import DocgenProcesses
import DocgenText

/// What trying an example gave. It passed if there is no failure.
struct TrialOutcome: Sendable {
    var failures: [Diagnostic] = []
    var output: [UInt8] = []
    var answers: [String] = []
    var omission: Omission?
    /// Whether the one failure is that the `output` fence shows something else.
    var isOnlyStale = false
    var wasBatched = false
}

/// A run, cut at docgen's marks.
struct Transcript {
    private static let answerLimit = 4 * Limits.fileBytes

    /// What was printed from where the example's own code began, and on standard output before any call.
    private(set) var output: [UInt8]
    private(set) var errors: [UInt8]
    private(set) var reachedOwnCode = true
    private(set) var reachedCalls = false
    private(set) var answers: [[UInt8]] = []
    private(set) var printedCount: Int

    init(_ run: ProcessResult, of trial: Trial, expectsStart: Bool) {
        output = run.output
        errors = run.errors
        printedCount = run.output.count + run.errors.count
        let start = Marks.bytes(trial.marks.start)
        let calls = Marks.bytes(trial.marks.calls)
        if expectsStart {
            let offset = output.offset(of: start)
            reachedOwnCode = offset != nil
            output.removeFirst(offset.map { $0 + start.count } ?? output.count)
            errors.removeFirst(errors.offset(of: start).map { $0 + start.count } ?? 0)
            if reachedOwnCode { printedCount -= 2 * start.count }
        }
        guard trial.example.vectors != nil else { return }
        if let offset = output.offset(of: calls) {
            output.removeSubrange(offset...)
            reachedCalls = true
            printedCount = printedCount - calls.count
        }
        let written = (try? Files.read(trial.answerFile, limit: Self.answerLimit)) ?? []
        let end = Marks.bytes(trial.marks.answer)
        var position = 0
        while let offset = written.offset(of: end, from: position) {
            answers.append(Array(written[position..<offset]))
            position = offset + end.count
        }
    }
}

extension ProcessResult.Ending {
    /// Completes a sentence whose subject is the program.
    var phrase: String {
        switch self {
        case .exited(let code): "exited with status \(code)"
        case .signalled(SIGILL), .signalled(SIGTRAP): "trapped"
        case .signalled(let number): "was ended by signal \(number) (\(String(cString: strsignal(number))))"
        case .timedOut: "timed out"
        case .printedTooMuch: "printed more than the limit"
        }
    }
}

/// Keeps what a diagnostic quotes to a size that a person can read.
enum Excerpt {
    static func of(_ lines: [String]) -> [String] {
        let kept =
            lines.count <= 40 ? lines : lines.prefix(20) + ["… \(lines.count - 39) more lines …"] + lines.suffix(19)
        return kept.map(of)
    }

    static func of(_ line: String) -> String {
        line.utf8.count <= 500 ? line : String(String.UnicodeScalarView(line.unicodeScalars.prefix(500))) + "…"
    }
}
