import DocgenDiagnostics
import DocgenMarkdown
import DocgenPlatform
import DocgenSettings
import DocgenTestSupport
import DocgenText
import Testing

struct TranslationTests {
    @Test func codeKeepsTheFileLineAndColumnWhereItWasWritten() throws {
        let page =
            "=== \"A\"\n\n    !!! note\n        ```swift\n        own\n        --8<-- \"a.swift:2\"\n        ```\n--8<-- \"b.md\"\n"
        let site = try read(
            settings: "dialect: mkdocs\n", page: page, ["a.swift": "1\ntwo\n", "b.md": "\n" + fence("swift", "b")])
        let lines = site.pages[0].listings.flatMap(\.code.lines).map {
            "\($0.file.name):\($0.number):\($0.indent) \($0.text)"
        }
        #expect(lines == ["index.md:5:8 own", "a.swift:2:0 two", "b.md:3:0 b"])
        #expect(site.pages[0].listings.map { [$0.location.line, $0.location.column] } == [[4, 9], [2, 1]])
    }

    @Test(arguments: [
        ("mkdocs", "--8<-- \"gone\"", DiagnosticID.missingFile), ("mkdocs", "--8<-- \"/etc/passwd\"", .outsideSite),
        ("mdbook", "{{#include ../a.txt:part}}", .missingRegion),
        ("mdbook", "{{#include ../a.txt:5:6}}", .missingRegion),
        ("mdbook", "{{#include index.md}}", .includeCycle), ("vitepress", "<!--@include: @/gone-->", .missingFile),
    ])
    func anExampleWhoseIncludeFailsCannotPass(dialect: String, line: String, id: DiagnosticID) throws {
        let site = try read(
            settings: "dialect: \(dialect)\n", page: fence("swift", "print(1)\n" + line), ["a.txt": "one\n"])
        #expect(site.diagnostics.map(\.id) == [id] && site.diagnostics[0].location?.line == 3)
        #expect(site.pages[0].listings.map(\.isFaulty) == [true])
    }

    @Test func includesThatMultiplyAreRefused() throws {
        let text = String(repeating: "x", count: 2000) + "\n"
        let files = (0..<9).map {
            ("\($0).txt", text + String(repeating: "{{#include \($0 + 1).txt}}\n", count: $0 < 8 ? 20 : 0))
        }
        let site = try read(
            settings: "dialect: mdbook\n", page: "{{#include ../0.txt}}", Dictionary(uniqueKeysWithValues: files))
        #expect(site.diagnostics.map(\.id) == [.limitExceeded])
    }

    @Test(arguments: [("vitepress", "::: tip\n"), ("docc", "@Row {\n"), ("mkdocs", "> ")])
    func blocksNestOnlySoDeep(dialect: String, opening: String) throws {
        let site = try read(settings: "dialect: \(dialect)\n", page: String(repeating: opening, count: 150) + "x")
        #expect(site.diagnostics.map(\.id) == [.limitExceeded])
    }

    @Test func anUnclosedCommentCannotHideExamples() throws {
        let site = try read(settings: "dialect: docc\n", page: "@Comment {\n\n" + fence("swift", "wrong"))
        #expect(site.diagnostics.summary == "1: error: this block is never closed with '}' ")
    }

    @Test func rustdocsOptionsBecomeDocgens() throws {
        let page = ["ignore", "should_panic", "compile_fail,E0382", "compile_fail", "no_run"].map {
            fence("rust," + $0, "# a\nb")
        }
        let site = try read(settings: "dialect: mdbook\nexamples: {languages: [rust]}\n", page: page.joined())
        let listings = site.pages[0].listings
        #expect(
            listings.map(\.options.mode) == [
                .run, .shouldFail("panicked"), .compileFail("E0382"), .compileFail(""), .compileOnly,
            ])
        #expect(listings[0].options.skip == "" && listings[1].code.text == "a\nb\n" && site.diagnostics.isEmpty)
    }

    @Test(arguments: [
        ("Text\n!!! note\n    A\n\n=== \"B\"", "mkdocs"), ("\n{{#include a.md}}", "mdbook"), ("\nSee <doc:A>.", "docc"),
        ("\n@Row {\n}", "docc"), ("\n::: tip\nA\n:::", "vitepress"), ("\n<!--@include: a.md-->", "vitepress"),
        ("\n<!-- @include: a.md -->", "vitepress"), ("~~~rust\n{{#include a.rs}}\n~~~", "mdbook"),
    ])
    func withNoDialectOneNoteNamesIt(page: String, dialect: String) throws {
        let problems = try read(page: page).diagnostics
        #expect(
            problems.count == 1 && problems.summary.hasPrefix("2: note")
                && problems.summary.contains("dialect: " + dialect))
        #expect(try read(page: fence("text", page)).diagnostics.isEmpty)
    }

    @Test func aPageThatCannotBeReadWarns() throws {

        #expect(
            try read(settings: "dialect: vitepress\n", page: "", ["content/a.ipynb": ""]).diagnostics.map(\.id) == [
                .unsupportedSyntax
            ])
    }

    /// Whatever the page, nothing crashes, and each line of code that runs stands where docgen says that it does.
    @Test(arguments: Dialect.allCases)
    func codeIsAlwaysTracedToItsSource(dialect: Dialect) throws {
        let pieces = [
            "\n", "\n", "\n", "\n\n", "    ", "\t", "> ", "- ", "1. ", "```swift\n", "```\n", "~~~", "code", "!!! note",
            "=== \"a\"",
            "::: tip", ":::", "::: code-group", "@Row {", "}", "@Tab(\"", ")", "> Note: ", "- term a:", "{ #a }", "`",
            "\\", "é",
            "--8<-- \"i.txt\"\n", "--8<--", "{{#include ../i.txt:1}}\n", "<<< ../i.txt\n", "<<< {", "[", "]", "<!--",
            "-->", "/// tab",
        ]
        var random = SeededRandom(seed: 15)
        let pages = (0..<300).map { ("content/\($0).md", random.text(from: pieces, upTo: 30)) }
        let files = Dictionary(uniqueKeysWithValues: pages + [("i.txt", "included\n")])
        let site = try read(settings: "dialect: \(dialect)\n", files)
        let lines = site.pages.flatMap(\.listings).filter { !$0.isFaulty }.flatMap(\.code.lines)
        #expect(lines.count > 100)
        for line in lines where !line.text.contains("included") {
            let written = files[line.file.relative(to: site.settings.root)]?.components("\n")[line.number - 1]
            #expect(written?.contains(line.text.trimmed) == true, "\(line)")
        }
    }
}
