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
    private static let runsWithRandomness = 10

    private var interpreters: [String: Interpreter] = [:]
    private var values = VariedValues()

    /// Returns what showed of the sessions only later.
    func finish() -> [LateFinding] { interpreters.values.flatMap { $0.finish() } }

    mutating func perform(
        _ build: Build, in workspace: Workspace, beside services: LeasedServices, isPass: (Evidence) -> Bool
    ) throws(Diagnostic) -> Evidence {
        let check = workspace.check
        var evidence = build.evidence
        switch (check.action, build.performer) {
        case (.run, .program(let executable)):
            evidence.run = try workspace.run(executable, beside: services)
            if services.isEmpty, !check.usesNetwork {
                try rerun(executable, in: workspace, beside: services, for: &evidence, isPass: isPass)
            }
        case (.send(let request), .client(let client)):
            evidence.reply = try client.send(request.wrappedValue.replacing(values), to: services, in: workspace)
            // The service may still be stuck in that request.
            if evidence.reply == .timedOut { services.discard() }
        case (.type(let commands), .interpreter(let toolchain)):
            let interpreter = try interpreter(of: toolchain, in: workspace, beside: services)
            if let readiness = check.readiness {
                evidence.commands = try interpreter.start(
                    commands, of: check, beside: services, isReady: readiness.matches)
            } else {
                evidence.commands = try interpreter.play(commands, of: check, beside: services)
            }
            if check.projectStep != nil { evidence.project = interpreter.takeProjectEvidence(beside: services) }
        case (.save(let path), .interpreter(let toolchain)):
            try interpreter(of: toolchain, in: workspace, beside: services).save(check, at: path, into: &evidence)
        default: break
        }
        return evidence
    }

    private mutating func interpreter(
        of toolchain: any SessionToolchain, in workspace: Workspace, beside services: LeasedServices
    ) throws(Diagnostic) -> Interpreter {
        let check = workspace.check
        if let running = interpreters[check.languageName] { return running }
        let interpreter = try Interpreter(toolchain, for: check, machine: workspace.machine, beside: services)
        interpreters[check.languageName] = interpreter
        return interpreter
    }

    /// Some results differ from run to run, such as the order of a set. So a comment is false only if it is false in the same
    /// way every time, and true only if it is not so by luck.
    private func rerun(
        _ executable: Executable, in workspace: Workspace, beside services: LeasedServices,
        for evidence: inout Evidence, isPass: (Evidence) -> Bool
    ) throws(Diagnostic) {
        let check = workspace.check
        guard let comments = check.resultComments, let first = evidence.run,
            first.ending.isSuccess || check.expectedFailure != nil
        else { return }
        var seen = [first.resultReports]
        var seconds = first.seconds
        for count in 1..<Self.mostRuns where count < 3 || seconds < check.timeout {
            guard !isPass(evidence) || (comments.traits.usesRandomness && count < Self.runsWithRandomness) else {
                return
            }
            if count == 1 {
                workspace.machine.explain("run again: to see whether its results are the same each time", for: check)
            }
            workspace.removeResults()
            let run = try workspace.run(executable, beside: services, isRerun: true)
            // A run that went wrong in another way says nothing of the comments.
            guard run.ending == first.ending else { return }
            seconds += run.seconds
            if !seen.contains(run.resultReports) { seen.append(run.resultReports) }
            evidence.reruns = Array(seen.dropFirst())
        }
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
