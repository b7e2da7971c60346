import DocgenChecks
import DocgenDiagnostics
import DocgenJudging
import DocgenLanguages
import DocgenPlatform
import DocgenTestSupport
import Testing

@Suite struct JudgingTests {
    private static let shout = fence("python vectors=upper call=shout expect=upper", "shout = 1")

    /// The verdict on a page's last example, for a run that is as the page says but for an edit.
    private func verdict(on page: String, _ edit: (inout ProgramRun) -> Void = { _ in }) throws -> Verdict {
        let check = try #require(PlannedSite(page).plan.checks.last)
        var observation = Observation(.evidence(Evidence(passing: check)))
        observation.editRun(edit)
        return Judge(check).verdict(on: observation).verdict
    }

    private func verdict(on page: String, build: BuildResult) throws -> Verdict {
        let check = try #require(PlannedSite(page).plan.checks.last)
        return Judge(check).verdict(on: Observation(.evidence(Evidence(build: build)))).verdict
    }

    @Test func anAnnouncedTrapExcusesNoOtherFailure() throws {
        let page = fence("swift", "#expect(1 == 2)\n\nprint([1][1]) // Error")
        let check = try #require(PlannedSite(page, settings: "examples: {infer: true}").plan.checks.last)
        var run = ProgramRun(ending: .signalled(SIGILL))
        run.resultReports = [ResultReport(result: 0, report: "+", precedingOutput: "")]
        let judged = {
            Judge(check).verdict(on: Observation(.evidence(Evidence(build: .succeeded, run: $0)))).verdict
        }
        #expect(judged(run).status == .passed)
        run.reportedFailures = [.init("Expectation failed: 1 == 2", at: nil)]
        #expect(judged(run).failures.map(\.id) == [.failureReported])
    }

    static let passes: [(String, Level, [Claim])] = [
        (fence("sh", "a"), .ran, [.exitedCleanly]), (fence("swift no_run", "a"), .compiled, [.compiled]),
        (fence("sh", "a") + fence("output", "a[..]"), .output, [.exitedCleanly, .printedOutput(hasWildcards: true)]),
        (fence("sh", "a") + fence("output", "..."), .ran, [.exitedCleanly, .printedOutput(hasWildcards: true)]),
        (
            fence("sh should_fail=x needs=api", "a $API_URL"), .failure,
            [.failedWhenRun(saying: "x"), .needsServices(["API_URL"])]
        ),
        (
            fence("sh needs=api", "a\n# snippet.hide\nb $API_URL"), .ran,
            [.exitedCleanly, .usedHiddenCode, .hadServices(["API_URL"])]
        ),
        (fence("swift compile_fail=x", "a"), .failure, [.failedToCompile(saying: "x")]),
    ]

    @Test(arguments: passes) func aPassListsWhatWasProved(page: String, level: Level, claims: [Claim]) throws {
        let verdict = try verdict(on: page)
        #expect(verdict.status == .passed && verdict.level == level && verdict.claims == claims)
    }

    static let faults: [(DiagnosticID, @Sendable (inout ProgramRun) -> Void)] = [
        (.exampleFailed, { $0.ending = .signalled(SIGTRAP) }), (.timedOut, { $0.ending = .timedOut }),
        (.limitExceeded, { $0.ending = .printedTooMuch }), (.limitExceeded, { $0.hasOversizedAnswer = true }),
        (.exitedEarly, { $0.progress = .context }), (.exitedEarly, { $0.answers.removeLast() }),
        (.wrongAnswer, { $0.answers.append(Data()) }), (.wrongAnswer, { $0.answers[1] = Data("x".utf8) }),
        (.failureReported, { $0.reportedFailures = [.init("boom", at: nil)] }),
        (.outputMismatch, { $0.output = Data("other".utf8) }),
    ]

    @Test(arguments: faults.indices) func eachFaultHasItsIDAndLeavesNoClaim(index: Int) throws {
        let verdict = try verdict(on: Self.shout + fence("output", "shown"), Self.faults[index].1)
        #expect(verdict.status == .failed && verdict.claims.isEmpty)
        #expect(verdict.failures.map(\.id) == [Self.faults[index].0])
    }

    @Test(arguments: ["swift", "swift no_run", "swift compile_fail=x", "swift should_fail=x"])
    func aCrashOfTheCompilerProvesNothing(info: String) throws {
        let verdict = try verdict(on: fence(info, "a"), build: .crashed(.signalled(SIGSEGV), log: ["x"]))
        #expect(verdict.failures.map(\.id) == [.compilerCrashed])
    }

    @Test func aProgramThatWasOnlyBuiltDidNotRun() throws {
        #expect(try verdict(on: fence("swift", "a"), build: .succeeded).status == .failed)
    }

    @Test(arguments: [
        ("python", "InvalidToken", ["NameError: name 'InvalidToken' is not defined"], false),
        ("python", "Error", ["NameError: name 'InvalidToken' is not defined"], false),
        ("python", "NameError", ["NameError: name 'InvalidToken' is not defined"], true),
        ("python", "Invalid", ["AttributeError: module 'jwt' has no attribute 'Invalid'"], false),
        ("python", "too short", ["ValueError: too short", "NameError: name 'Oops' is not defined"], false),
        ("python", "too short", ["NameError: name 'x' is not defined", "ValueError: too short"], true),
        ("js", "Token", ["ReferenceError: TokenError is not defined"], false),
        ("js", "not defined", ["Error: the scope is not defined"], true),
        ("js", "bad token", ["Error: bad token", "  [cause]: ReferenceError: x is not defined"], true),
        ("sh", "login", ["main.sh: line 1: login: command not found"], false),
        ("sh", "not found", ["main.sh: line 1: login: command not found"], false),
        ("sh", "command not found", ["main.sh: line 1: login: command not found"], true),
    ])
    func anUndefinedNameCountsOnlyIfItIsAskedFor(language: String, text: String, errors: [String], passes: Bool) throws
    {
        let verdict = try verdict(on: fence("\(language) should_fail=\"\(text)\"", "a")) { run in
            run.errors = errors.map { ErrorLine($0, message: $0) }
        }
        #expect(verdict.failures.map(\.id) == (passes ? [] : [.wrongFailure]))
    }

    @Test(arguments: [
        ("Token", ["cannot find 'Token' in scope"], false),
        ("cannot find 'Token'", ["cannot find 'Token' in scope"], true),
        ("type", ["cannot find type 'Token' in scope"], false), ("id", ["value of type 'A' has no member 'id'"], false),
        ("Token", ["cannot find 'Token' in scope", "'Token' is not Sendable"], true),
    ])
    func soTooForTheCompiler(text: String, errors: [String], passes: Bool) throws {
        let build = BuildResult.rejected(errors.map { CompilerError($0, at: .code(CodePosition(step: 0, line: 0))) })
        let verdict = try verdict(on: fence("swift compile_fail=\"\(text)\"", "a"), build: build)
        #expect(verdict.failures.map(\.id) == (passes ? [] : [.wrongFailure]))
    }

    @Test func aReportedFailureCanBeTheExpectedOne() throws {
        let verdict = try verdict(on: fence("js should_fail=sum", "a")) { run in
            run = ProgramRun(ending: .exited(0))
            run.reportedFailures = [.init("console.assert failed: sum", at: nil)]
        }
        #expect(verdict.claims == [.failedWhenRun(saying: "sum")])
    }

    @Test func aReportedFailureIsAtItsLine() throws {
        let verdict = try verdict(on: fence("js", "a") + fence("js continue", "b\nc")) {
            $0.reportedFailures = [CodePosition(step: 1, line: 1), CodePosition(step: 0, line: 0)].map {
                .init("x", at: $0)
            }
        }
        #expect(verdict.failures.map(\.location?.line) == [7, 5])
    }

    @Test(arguments: [
        ("old", Array("new".utf8), nil), ("{{ vectors.upper.first.upper }}", [0x61], "a vector's value"),
        ("old", [0xFF], "not valid UTF-8"), ("old", [0x61, 0], "NUL"),
    ])
    func aMismatchHasACorrectionOrSaysWhyNot(shown: String, printed: [UInt8], reason: String?) throws {
        let verdict = try verdict(on: fence("sh", "a") + fence("output", shown)) { $0.output = Data(printed) }
        #expect(verdict.corrections.map(\.lines) == (reason == nil ? [["new"]] : []))
        #expect(verdict.failures.first?.hint?.contains(reason ?? "writes it here") == true)
    }

}
