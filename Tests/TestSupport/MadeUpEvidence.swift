import DocgenChecks
import DocgenLanguages
import DocgenPlatform

extension Evidence {
    /// What a program would have done if its page were right, for tests that have no compiler.
    package init(passing check: Check) {
        var build = BuildResult.succeeded
        var run = ProgramRun(ending: .exited(0))
        switch check.ending {
        case .success, .announcedError: break
        case .compileError(let text): build = .rejected([CompilerError(text, at: .end)])
        case .failure(let text):
            run.ending = .exited(1)
            run.errors = [ErrorLine(text, message: text)]
        }
        for expectation in check.expectations {
            switch expectation {
            // Nothing is made up for these, so they fail.
            case .printsJSON, .responds, .replays, .statesResults: break
            case .prints(let pattern):
                for case .pieces(let pieces) in pattern.lines { run.output += Array(pieces.joined()) + [0x0A] }
            case .answers(let expected): run.answers = expected.cases.map { Data($0.answer.utf8) }
            case .missesAnAnswer(let expected): run.answers = expected.cases.map { _ in Data("wrong".utf8) }
            }
        }
        self.init(build: build, run: check.action == .run ? run : nil)
    }
}

extension ObservationTable {
    package init(of checks: [Check], _ observe: (Check) -> Observation) {
        self.init()
        for check in checks { self[check] = observe(check) }
    }
}

extension Observation {
    package mutating func editRun(_ edit: (inout ProgramRun) -> Void) {
        guard var evidence, var run = evidence.run else { return }
        edit(&run)
        evidence.run = run
        result = .evidence(evidence)
    }
}
