import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenPlanning
import DocgenPlatform
import DocgenSettings
import DocgenTestSupport
import Testing

@Suite struct PlanningTests {
    @Test func eachUsedExampleComesOnceAndInOrder() throws {
        let page =
            fence("sh name=base", "base") + fence("sh name=left uses=base", "left")
            + fence("sh name=right uses=base needs=api", "right") + fence("sh uses=right,left", "both")
            + fence("sh should_fail=x", "false") + fence("sh continue", "last")
        let check = try #require(PlannedSite(page).plan.checks.first { $0.subject.code == ["last"] })
        #expect(check.program().text == "base\n\nright\n\nleft\n\nboth\n\nlast\n")
        #expect(check.services.map(\.name) == ["api"])
    }

    @Test(arguments: [
        ("swift", Check.Action.run, Check.Ending.success), ("swift no_run", .compile, .success),
        ("python no_run", .parse, .success), ("json", .parse, .success), ("swift syntax", .parse, .success),
        ("swift compile_fail=x", .compile, .compileError("x")), ("sh should_fail=x", .run, .failure("x")),
    ])
    func optionsBecomeAnActionAndAnEnding(info: String, action: Check.Action, ending: Check.Ending) throws {
        let checks = try PlannedSite(fence(info, "1")).plan.checks
        #expect(checks.map(\.action) == [action] && checks.map(\.ending) == [ending])
    }

    static let faultyUses: [(String, [DiagnosticID])] = [
        (fence("sh uses=bse", "a") + fence("sh name=base", "a"), [.unknownExample]),
        (fence("sh name=a", "a") + fence("sh name=a", "a"), [.duplicateName]),
        (fence("sh name=a uses=b", "a") + fence("sh name=b uses=a", "a"), [.unusableExample, .usesCycle]),
        (fence("sh name=a skip=x", "a") + fence("sh uses=a", "a"), [.unusableExample]),
        (fence("sh name=a no_run", "a") + fence("sh uses=a", "a"), [.unusableExample]),
        (fence("python name=a", "1") + fence("sh uses=a", "a"), [.unusableExample]),
        (fence("sh continue", "a"), [.unknownExample]),
    ]

    @Test(arguments: faultyUses) func aFaultyUseIsAnError(page: String, ids: [DiagnosticID]) throws {
        #expect(try PlannedSite(page).problems == ids)
    }

    @Test(arguments: [
        ("swift", "import Foundation\n@MainActor public final class A { let a = f() }\nextension A {}", true),
        ("swift", "@available(*, deprecated)\nfunc f<T>(\n  _ a: T = g { 1 }\n) -> T\nwhere T: P {\n  a\n}", true),
        ("swift", "#if os(Linux)\ntypealias A =\n  Int\n#endif\ninfix operator <>", true),
        ("swift", "let a = f()", false), ("swift", "func f() {}; f()", false),
        ("swift", "import Foundation; f()", false),
        ("swift", "struct A {}\n[1].forEach { _ in }", false), ("swift", "#if true\nf()\n#endif", false),
        ("swift", "actor.start { }", false), ("swift", "typealias A = Int\n(f)()", false), ("swift", "#run()", false),
        ("swift", "func f() {}\n{ f() }()", false), ("swift", "typealias A = Int\n{ f() }()", false),
        ("kotlin", "import a.B\nconst val N = 1\nfun f() =\n  g()\nclass C { val a = f() }", true),
        ("kotlin", "val a = f()", false), ("kotlin", "fun f() {}\nf()", false),
    ])
    func noRunCodeMayBeUsedOnlyIfItOnlyDeclares(language: String, code: String, isAllowed: Bool) throws {
        let page =
            fence("\(language) no_run", code) + fence("\(language) no_run continue", "import A")
            + fence("\(language) continue", "g()")
        let planned = try PlannedSite(page)
        #expect(planned.problems == (isAllowed ? [] : [.noRunWouldRun]) && planned.plan.checks.count >= 2)
    }

    @Test(arguments: [
        ("swift", "text.uppercased()", "let loud = \"x\".uppercased()"),
        ("swift", "shout(text)", "// func shout\nlet a = \"shout\""),
        ("swift", "text.count", "func f() { let count = 1 }"),
        ("swift", "String(describing: text)", "let text = 1, describing = 2"),
        ("python", "text.upper()", "def upper(s): return s"), ("python", "str(text)", "def f():\n    str = 1"),
        ("js", "String(text)", "const a = /[{\"]/; function f() { const String = 1 }"),
        ("sh", "echo $text", "echo hello # echo=1"),
        ("kotlin", "text.uppercase()", "fun f(uppercase: Int) = 1"),
    ])
    func aCallThatBypassesTheExampleProvesNothing(language: String, call: String, code: String) throws {
        let page = fence("\(language) vectors=upper call=\"\(call)\" expect=upper", code)
        #expect(try PlannedSite(page).problems == [.invalidCall])
    }

    private static let withServices = [
        "content/a.md": fence("sh needs=api", "a1") + fence("sh needs=fresh", "a2") + fence("sh needs=mail", "a3"),
        "content/b.md": fence("sh needs=auth", "b1") + fence("sh", "b2") + fence("sh needs=api no_run", "b3"),
        "content/c.md": fence("sh needs=auth,api,fresh", "c1") + fence("sh needs=fresh", "c2"),
    ]

    @Test func examplesThatShareStateAreOneGroup() throws {
        let groups = try PlannedSite("", Self.withServices).plan.subjects
        #expect(groups == [["a1", "b1", "c1"], ["a2"], ["a3"], ["b2"], ["b3"], ["c2"]])
    }

    @Test func aGroupRunsWholeForOnePage() throws {
        let planned = try PlannedSite("", Self.withServices)
        let plan = planned.plan(of: "b.md")
        #expect(plan.subjects == [["a1", "b1", "c1"], ["b2"], ["b3"]])
        #expect(plan.supportingExamples.map(\.file.name).sorted() == ["a.md", "c.md"])
    }

    @Test func shardsCoverEveryExampleOnceAndKeepAGroupTogether() throws {
        let planned = try PlannedSite("", Self.withServices)
        let shards = (1...2).map {
            planned.plan.restricted(to: Selection(in: planned.site), shard: Shard(index: $0, count: 2)).subjects
        }
        #expect(shards == [[["a1", "b1", "c1"], ["a3"], ["b3"]], [["a2"], ["b2"], ["c2"]]])
    }

    @Test func aPageThatIsReachedInSeveralWaysGivesNoTwoChecksOneID() throws {
        let folder = try TemporarySite(settings: "examples: {languages: [sh]}", ["content/index.md": fence("sh", "a")])
        let content = folder.root / "content"
        try #require(symlink("index.md", (content / "link.md").string) == 0)
        let paths = [content / "index.md", content / "index.md", content / "link.md", content, folder.root]
        let site = Site(checking: paths, settings: try Settings(loadingFrom: folder.root), jobs: 1)
        let plan = Planner(settings: site.settings, vectors: [:]).plan(CollectedExamples(from: site).examples)
        #expect(plan.checks.map(\.id.example.file.name) == ["index.md", "link.md"])
        withExtendedLifetime(folder) {}
    }

    @Test func aCheckIsEncodedWithoutItsPlace() throws {
        func encoded(_ page: String) throws -> Data {
            let encoder = JSONEncoder()
            encoder.outputFormatting = .sortedKeys
            return try encoder.encode(PlannedSite(page).plan.checks)
        }
        let page = fence("sh needs=api", "true") + fence("output", "a")
        #expect(try encoded(page) == encoded("Prose.\n\n" + fence("text", "") + page))
        #expect(try encoded(page) != encoded(fence("sh needs=auth", "true") + fence("output", "a")))
    }
}
