import DocgenChecks
import DocgenLanguages
import DocgenPlatform

extension Evidence {
    /// What a program would have done if its page were right, for tests that have no compiler.
    package init(passing check: Check) {
        var build = BuildResult.succeeded
        var transcript = Transcript(ending: .exited(0))
        for expectation in check.subject.expectations {
            switch expectation {
            case .parses, .compiles, .exitsCleanly: break
            // Nothing is made up for these, so they fail.
            case .printsJSON, .responds, .replays, .statesResults: break
            case .failsToCompile(let text): build = .rejected([CompilerError(text, at: .end)])
            case .fails(let text):
                transcript.ending = .exited(1)
                transcript.errors = [ErrorLine(text, message: text)]
            case .prints(let pattern):
                for case .pieces(let pieces) in pattern.lines { transcript.output += Array(pieces.joined()) + [0x0A] }
            case .answers(let expected): transcript.answers = expected.cases.map { Data($0.answer.utf8) }
            case .missesAnAnswer(let expected): transcript.answers = expected.cases.map { _ in Data("wrong".utf8) }
            }
        }
        self.init(build: build, transcript: check.goal == .run ? transcript : nil)
    }
}

extension Observation {
    package mutating func editTranscript(_ edit: (inout Transcript) -> Void) {
        guard var evidence, var transcript = evidence.transcript else { return }
        edit(&transcript)
        evidence.transcript = transcript
        result = .evidence(evidence)
    }
}
