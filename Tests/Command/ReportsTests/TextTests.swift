import DocgenDiagnostics
import DocgenPlatform
import DocgenReports
import DocgenTestSupport
import DocgenText
import Testing

private func text(_ outcome: Outcome) -> String { TextReport.text(outcome, palette: Palette(isOn: false)) }

@Suite struct TextTests {
    @Test func aDiagnosticShowsItsPlaceSourceDetailsAndHint() {
        let error = Diagnostic.error(
            .exampleFailed, "no such name", at: Location(page, line: 2, column: 5), details: ["- a", "+ b"],
            hint: "declare it")
        #expect(
            text(outcome([error], source: "one\nlet x\n")) == """
                content/a.md:2:5: error: no such name
                   2 | let x
                     |     ^
                     | - a
                     | + b
                  hint: declare it

                """)
    }

    @Test(arguments: [("\tx", 2, 4), ("é x", 4, 2), ("認可 x", 8, 5), ("\u{1B}x", 2, 6), ("ab", 99, 2)])
    func theCaretStandsUnderItsCharacter(line: String, column: Int, cells: Int) {
        let lines = text(
            outcome([.error(.exampleFailed, "m", at: Location(page, line: 1, column: column))], source: line)
        ).lines
        #expect(lines[2] == "     | " + String(repeating: " ", count: cells) + "^")
    }

    @Test func aLongLineIsCutAroundTheCaret() {
        let line = String(repeating: "é", count: 5000) + "X" + String(repeating: "é", count: 5000)
        let lines = text(
            outcome([.error(.exampleFailed, "m", at: Location(page, line: 1, column: 10001))], source: line)
        ).lines
        #expect(lines[1].count < 200 && !lines[1].contains("\u{FFFD}"))
        #expect(Array(lines[1]).firstIndex(of: "X") == Array(lines[2]).firstIndex(of: "^"))
    }

    @Test func diagnosticsAreSortedAndSaidOnce() {
        let early = Location(page, line: 9)
        let late = Location(page, line: 10)
        let found = outcome([
            .error(.exampleFailed, "c", at: nil), .error(.exampleFailed, "b", at: late),
            .warning(.exampleFailed, "a", at: early), .error(.exampleFailed, "b", at: late),
        ])
        #expect(found.diagnostics.map(\.message) == ["a", "b", "c"])
    }

    @Test func aFaultOfTheSetupOutranksOneOfTheContent() {
        #expect(outcome([.warning(.exampleFailed, "w", at: nil)]).exitCode == 0)
        #expect(outcome([.error(.exampleFailed, "e", at: nil)]).exitCode == 1)
        #expect(outcome([], verdicts: [verdict(.failed)]).exitCode == 1)
        #expect(
            outcome([.error(.exampleFailed, "e", at: nil), .error(.exampleFailed, "s", at: nil, fault: .setup)])
                .exitCode == 2)
    }

    @Test func strictTurnsWarningsIntoErrors() {
        var strict = Outcome(isStrict: true)
        strict.add([.warning(.exampleFailed, "w", at: nil)])
        #expect(strict.diagnostics.map(\.severity) == [.error])
        #expect(strict.exitCode == 1)
    }

    @Test func noTextCanSteerATerminalOrARunner() {
        var random = SeededRandom(seed: 2)
        for _ in 0..<500 {
            let hostile = random.text(from: hostilePieces, upTo: 6)
            let places = [Location(page, line: 1, column: 2), Location(Path("/site") / (hostile + ".md"))]
            let found = outcome(
                places.map { .error(.exampleFailed, hostile, at: $0, details: [hostile], hint: hostile) },
                source: hostile)
            let annotations = GitHubAnnotations.text(found, workspace: nil).lines
            #expect(annotations.count == 2)
            for line in text(found).lines {
                #expect(!line.unicodeScalars.drop(while: \.properties.isWhitespace).starts(with: [":", ":"]))
            }
            for line in text(found).lines + annotations {
                #expect(!line.contains("##[") && !line.contains("##vso["))
                #expect(
                    !line.unicodeScalars.contains {
                        [.control, .lineSeparator].contains($0.properties.generalCategory)
                    })
            }
        }
    }

    @Test func anAnnotationStartsAtTheTopOfTheCheckout() {
        let place = Location(Path("/site/a,b:.md"), line: 3, column: 4)
        let found = outcome([
            .error(.exampleFailed, "50%", at: place, details: ["more"]), .warning(.exampleFailed, "w", at: nil),
        ])
        #expect(
            GitHubAnnotations.text(found, workspace: Path("/")).lines == [
                "::error file=site/a%2Cb%3A.md,line=3,col=4::50%25%0Amore", "::warning::w",
            ])
    }

    @Test func theSummaryCountsByLevelAndEndsInOneLine() {
        var built = outcome(
            [], verdicts: [verdict(.passed), verdict(.passed, .vectors), verdict(.skipped, .unchecked)])
        built.published = .init(folder: Path("/site/public"), pages: 4, changedFiles: 9, removedFiles: 1)
        #expect(
            Summary.text(built, time: .milliseconds(3140), palette: Palette(isOn: false)).lines == [
                "By level: 1 vectors, 1 ran, 1 unchecked", "In public: 9 files changed, 1 removed",
                "Not checked: 1 sh example, in content/a.md",
                "2 examples passed, 1 skipped, 4 pages written, 3.1 s",
            ])
        let failed = outcome([.error(.exampleFailed, "e", at: nil)], verdicts: [verdict(.failed)])
        #expect(
            Summary.text(failed, time: .milliseconds(42), palette: Palette(isOn: false))
                == "0 examples passed, 1 failed, 1 error, 0.04 s\n")
    }
}
