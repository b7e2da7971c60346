import DocgenChecks
import DocgenDiagnostics
import DocgenMachine
import DocgenPatterns
import DocgenPlatform
import DocgenServices
import DocgenToolchains

/// Carries out the actions of one page's checks, with the interpreters and the varying values that they share.
struct PageRun {
    private static let mostRuns = 20

    private var interpreters: [String: Interpreter] = [:]
    private var values = VariedValues()

    func stop() {
        for interpreter in interpreters.values { interpreter.stop() }
    }

    mutating func perform(
        _ build: Build, in workspace: Workspace, beside services: LeasedServices, isPass: (Evidence) -> Bool
    ) throws(Diagnostic) -> Evidence {
        let check = workspace.check
        var evidence = build.evidence
        switch (check.action, build.performer) {
        case (.run, .program(let executable)):
            let first = try workspace.run(executable, beside: services)
            evidence.run = first
            guard check.resultComments != nil, services.isEmpty, first.ending.isSuccess, !isPass(evidence) else {
                break
            }
            // Some results differ from run to run, such as the order of a set. So a comment is false only if it is
            // false in the same way every time.
            workspace.machine.explain("run again: to see whether it fails in the same way each time", for: check)
            var seen = [first.resultReports]
            for _ in 1..<Self.mostRuns {
                workspace.removeResults()
                let reports = try workspace.run(executable, beside: services).resultReports
                if !seen.contains(reports) { seen.append(reports) }
                evidence.reruns = Array(seen.dropFirst())
                if isPass(evidence) { break }
            }
        case (.send(let request), .client(let client)):
            evidence.reply = try client.send(request.wrappedValue.replacing(values), to: services, in: workspace)
            // The service may still be stuck in that request.
            if evidence.reply == .timedOut { services.discard() }
        case (.type(let commands), .interpreter(let toolchain)):
            let interpreter =
                if let running = interpreters[check.languageName] { running } else {
                    try Interpreter(toolchain, for: check, machine: workspace.machine, beside: services)
                }
            interpreters[check.languageName] = interpreter
            evidence.commands = try interpreter.play(commands, of: check, beside: services)
        default: break
        }
        return evidence
    }

    /// Returns the evidence with the earlier values that it rests on, so that the judge needs no other check's.
    mutating func learningValues(from evidence: Evidence, of check: Check) -> Evidence {
        guard !check.sharedState.isEmpty, let comparison = check.comparison(with: evidence, remembering: values)
        else { return evidence }
        values.merge(comparison.learned)
        var evidence = evidence
        evidence.recalled = comparison.recalled
        return evidence
    }
}
