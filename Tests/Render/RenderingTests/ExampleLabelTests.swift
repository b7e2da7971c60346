import DocgenChecks
import DocgenDiagnostics
import DocgenLanguages
import DocgenPatterns
import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Testing

@testable import DocgenJudging

struct ExampleLabelTests {
    private let shout = "swift vectors=upper call=\"shout(text)\" expect=upper"
    private let shouting = "func shout(_ s: String) -> String { s }"

    private func labels(in html: String) -> [String] {
        html.parts(between: "class=\"proof-line\">", and: "</summary>").map(\.words)
    }

    private func facts(in html: String) -> [String] {
        html.parts(between: "\"proof-facts\">", and: "</ul>").map(\.words)
    }

    private func outputLabels(in html: String) -> [String] {
        html.parts(between: "\"printed-label\" dir=\"auto\">", and: "</div>").map(\.words)
    }

    @Test func aLabelKeepsWhatDoesNotWeakenItBehindItsArrow() throws {
        let code = "// snippet.hide\nlet a = 1\n// snippet.show\n" + shouting
        let html = try Rendered.body(fence(shout, code)) { observation, _ in
            observation.toolchain = ToolchainIdentity(name: "Swift 6.3", fingerprint: "")
            observation.toolchain?.mode = "Swift 6 mode"
        }
        #expect(labels(in: html) == ["Passes 2 test vectors · includes hidden code · lines not measured"])
        #expect(facts(in: html) == ["Swift 6.3 · Swift 6 mode tested by calling shout(text)"])
        #expect(html.words.contains("first · The alphabet textabcupperABC"))
    }

    @Test(arguments: [
        (true, "Runs without error · 1 of 2 lines ran"),
        (false, "Defined without error, but never called · 0 of 2 lines ran"),
    ])
    func linesThatNeverRanAreMarkedAndCounted(didRun: Bool, label: String) throws {
        let html = try Rendered.body(fence("swift {2}", "func f() {\n  g()\n}\nh()")) { observation, _ in
            var coverage = LineCoverage()
            coverage.add(CodePosition(step: 0, line: 1), isInFunction: true, didRun: false)
            coverage.add(CodePosition(step: 0, line: 3), isInFunction: false, didRun: didRun)
            observation.editRun { $0.coverage = coverage }
        }
        #expect(labels(in: html) == [label])
        #expect(
            html.values(of: "data-ran").count == (didRun ? 1 : 2) && html.contains("<mark><span data-ran=\"false\">"))
    }

    @Test(arguments: [false, true]) func aDiffShowsWhatGoesWrongButNoHiddenCode(isHidden: Bool) throws {
        let page =
            fence("swift name=a title=Limit", "let limit = 1")
            + fence("diff breaks=a title=Loose", "-let limit = 1\n+let limit = 9")
            + fence("swift uses=a title=Test \(isHidden ? "hidden" : "")", "precondition(limit < 2)")
        let site = try Rendered(Rendered.bare + ["content/index.md": page], catching: true)
        let failure =
            isHidden
            ? "A hidden example What goes wrongIt stops with an error."
            : "Test What goes wrongIt stops with an error at its line 1: precondition(limit &lt; 2)"
        #expect(
            site["index.html"].words.contains(
                "Wrong: do not make this change Loose -let limit = 1 +let limit = 9 Changed codeLimit Caught by"
                    + failure))
        #expect(
            labels(in: site["index.html"]).prefix(2) == [
                "Runs without error", "A test catches this mistake",
            ])
        #expect(facts(in: site["index.html"]).first == "its tests catch 1 mistake")
        #expect(site["index.md"].contains("**Wrong on purpose: this change is a mistake"))
    }

    @Test func aLabelSaysWhatWeakensAPass() throws {
        let html = try Rendered.body(fence("swift", "let a = 1")) { observation, _ in
            observation.toolchain = ToolchainIdentity(name: "Swift 6.0", fingerprint: "")
            observation.toolchain?.flagAgainstAssertions = "-O"
            observation.editRun {
                $0.errors = [ErrorLine("careful", message: "careful")]
            }
        }
        #expect(
            labels(in: html) == ["Runs without error · assertions are off (-O)"]
                && html.contains("also wrote to standard error"))
    }

    @Test(arguments: [
        ("", Level.ran, "Runs without error"), ("no_run", .compiled, "Compiles, but was not run"),
        ("syntax", .syntax, "Only its syntax is checked"), ("compile_fail=x", .failure, "Fails to compile, on purpose"),
        ("should_fail=x", .failure, "Fails when run, on purpose"),
    ])
    func eachLevelHasItsOwnWords(words: String, level: Level, label: String) throws {
        let html = try Rendered.body(fence("swift \(words)", "let a = 1"))
        #expect(labels(in: html) == [label])
        #expect(html.values(of: "data-level") == [level.rawValue])
    }

    @Test func linesThatWereLeftOutAreCountedAndGrey() throws {
        let code = "#if A\nlet a = 1\nlet b = 2\n#elseif B\nlet c = 3\n#else\nlet d = 4\n#endif"
        let html = try Rendered.body(fence("swift {3}", code)) { observation, _ in
            var evidence = Evidence(build: .succeeded, run: ProgramRun(ending: .exited(0)))
            evidence.omission = Omission(leftOut: [1, 2, 4], kept: [6])
            observation.result = .evidence(evidence)
        }
        #expect(labels(in: html) == ["Runs without error. #if left out 3 lines"])
        #expect(html.words.contains("The grey code, at lines 2–3, 5, was neither compiled nor run"))
        let grey = html.parts(between: "<span class=\"comment\">", and: "</span>").joined()
        #expect(grey == "let a = 1\nlet b = 2\nlet c = 3\n")
        #expect(html.parts(between: "<mark>", and: "</mark>").map(\.words) == ["let b = 2"])
    }

    @Test(arguments: [Verdict.Status.failed, .skipped, nil])
    func onlyAPassLooksChecked(status: Verdict.Status?) throws {
        let page = fence(shout, shouting) + fence("output", "1")
        let site = try Rendered(
            ["content/index.md": page, "content/_vectors/upper.yml": upperVectors],
            keep: { verdict in
                var verdict = verdict
                verdict.toolchain = ToolchainIdentity(name: "Swift 6.3", fingerprint: "")
                verdict.status = status ?? .passed
                return status == nil ? nil : verdict
            })
        #expect(site["index.html"].values(of: "data-level") == ["unchecked"])
        #expect(outputLabels(in: site["index.html"]) == ["Output not checked"])
        #expect(
            site["verification.html"].words.contains(
                "1 in all 0 gave the expected result 0 checked in another way 1 not checked"))
        #expect(!site["verification.html"].contains("Passes") && !site["index.html"].contains("Swift 6.3"))
    }

    @Test func codeThatIsOnlyShownCountsAsNotChecked() throws {
        let page =
            fence("swift", "1") + fence("ts", "1") + fence("typescript", "1") + fence("", "1") + fence("go hidden", "1")
        let words = try Rendered(["content/index.md": page])["verification.html"].words
        #expect(words.contains("3 in all 0 gave the expected result 1 checked in another way 2 not checked"))
        #expect(words.contains("Code blocks typescript2 Pages"))
    }

    @Test func aRequestsLabelSaysWhatVariedAndWhoAnswered() throws {
        let settings = "examples: {languages: [http]}\nservices: {api: {command: api, hosts: [a.example]}}"
        let response = fence("http varies=id", "HTTP/1.1 200 OK\n\n{\"id\": \"<b>\"}")
        let page =
            fence("http", "GET https://a.example/") + response + fence("http syntax", "GET https://b.example/")
            + response
        let html = try Rendered(settings: settings, ["content/index.md": page]) { observation, _ in
            var evidence = Evidence(build: .succeeded)
            evidence.reply = .response(HTTPResponse(status: 200, headers: [], body: Data(#"{"id": "1"}"#.utf8)))
            observation.result = .evidence(evidence)
        }["index.html"]
        #expect(html.values(of: "data-level") == ["output", "syntax"] && !html.contains("<b>"))
        #expect(
            outputLabels(in: html) == [
                "Response checked. These values change on each run: id", "Response checked for syntax only",
            ])
        #expect(
            labels(in: html)[0].hasSuffix("· a local test service answered")
                && html.contains("Nothing was sent to a.example"))
    }

    @Test func outputSaysWhetherAndHowItWasChecked() throws {
        let html = try Rendered.body(
            fence("swift", "print(1)") + "It prints:\n\n" + fence("output", "1") + fence("swift", "print(12)")
                + fence("output", "1[..]") + fence("swift", "print(1)") + fence("output hidden", "1")
                + fence("ruby", "puts 1") + fence("output", "1") + fence("swift", "print(1)")
                + fence("output skip=\"it varies\"", "2")
        )
        #expect(
            outputLabels(in: html) == [
                "Output checked", "Output checked. [..] and ... mark text that can change", "Output not checked",
                "Output not checked: it varies",
            ])
        #expect(
            labels(in: html) == [
                "Runs and prints the output shown",
                "Runs and prints the output shown. Text at [..] or ... was not compared",
                "Output checked, but not shown here", "Runs without error",
            ])
    }

    @Test func aPlainFenceThatIsSkippedSaysWhyAndHasNoLevel() throws {
        let html = try Rendered.body(fence("ruby skip=\"needs a phone\"", "call"))
        #expect(html.words == "call Not checked: needs a phone")
        #expect(html.values(of: "data-level").isEmpty)
    }

    @Test func aHiddenExampleIsCountedAndAppearsNowhere() throws {
        let page = fence("swift hidden name=unseen", "print(\"unseen\")") + "Text.\n\n" + fence("output", "unseen")
        let site = try Rendered(["content/index.md": page])
        #expect(site.files.filter { $0.value.contains("unseen") }.map(\.key) == [])
        #expect(
            site["verification.html"].words.contains(
                "A hidden example Swift Output checked, but not shown here"))
    }

    @Test func theWholeProgramIsOfferedOutsideTheCodeWithLinksToWhatItUses() throws {
        let pages = [
            "content/a/b.md": "# B\n\n" + fence("swift name=one", "let a = 1")
                + fence("swift name=two hidden", "let b = 2"),
            "content/index.md": fence("swift uses=one,two", "print(a)"),
            "content/c.md": fence("swift uses=one", "print(a)"),
        ]
        let site = try Rendered(Rendered.bare + pages)
        #expect(site["c.html"].values(of: "data-program") == ["let a = 1\n\nprint(a)\n"])
        #expect(site["index.html"].values(of: "data-program").isEmpty)
        #expect(site["index.html"].values(of: "href") == ["a/b.html#example:1"])
        #expect(site["index.html"].words.contains("one in B A hidden example"))
        #expect(site["a/b.html"].values(of: "id") == ["b", "example:1"])
        #expect(site["a/b.html"].values(of: "data-program").isEmpty)
    }

    @Test func aMistakeShowsTheFirstCaseThatItMisses() throws {
        let html = try Rendered.body(fence(shout + " wrong", "let shout = 1")) { observation, _ in
            observation.editRun { $0.answers = [Data("ABC".utf8), Data("x-y?".utf8)] }
        }
        #expect(
            html.words.hasPrefix("Wrong: do not use this code let shout = 1 Casesecond textx-y ExpectedX-Y Actualx-y?"))
        #expect(
            labels(in: html) == [
                "Fails 1 of 2 test vectors, on purpose · lines not measured"
            ])
    }

    @Test(arguments: [
        ("ab-cd", "ab+cd", "ab<mark>+</mark>cd</code>"), ("aa", "aaa", "aa<mark>a</mark></code>"),
        ("abcdef", "aXXXXX", "aXXXXX</code>"), ("éé", "éè", "é<mark>è</mark></code>"),
        ("a", "", "</code><i>(empty)</i>"),
        ("ab", "ab\n", "ab<mark>↵</mark></code>"), ("z", " a b\r\n\0\t", "␣a b␍\n␀⇥</code>"), ("z", " ", "␣</code>"),
    ])
    func aNearMissPointsAtWhatDiffers(expected: String, actual: String, html: String) throws {
        let files = [
            "content/index.md": fence(shout + " wrong", shouting),
            "content/_vectors/upper.yml": "cases: [{id: first, text: a, upper: \(expected)}]",
        ]
        let body = try Rendered(Rendered.bare + files) { observation, _ in
            observation.editRun { $0.answers = [Data(actual.utf8)] }
        }["index.html"]
        #expect(body.parts(between: "<dd class=\"actual\"><code>", and: "</dd>").first == html)
    }

    @Test func theVerificationPageSaysWhichLanguagesPassWhichSet() throws {
        let page = fence(shout, shouting) + fence("python vectors=other call=\"f(text)\" expect=upper", "f = 1")
        let sets = ["content/_vectors/upper.yml": upperVectors, "content/_vectors/other.yml": upperVectors]
        let settings = "examples:\n  languages: [swift, python]\n"
        let site = try Rendered(settings: settings, sets + ["content/index.md": page])
        let table = site["verification.html"].parts(between: "\"vector-sets\">\n<thead>", and: "</table>").joined()
        #expect(table.words == "SetCasesPythonSwift otherSourcesThe alphabet2✓– upperSourcesThe alphabet2–✓")
        #expect(site["verification.html"].values(of: "data-level").isEmpty)
    }
}
