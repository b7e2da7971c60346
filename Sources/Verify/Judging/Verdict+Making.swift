import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenLanguages
import DocgenPatterns
import DocgenVerdicts

extension Verdict {
    /// Every verdict starts as failed, so that nothing passes by being forgotten.
    init(failing example: Example) {
        self.init(
            example: example.id, location: example.location, language: example.language.name, status: .failed,
            level: example.intendedLevel)
    }

    /// Only planning knows how far a fragment, a request or a session is taken, and how much some JSON asks for.
    init(failing check: Check) {
        self.init(failing: check.subject.example)
        switch check.subject.expectations.last {
        case .parses: level = .syntax
        case .compiles: level = .compiled
        case .printsJSON(let pattern) where level == .ran && pattern.isSpecific: level = .output
        case .responds(_, .some): level = .output
        case .replays(let session) where session.checksOutput: level = .output
        default: break
        }
    }

    mutating func fail(with failures: [Diagnostic]) {
        status = .failed
        claims = []
        self.failures += failures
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
