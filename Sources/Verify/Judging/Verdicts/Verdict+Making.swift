import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenLanguages
import DocgenPatterns

extension Verdict {
    init(failing example: Example) {
        self.init(
            example: example.id, location: example.location, language: example.language.name,
            level: example.intendedLevel)
    }

    /// Only planning knows how far a fragment, a request or a session is taken, and how much some JSON asks for.
    init(failing check: Check) {
        self.init(failing: check.subject.example)
        if !check.isPerformed, check.ending == .success { level = check.action == .parse ? .syntax : .compiled }
        if check.savedPath != nil { level = .unchecked }
        for expectation in check.expectations {
            switch expectation {
            case .printsJSON(let pattern) where level == .ran && pattern.isSpecific: level = .output
            case .responds: level = .output
            case .replays(let session) where session.checksOutput: level = .output
            default: break
            }
        }
    }

    mutating func fail(with failures: [Diagnostic]) {
        status = .failed
        if kind != .notReached { kind = .failed }
        claims = []
        self.failures += failures
    }

    mutating func skip(because reason: String, as kind: Kind = .skipped) {
        status = .skipped
        self.kind = kind
        level = .unchecked
        claims = [.skipped(reason: reason)]
        failures = []
    }

    /// Keeps `--update` from its code blocks, and has its failures say why.
    mutating func withdrawCorrections(because obstacle: String) {
        corrections = []
        let offers = [Judge.updateHint(obstacle: nil), Judge.commentUpdateHint, Judge.structureUpdateHint]
        for index in failures.indices where offers.contains(where: (failures[index].hint ?? "").hasSuffix) {
            failures[index].hint = Judge.updateHint(obstacle: obstacle)
        }
    }

    /// Takes in the verdict on another check of the same example. A failure outranks a skip, and a skip a pass.
    mutating func merge(_ other: Verdict) {
        let rank = { (verdict: Verdict) in [.failed, .skipped, .passed].firstIndex(of: verdict.status) ?? 0 }
        let whole = (
            duration: duration + other.duration, isCached: isCached && other.isCached,
            requests: requests + other.requests
        )
        if rank(other) < rank(self) {
            self = other
        } else if other.status == status, status != .skipped {
            // The checks of code each prove more of it, but those of a conversation each prove a part.
            let levels = Level.allCases.filter { $0 == level || $0 == other.level }
            level = (language == Language.http.name ? levels.last : levels.first) ?? level
            claims += other.claims.filter { !claims.contains($0) }
            toolchain = toolchain ?? other.toolchain
            program = program ?? other.program
            if stdout.isEmpty { (stdout, stderr) = (other.stdout, other.stderr) }
            if !other.failures.isEmpty { kind = .failed }
            failures += other.failures
            corrections += other.corrections
        }
        (duration, isCached, requests) = whole
    }

    /// Whether a claim says that its program was started.
    var wasStarted: Bool {
        claims.contains {
            switch $0 {
            case .exitedCleanly, .failedWhenRun, .gotResponse, .gotNoErrorStatus, .ranCommands: true
            case .checkedComments(let counts): !counts.showFailure && counts.checked > 0
            case .linesRan(let lines): claims.contains(.readByCommand) && lines.ranCount > 0
            default: false
            }
        }
    }

    /// Draws the last conclusions of a pass, once all its claims are known.
    mutating func conclude() {
        guard status == .passed else { return }
        let onlyDeclared = claims.contains(.onlyDeclared) && level != .used
        if onlyDeclared { level = .compiled }
        let comparedOutput = claims.contains { if case .printedOutput = $0 { true } else { false } }
        let special = claim { claim -> Kind? in
            switch claim {
            case .failedToCompile: .compileFail
            case .failedWhenRun: .shouldFail
            case .missedVectors: .wrong
            case .mistakeCaught: .caught
            case .checkedComments(let counts) where counts.showFailure: .announcedError
            case .checkedComments where level == .output && !comparedOutput: .comments
            default: nil
            }
        }
        kind = special ?? (onlyDeclared ? .neverCalled : Kind(rawValue: level.rawValue) ?? .skipped)
        hasRun = wasStarted && !onlyDeclared && linesRun.map { $0.lines.isEmpty || $0.ranCount > 0 } != false
    }
}

extension Example {
    fileprivate var intendedLevel: Level {
        switch mode {
        case _ where isMistake: .failure
        case .compileOnly: .compiled
        case .syntaxOnly: .syntax
        case .compileFail, .shouldFail: .failure
        case .run where options.isWrong: .failure
        case .run where options.vectors != nil: .vectors
        case .run: output?.pattern?.isSpecific == true ? .output : .ran
        }
    }
}
