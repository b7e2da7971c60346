import DocgenChecks
import DocgenDiagnostics
import DocgenPatterns
import DocgenPlatform
import DocgenProcesses
import DocgenSettings

/// Runs the checks of one group, one after another, and keeps what they share.
struct GroupRun {
    /// Builds the program of a workspace, or hands over the one that is built.
    typealias Builder = @Sendable (Workspace) throws(Diagnostic) -> Build

    /// What the examples of one page share.
    private struct PageState {
        var file: Path?
        /// Services that are reset once for the page, and not before each example.
        var leases: [String: ServicePool.Lease] = [:]
        var interpreters: [String: Interpreter] = [:]
        var values = VariedValues()
        /// The shared state that a failure has spoiled. Later examples that need it are not run.
        var broken: Set<Check.Sharing> = []
    }

    private let sharedServices: ServicePool
    /// Its own processes of the services that keep state.
    private let ownServices: ServicePool
    private let standards: CheckRunner.Standards
    private var page = PageState()

    init(host: Host, sharedServices: ServicePool, standards: CheckRunner.Standards) {
        self.sharedServices = sharedServices
        self.standards = standards
        ownServices = ServicePool(host: host)
    }

    mutating func finish() {
        turnPage(to: nil)
        ownServices.stop()
    }

    mutating func result(in workspace: Workspace, builtBy builder: Builder) -> Observation.Result {
        let check = workspace.check
        let shared = Set(check.turns.map(\.sharing))
        if check.subject.example.id.file != page.file { turnPage(to: check.subject.example.id.file) }
        guard page.broken.isDisjoint(with: shared) else {
            page.broken.formUnion(shared)
            return .notReached
        }
        var evidence: Evidence
        do { evidence = try run(workspace, builtBy: builder) } catch {
            page.broken.formUnion(shared)
            return .obstacle(error)
        }
        guard !shared.isEmpty else { return .evidence(evidence) }
        if let comparison = check.comparison(with: evidence, remembering: page.values) {
            evidence.recalled = comparison.recalled
            page.values.merge(comparison.learned)
        }
        // A shell goes on after a command that failed, as it would for a reader.
        let canGoOn = page.interpreters[check.languageName]?.isRunning == true
        if !canGoOn, !standards.isPass(check, evidence) { page.broken.formUnion(shared) }
        return .evidence(evidence)
    }

    private mutating func turnPage(to file: Path?) {
        for interpreter in page.interpreters.values { interpreter.stop() }
        for lease in page.leases.values { lease.end() }
        page = PageState(file: file)
    }

    private mutating func run(_ workspace: Workspace, builtBy builder: Builder, isRetry: Bool = false)
        throws(Diagnostic) -> Evidence
    {
        var services = LeasedServices(for: workspace.check)
        do {
            defer { for lease in services.leases where page.leases[lease.service.name] !== lease { lease.end() } }
            for service in workspace.check.services { services.leases.append(try lease(service, for: workspace.check)) }
            var addressed = workspace
            if workspace.check.mentionsHosts { addressed.check.rewriteCode(services.withRealAddresses) }
            let build = try builder(addressed)
            var evidence = build.evidence
            guard workspace.check.goal == .run, evidence.build == .succeeded else { return evidence }
            if isRetry { workspace.removeResults() }
            try perform(build.action, in: addressed, beside: services, noting: &evidence)
            if workspace.check.runsCode { workspace.host.noteSandbox(in: &evidence) }
            try services.requireRunning()
            // Measuring lines must never change a verdict, so a run that timed out is repeated without it. That is not
            // done with a service that keeps state, which would remember the first try.
            guard !isRetry, evidence.transcript?.ending == .timedOut, case .start(let executable) = build.action,
                executable.isSlowedByMeasuring,
                workspace.check.services.allSatisfy({ $0.reset != nil && page.leases[$0.name] == nil })
            else { return evidence }
        }
        return try run(workspace, builtBy: builder, isRetry: true)
    }

    private mutating func lease(_ service: Service, for check: Check) throws(Diagnostic) -> ServicePool.Lease {
        guard service.reset != nil else { return try ownServices.lease(service) }
        guard !check.turns.isEmpty else { return try sharedServices.lease(service) }
        if let held = page.leases[service.name] { return held }
        let lease = try sharedServices.lease(service)
        page.leases[service.name] = lease
        return lease
    }

    /// Some results differ from run to run, such as the order of a set. So a failing example is run again, and a
    /// comment is false only if it is false in the same way every time.
    private func rerunIfCommentsFail(
        _ executable: Executable, in workspace: Workspace, beside services: LeasedServices,
        noting evidence: inout Evidence
    ) throws(Diagnostic) {
        guard workspace.check.resultComments != nil, services.leases.isEmpty, let first = evidence.transcript,
            first.ending.isSuccess
        else { return }
        var seen = [first.probeEvents]
        for _ in 1..<20 {
            if standards.isPass(workspace.check, evidence) { return }
            workspace.removeResults()
            let events = try workspace.run(executable, beside: services).probeEvents
            if !seen.contains(events) { seen.append(events) }
            evidence.reruns = Array(seen.dropFirst())
        }
    }

    private mutating func perform(
        _ action: Build.Action?, in workspace: Workspace, beside services: LeasedServices,
        noting evidence: inout Evidence
    ) throws(Diagnostic) {
        switch (action, workspace.check.subject.expectations.first) {
        case (.start(let executable), _):
            evidence.transcript = try workspace.run(executable, beside: services)
            try rerunIfCommentsFail(executable, in: workspace, beside: services, noting: &evidence)
        case (.send(let client), .responds(let request, _)):
            evidence.reply = try client.send(request.wrappedValue.replacing(page.values), to: services, in: workspace)
            // It may still be stuck in that request.
            if evidence.reply == .timedOut { services.leases[0].discard() }
        case (.enter(let toolchain), .replays(let session)):
            let name = workspace.check.languageName
            let interpreter =
                if let running = page.interpreters[name] { running } else {
                    try Interpreter(toolchain, for: workspace.check, host: workspace.host, beside: services)
                }
            page.interpreters[name] = interpreter
            evidence.commands = try interpreter.play(session, of: workspace.check, beside: services)
        default: break
        }
    }
}
