import DocgenDiagnostics
import DocgenTestSupport
import DocgenText
import Testing

@Suite struct ToolchainSettingTests {
    @Test(arguments: [
        ("python", "lib", "lib/shop.py", "price = 7", "from shop import price\nprint(price)"),
        (
            "js", "node_modules", "node_modules/shop/index.js", "exports.price = 7",
            "import shop from 'shop'\nconsole.log(shop.price)"
        ),
    ])
    func examplesImportFromThePathsAndNoticeAChange(
        language: String, path: String, file: String, library: String, code: String
    ) throws {
        let site = try SampleSite(
            languages: language, settings: "  toolchains: {\(language): {paths: [\(path)]}}",
            fence(language, code) + fence("output", "7"), [file: library])
        #expect(try site.problems() == [])
        try site.folder.write(file, library + "5")
        #expect(try site.verify().ids == [.outputMismatch])
    }

    @Test func aMissingLibraryOfAnOptionalLanguageOnlyWarns() throws {
        let settings = "  optional: [python]\n  toolchains: {python: {paths: [gone]}}"
        let result = try SampleSite(languages: "sh", settings: settings, fence("python", "print(1)")).verify()
        #expect(result.statuses == [.skipped] && result.ids == [.toolchainMissing])
    }

    @Test func aRunnersExitStatusDecides() throws {
        let page = fence("chores", "done: shopping") + fence("chores", "open: washing")
        let site = try SampleSite(settings: "  runners: {chores: {command: 'grep -q done {file}'}}", page)
        #expect(try site.verify().statuses == [.passed, .failed])
    }

    @Test(arguments: [false, true]) func aMissingRunnerIsNoExpectedFailure(isOptional: Bool) throws {
        let settings =
            "  runners: {forth: {command: 'absent-forth {file}'}}\n" + (isOptional ? "  optional: [forth]" : "")
        let result = try SampleSite(settings: settings, fence("forth should_fail=absent", "1 +")).verify()
        #expect(result.statuses == [isOptional ? .skipped : .failed] && result.ids == [.toolchainMissing])
        #expect(result.summary.contains("absent-forth"))
    }

    @Test(arguments: [
        ("typescript", "let a = 1;\n\nconst b: boolean = a;"), ("go", "package main\nfunc main() {\n\tabsent()\n}"),
        ("java", "class A {\n  int a;\n  boolean b = 1;\n}"), ("rust", "let a = 1;\n\nlet b: bool = a;"),
        ("php", "<?php\n\necho );"),
    ])
    func aCompileErrorIsAtItsLineOfThePage(language: String, code: String) throws {
        #expect(
            try SampleSite(languages: language, fence(language, code)).problems() == ["index.md:4 error compile-error"])
    }
}
