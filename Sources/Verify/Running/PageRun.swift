import DocgenChecks
import DocgenDiagnostics
import DocgenMachine
import DocgenPatterns
import DocgenPlatform
import DocgenServices
import DocgenText
import DocgenToolchains

/// Carries out the actions of one page's checks, with the interpreters and the varying values that they share.
struct PageRun {
    private static let mostRuns = 20
    private static let runsWithRandomness = 10

    private var interpreters: [String: Interpreter] = [:]
    private var values = VariedValues()
    /// What the tabs with `same_requests` have sent, for each of an example's checks.
    private var sent: [ExampleID: [Int: [HTTPExchange]]] = [:]
    /// A session may keep an address that leads past the recorder.
    private var servicesBypassedBySessions: [String: String] = [:]

    /// Returns what showed of the sessions only later.
    func finish() -> [LateFinding] { interpreters.values.flatMap { $0.finish() } }

    mutating func perform(
        _ build: Build, in workspace: Workspace, beside services: LeasedServices, isPass: (Evidence) -> Bool
    ) throws(Diagnostic) -> Evidence {
        let check = workspace.check
        var evidence = build.evidence
        var services = services
        let samples = values.keeping(samples: check.samples)
        services.replaceSamples(with: samples)
        // JSON is compared with the real values.
        if check.runsCode, !services.isEmpty, check.variation == nil {
            services.samplesInOutput = values.without(realValuesIn: check.shownText)
        }
        switch (check.action, build.performer) {
        case (.run, .program(let executable)):
            evidence.run = try workspace.run(executable, beside: services)
            if services.isEmpty, !check.usesNetwork {
                try rerun(executable, in: workspace, beside: services, for: &evidence, isPass: isPass)
            }
        case (.send(let request), _):
            let sent = request.wrappedValue.replacing(values)
            values.requestPath = sent.writtenPath
            let isEnough = check.responsePattern.flatMap { [values] pattern in
                pattern.isOpenEnded ? { pattern.compare(with: $0, remembering: values).differences.isEmpty } : nil
            }
            (evidence.reply, evidence.traffic) = services.send(
                sent, within: services.timeLimit(of: check), until: workspace.machine.options.cancellation,
                isEnough: isEnough)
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
        if !services.isEmpty, check.savedPath == nil {
            var traffic = complete(evidence.traffic ?? services.takeTraffic(), of: check)
            traffic.commandOfLastRequest = evidence.commands?.lastIndex(where: \.hasSentRequest) ?? 0
            traffic.isRealValuePrinted = check.variation == nil && samples.occur(in: String(bytes: evidence.output))
            evidence.traffic = traffic
        }
        return evidence
    }

    /// Nothing is compared with a first tab that has failed.
    mutating func forgetRequests(of check: Check) { sent[check.id.example] = nil }

    private mutating func complete(_ recorded: Traffic, of check: Check) -> Traffic {
        var traffic = recorded
        if case .type = check.action {
            traffic.bypassedService = traffic.bypassedService ?? servicesBypassedBySessions[check.languageName]
            servicesBypassedBySessions[check.languageName] = traffic.bypassedService
        }
        if let tab = check.tab, traffic.bypassedService == nil, traffic.foreignService == nil {
            sent[check.id.example, default: [:]][check.id.part] = traffic.exchanges
            let both = [tab.first, check.id.example].compactMap {
                sent[$0]?.sorted { $0.key < $1.key }.flatMap(\.value)
            }
            if tab.isWhole, tab.first != check.id.example, both.count == 2 { traffic.tabs = both }
        }
        traffic.dropContents { check.apis[$0] == nil }
        return traffic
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
        values.requestPath = evidence.traffic?.lastAnswered?.request.writtenPath
        guard !check.sharedState.isEmpty, let comparison = check.comparison(with: evidence, remembering: values)
        else { return evidence }
        values.merge(comparison.learned)
        var evidence = evidence
        evidence.recalled = comparison.recalled
        return evidence
    }
}
