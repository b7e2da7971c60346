import DocgenDiagnostics
import DocgenJudging
import DocgenTestSupport
import DocgenText
import DocgenVerification
import Testing

@Suite(.serialized) struct DidNotRunTests {
    @Test(arguments: [
        ("swift", "func stop() { fatalError() }"), ("python", "import os\nclass A:\n    def f(self): os.abort()"),
        ("sh", "stop() { exit 1; }"), ("javascript", "export function stop() { throw 1 }"),
        ("typescript", "interface A { a: number }\nfunction stop(): void { throw 1 }"),
        ("rust", "struct A;\nfn stop() { panic!() }"), ("rust", "fn stop() { panic!() }\nfn main() {}"),
        ("go", "package kit\nfunc Stop() { panic(1) }"), ("java", "class A { void stop() { System.exit(1); } }"),
        ("php", "<?php\nfunction stop() { exit(1); }"),
    ]) func declarationsAloneAreOnlyCompiled(language: String, code: String) throws {
        for settings in ["", "  coverage: false\n"] {
            let result = try SampleSite(languages: language, settings: settings, fence(language, code)).verify()
            #expect(result.statuses == [.passed] && result.verdicts[0].level == .compiled, "\(result.summary)")
        }
    }

    @Test func aDeclarationRanIfAnotherExampleCalledIt() throws {
        let page = fence("python", "def f():\n    return 1") + fence("python continue", "f()")
        #expect(try SampleSite(languages: "python", page).verify().verdicts.map(\.level) == [.ran, .ran])
    }

    @Test func swiftsTestsRun() throws {
        let examples = { (sum: Int) in
            [
                "import Testing\n@Test func adds() { #expect(1 + 1 == \(sum)) }",
                "import Testing\n@Suite struct A {\n@MainActor @Test(arguments: [1]) func f(n: Int) async throws { try #require(n + 1 == \(sum)) }\n}",
                "import XCTest\nfinal class A: XCTestCase {\nfunc testSum() async { XCTAssertEqual(1 + 1, \(sum)) }\n}",
            ].map { fence("swift", $0) }
        }
        let others = [
            "import Testing\nstruct E: Error {}\n@Test func f() throws { throw E() }",
            "import XCTest\nstruct E: Error {}\nclass A: XCTestCase { func testIt() throws { throw E() } }",
        ]
        try expect("swift", passing: examples(2), failing: examples(3) + others.map { fence("swift", $0) })
    }

    @Test func rustsTestsRun() throws {
        let examples = { (sum: Int) in
            [
                "#[test]\nfn adds() { assert_eq!(1 + 1, \(sum)); }",
                "fn main() {}\n#[cfg(test)]\nmod tests {\n#[test]\nfn adds() { assert_eq!(1 + 1, \(sum)); }\n}",
            ].map { fence("rust", $0) }
        }
        try expect("rust", passing: examples(2), failing: examples(3))
    }

    @Test(arguments: [("python", ""), ("python", "# Nothing yet."), ("sh", " "), ("swift", "// Nothing yet.")])
    func anEmptyExampleIsNotChecked(language: String, code: String) throws {
        #expect(try SampleSite(languages: language, fence(language, code)).verify().statuses == [.skipped])
    }

    @Test func aVerdictSaysIfItsFunctionsWereNotWatched() throws {
        let page = fence("rust " + shouting, "fn shout(text: &str) -> String { text.to_ascii_uppercase() }")
        #expect(try SampleSite(languages: "rust", page).verify().verdicts[0].claims.contains(.functionsUnwatched))
    }

    @Test(arguments: [
        ("swift compile_fail", "mising()"), ("python should_fail", "mising()"), ("sh should_fail", "mising"),
    ])
    func aTypoIsNotTheExpectedFailure(info: String, code: String) throws {
        #expect(try SampleSite(languages: "swift, python, sh", fence(info, code)).verify().statuses == [.failed])
    }

    @Test func aMistakeIsNotCaughtByWhatTheFirstRunLeftBehind() throws {
        let site = try SampleSite(languages: "sh", "")
        let page =
            fence("sh name=a", "mkdir \(site.folder.root)/once\nunused=1")
            + fence("diff breaks=a", "-unused=1\n+unused=2")
        try site.folder.write("content/index.md", page)
        #expect(try site.verify().statuses == [.passed, .failed])
    }
}
