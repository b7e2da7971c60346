import DocgenContent
import DocgenDiagnostics
import DocgenMarkdown
import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Testing

@Suite struct FenceOptionsTests {
    @Test(arguments: [
        #"swift,no_run title="A \"b\" \\ \n" {2,4-6} uses=a,b"#,
        #"Swift{2, 4-6}  no_run  title = 'A "b" \\ \n' uses=a, b x-mine=1"#,
    ])
    func spellingsReadAlike(info: String) throws {
        let site = try read(page: fence(info, "1"))
        let options = site.pages[0].listings[0].options
        #expect(site.diagnostics.isEmpty)
        #expect(options.mode == .compileOnly)
        #expect(options.title == #"A "b" \ \n"#)
        #expect(options.markedLines == [2...2, 4...6])
        #expect(options.uses == ["a", "b"])
    }

    @Test(arguments: [
        ("swift no_rnu", "error: unknown option 'no_rnu' did you mean 'no_run'?"),
        ("swift frame=none", "warning: unknown option 'frame'"),
        ("swift title=“a b”", "error: this is a curly quote"),
        ("swift title=\"a", "error: this quote is never closed"),
        ("swift title=\"a\"b\"", "error: a quote inside"),
        ("swift hidden=false", "error: 'hidden' takes no value"),
        ("swift name=a name=b", "error: 'name' is given twice"),
        ("swift no_run should_fail=x", "error: 'no_run' and 'should_fail' cannot go together"),
        ("swift wrong", "error: 'wrong' needs 'vectors' and 'call' and 'expect'"),
        ("swift vectors=uper call=f expect=upper", "error: unknown vector set 'uper' did you mean 'upper'?"),
        ("swift vectors=upper call=f expect=id", "error: the vector set 'upper' has no field 'id'"),
        ("swift timeout=0", "error: 'timeout' must be"), ("swift needs=auth", "error: unknown service 'auth'"),
        ("swift listen=http", "error: 'listen' takes ports"), ("swift listen=80,65536", "error: 'listen' takes ports"),
        ("swift should_fail", "warning: 'should_fail' has no text"),
        ("swift ignore", "warning: 'ignore' gives no reason"),
        ("swfit", "did you mean 'swift'?"),
        ("swift:main.swift", "did you mean 'swift'?"),
        ("output", "error: this output block has no code block above it"),
    ])
    func mistakesAreNamed(info: String, saying: String) throws {
        let summary = try read(page: "Text\n\n" + fence(info, "1")).diagnostics.summary
        #expect(summary.hasPrefix("3: ") && summary.contains(saying), "\(summary)")
    }

    @Test(arguments: ["ts", "zsh", "jsonc", "console", "text", ""])
    func aKnownLanguageIsNoSlip(language: String) throws {
        let site = try read(settings: "examples: {languages: [js, sh, json, kt]}", page: fence(language, "1"))
        #expect(site.diagnostics.isEmpty)
    }

    @Test func aQuotedValueSurvivesAnyText() {
        var random = SeededRandom(seed: 2)
        for _ in 0..<2000 {
            let value = random.text(
                from: ["\"", "'", "\\", " ", ",", "=", "{", "}", "a", "é", "“", "\u{301}"], upTo: 12)
            let quoted = value.replacing("\\", with: "\\\\").replacing("\"", with: "\\\"")
            let info = InfoString("swift a=\"\(quoted)\" b")
            #expect(info.words.map(\.value) == [value, nil] && info.fault == nil, "\(quoted)")
        }
    }

    @Test func anyInfoStringGivesWordsOrALocatedProblem() {
        var random = SeededRandom(seed: 3)
        let pieces = [" ", ",", "=", "\"", "'", "\\", "{", "}", "1", "-", "name", "skip", "vectors", "timeout", "“"]
        for _ in 0..<3000 {
            let text = random.text(from: pieces, upTo: 12)
            var reader = FenceOptionsReader()
            reader.add(InfoString(text), at: Location(Path("/a.md"), line: 1, column: 1))
            _ = reader.finish()
            #expect(
                reader.problems.allSatisfy { (1...text.utf8.count + 1).contains($0.location?.column ?? 0) }, "\(text)")
        }
    }
}
