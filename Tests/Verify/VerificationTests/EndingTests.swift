import DocgenTestSupport
import DocgenText
import Testing

@Suite struct EndingTests {
    @Test(arguments: [
        ("sh", "exit 0", "true"), ("python", "raise SystemExit", "pass"),
        ("swift", "import Foundation\nif getpid() > 0 { exit(0) }", "print(1)"),
    ])
    func aUsedExampleThatExitsPassesNothingAfterIt(language: String, exit: String, code: String) throws {
        try expect(
            language, passing: [fence(language, exit)], failing: [fence(language + " continue", code)], as: .exitedEarly
        )
    }

    @Test func aTimeOutEndsAProcessThatIgnoresBeingAskedToStop() throws {
        let code = "(trap '' TERM INT HUP; exec sleep 600) &\necho $!\ntrap '' TERM INT HUP\nwait"
        let result = try SampleSite(languages: "sh", settings: "  coverage: false", fence("sh timeout=0.5", code))
            .verify()
        #expect(result.ids == [.timedOut] && hasEnded(result.verdicts[0].stdout))
    }
}
