import DocgenChecks
import DocgenDiagnostics
import DocgenMachine
import DocgenPatterns
import DocgenPlatform
import DocgenServices
import DocgenSettings
import DocgenText
import DocgenToolchains

/// Runs the checks of one group, one after another, and keeps what those of a page share.
struct GroupRun {
    /// Builds the program of a workspace, or hands over the one that is built.
    typealias Builder = @Sendable (Workspace) throws(Diagnostic) -> Build

    private var services: GroupServices
    private let policy: RunPolicy
    private var file: Path?
    private var page = PageRun()
    private var lateFindings: [LateFinding] = []
    /// The state that a failure has spoiled. Later checks that need it are not tried.
    private var spoiled: Set<Check.PageState> = []

    init(services: GroupServices, policy: RunPolicy) {
        self.services = services
        self.policy = policy
    }

    /// Returns what showed of the sessions only later.
    mutating func finish() -> [LateFinding] {
        beginPage(nil)
        services.stop()
        return lateFindings
    }

    mutating func result(in workspace: Workspace, builtBy builder: Builder) -> Observation.Result {
        let check = workspace.check
        if check.id.example.file != file { beginPage(check.id.example.file) }
        var result = Observation.Result.notTried
        if spoiled.isDisjoint(with: check.sharedState.keys) {
            do { result = .evidence(try run(workspace, builtBy: builder)) } catch {
                result = error.severity == .warning ? .unavailable(error) : .obstacle(error)
            }
        }
        if !check.sharedState.isEmpty, policy.spoilsSharedState(check, result) {
            spoiled.formUnion(check.sharedState.keys)
        }
        return result
    }

    private mutating func beginPage(_ file: Path?) {
        lateFindings += page.finish()
        services.endPage()
        self.file = file
        page = PageRun()
        spoiled = []
    }

    /// Adds what the services printed, if the check has failed.
    private mutating func explainingFailure(in evidence: Evidence, of check: Check, beside services: LeasedServices)
        -> Evidence
    {
        guard evidence.traffic != nil, check.id.trial == nil, !policy.isPass(check, evidence) else { return evidence }
        page.forgetRequests(of: check)
        // Some servers log an error only after they have answered.
        usleep(50_000)
        var evidence = evidence
        evidence.traffic?.serviceOutput = services.output
        return evidence
    }

    private mutating func run(_ workspace: Workspace, builtBy builder: Builder, isRetry: Bool = false)
        throws(Diagnostic) -> Evidence
    {
        let check = workspace.check
        do {
            let leased = try services.lease(for: check)
            defer { services.release(leased) }
            var addressed = workspace
            if check.mentionsHosts { addressed.check.rewriteCode(leased.withRealAddresses) }
            let build = try builder(addressed)
            guard check.isPerformed, build.evidence.build == .succeeded else { return build.evidence }
            if isRetry { workspace.removeResults() }
            var evidence = try page.perform(build, in: addressed, beside: leased) { policy.isPass(check, $0) }
            if check.runsCode { workspace.machine.launcher.noteSandbox(in: &evidence) }
            try leased.requireRunning()
            let temporary = workspace.folder.parent.string
            if Array(evidence.output).offset(of: temporary) != nil { evidence.mentionedFolder = temporary }
            // Measuring lines must never change a verdict, so a run that timed out is repeated without it. That is not
            // done with a service that keeps state, which would remember the first try.
            guard !isRetry, evidence.run?.ending == .timedOut, case .program(let executable) = build.performer,
                executable.isSlowedByMeasuring, services.areResetBeforeEachTry(of: check)
            else {
                return explainingFailure(in: page.learningValues(from: evidence, of: check), of: check, beside: leased)
            }
        }
        workspace.machine.explain("run again: it timed out while its lines were being measured", for: check)
        return try run(workspace, builtBy: builder, isRetry: true)
    }
}
