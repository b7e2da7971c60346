import DocgenContent
import DocgenDiagnostics
import DocgenSettings
import DocgenTestSupport
import Testing

@Suite struct OptionRuleTests {
    private static let languagesThatAreOff = ["python", "js", "rust", "ts", "console", "ruby", "swfit"]

    @Test(arguments: ["no_rn", "need=a", "lisen=80", "break=a", "outptu", "varied=id"], ["swift", "ruby"])
    func aTypoInAnyCheckingOptionIsAnError(option: String, language: String) throws {
        let problems = try read(page: fence("\(language) \(option)", "1")).diagnostics
        #expect(problems.map(\.id) == [.unknownOption] && problems.map(\.severity) == [.error])
    }

    @Test(arguments: ["titel=a", "showLineNumbers", "{no_rn}"])
    func anyOtherUnknownOptionIsAWarning(option: String) throws {
        #expect(try read(page: fence("swift " + option, "1")).diagnostics.map(\.severity) == [.warning])
    }

    @Test(
        arguments: languagesThatAreOff,
        [
            "vectors=upper call=f expect=upper", "no_run needs=a", "compile_fail=a", "should_fail=a", "uses=a",
            "continue",
        ])
    func aPromiseOnALanguageThatIsOffIsAnError(language: String, options: String) throws {
        let problems = try read(page: fence("\(language) \(options)", "1")).diagnostics
        #expect(problems.map(\.id) == [.languageOff] && problems.map(\.severity) == [.error])
    }

    @Test(arguments: languagesThatAreOff, ["no_run", "syntax", "name=a", "timeout=30", "network", "listen=8000"])
    func anOptionThatPromisesNothingIsAWarningThere(language: String, option: String) throws {
        let problems = try read(page: fence("\(language) \(option)", "1")).diagnostics
        #expect(problems.map(\.id) == [.languageOff] && problems.map(\.severity) == [.warning])
    }

    @Test(arguments: [
        ("py needs=a", "'needs' asks for a check, but python is off add python to 'examples.languages'"),
        ("ruby no_run", "'no_run' has no effect, because ruby is off add it under 'examples.runners'"),
        ("swfit uses=a", "'uses' asks for a check, but swfit is off did you mean 'swift'?"),
        ("uses=a", "'uses' asks for a check, but this code block names no language"),
    ])
    func theMessageSaysHowToHaveItChecked(info: String, saying: String) throws {
        #expect(try read(page: fence(info, "1")).diagnostics.summary.contains(saying))
    }

    @Test(arguments: ["compile_fail", "compile_fail,E0382", "should_panic", "no_run", "ignore"], ["rust", "python"])
    func aDialectsOwnOptionsNeedNoLanguage(options: String, language: String) throws {
        let site = try read(settings: "dialect: mdbook", page: fence("\(language),\(options)", "1"))
        #expect(site.diagnostics.isEmpty, "\(site.diagnostics.summary)")
    }

    @Test(arguments: [("swift", Listing.Role.plain), ("bash", .example)])
    func aRunnerReplacesOnlyTheAliasThatItIsNamedAfter(language: String, roleOfOtherName: Listing.Role) throws {
        let site = try read(
            settings: "examples: {languages: [\(language)], runners: {bash: {command: 'cat {file}'}}}",
            page: fence("bash", "1") + fence("sh", "1"))
        #expect(site.pages[0].listings.map(\.role) == [.example, roleOfOtherName])
    }

    @Test func aSkippedBlockPromisesNoCheck() throws {
        #expect(try read(page: fence("ruby should_fail=x skip=why", "1")).diagnostics.map(\.severity) == [.warning])
    }

    @Test func noRunnerTakesTheOutputBlocks() {
        let problems = #expect(throws: Problems.self) {
            try read(settings: "examples: {runners: {output: {command: 'cat {file}'}}}", page: "")
        }
        #expect(problems?.all.summary.contains("cannot have a runner") == true)
    }
}
