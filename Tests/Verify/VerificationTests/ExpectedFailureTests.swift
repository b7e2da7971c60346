import DocgenDiagnostics
import DocgenTestSupport
import Testing

/// An example that is meant to fail passes only if its own code fails in the way that the page says.
@Suite struct ExpectedFailureTests {
    private static let mistake = "python wrong " + shouting

    @Test(arguments: [
        ("sh should_fail=denied", "echo denied >&2", DiagnosticID.unexpectedSuccess),
        ("python compile_fail=SyntaxError", "count = 3", .unexpectedSuccess),
        ("sh should_fail=denied timeout=0.2", "echo denied >&2; sleep 600", .timedOut),
        (mistake, "def shout(text): raise KeyError(text)", .exampleFailed),
        (mistake, "def shout(text): return (", .exampleFailed),
    ])
    func anythingElseIsAnError(info: String, code: String, id: DiagnosticID) throws {
        let result = try SampleSite(languages: "sh, python", fence(info, code)).verify()
        #expect(result.statuses == [.failed] && result.ids == [id], "\(result.summary)")
    }

    @Test(arguments: [
        ("sh", "echo denied >&2; exit 1", "should_fail=denied"), ("python", "while", "compile_fail=SyntaxError"),
        ("swift", "let port: Int = 0.5", "compile_fail=convert"),
    ])
    func theFailureOfAUsedExampleDoesNotCount(language: String, setup: String, option: String) throws {
        let page = fence("\(language) name=setup", setup) + fence("\(language) uses=setup \(option)", "1")
        #expect(try SampleSite(languages: language, page).verify().statuses == [.failed, .failed])
    }

    @Test func anErrorThatTypeCheckingAloneMissesCounts() throws {
        try expect(
            "swift", passing: [fence("swift compile_fail=\"missing return\"", "func f() -> Int {}")], failing: [])
    }
}
