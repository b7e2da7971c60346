import DocgenDiagnostics
import DocgenMarkdown
import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Testing

private func source(_ text: String) -> SourceFile { SourceFile(path: Path("/page.md"), bytes: Array(text.utf8)) }

private func parse(_ text: String) throws(Diagnostic) -> Document { try Document(parsing: source(text)) }

extension Document {
    /// The events as one line: `(` and `)` around elements, and texts as they are.
    fileprivate var dump: String {
        events.map { event in
            switch event {
            case .open(let element): "(\(String(describing: element).prefix { $0 != "(" }) "
            case .close: ")"
            case .text(let span), .inlineHTML(let span, _), .htmlBlock(let span, _): String(bytes: self[span])
            case .code(let span), .indentedCode(let span): "`\(String(bytes: self[span]))`"
            case .fence: "fence"
            default: "/"
            }
        }.joined()
    }
}

@Suite struct DocumentTests {
    @Test func anAlertLosesItsLabel() throws {
        #expect(try parse("> [!WARNING]\n> Mind *it*.\n").dump == "(alert (paragraph Mind (emphasis it).))")
        #expect(try parse("> [!NOTE] inline\n").dump == "(quote (paragraph [!NOTE] inline))")
    }

    @Test func aSubstitutionStaysText() throws {
        let text = "a XXX `XXX` <i title='XXX'>\n\n```\nXXX\n```\n"
        let bytes = Array(text.utf8)
        let offsets = bytes.indices.filter { bytes[$0...].starts(with: "XXX".utf8) }
        let document = try Document(
            parsing: source(text), substitutions: offsets.map { Substitution(range: $0..<$0 + 3, text: "*<'`") })
        #expect(document.dump == "(paragraph a *<'` `*<'`` <i title='*&lt;&#39;`'>)fence")
        #expect(document.fences.map(\.body) == [["XXX"]])
    }

    @Test func headingsGetTheIDsOfGitHub() throws {
        let titles = ["Step", "Step", "Step 1", "What's `a_b`?", "A & B", "Über", "Mine {#step-2}", "Step", "!"]
        let document = try parse(titles.map { "## \($0)\n" }.joined())
        #expect(
            document.headings.map(\.id) == [
                "step", "step-1", "step-1-1", "whats-a_b", "a--b", "über", "step-2", "step-3", "section",
            ])
        #expect(document.headings[6].title == "Mine")
    }

    @Test func aLinkIsFoundOnItsOwnLine() throws {
        let text = "[ref]: x\nOne `code\nspan` and\n  then [a](gone.md).\n"
        #expect(try parse(text).links.map { $0.location(in: source(text)).line } == [4])
    }

    @Test(arguments: [
        ("```a\nx\n```\n", 3), ("> ```a\n> x\n> ````\n", 3), ("- ```a\n  ```", 2), ("```a\nx\n", nil),
        ("> ```a\n> x\n```\n", nil), ("- ```a\n  x\n```\n```\n", nil), ("````a\n```\n", nil),
    ])
    func aFenceKnowsWhetherItIsClosed(text: String, closingLine: Int?) throws {
        #expect(try parse(text).fences[0].closingLine == closingLine)
    }

    @Test func theInfoStringKeepsItsEscapes() throws {
        #expect(try parse(#"1. ``` swift call="a\"&amp;" "#).fences[0].info == #"swift call="a\"&amp;""#)
    }

    @Test func theBodyOfADirectiveIsMarkdown() throws {
        let document = try parse(
            """
            @TabNavigator {
                @Tab("One") {
                    ```swift
                    if a {
                    }
                    ```
                }
            }
            """)
        #expect(
            document.dump == #"(paragraph @TabNavigator {)(paragraph @Tab("One") {)fence(paragraph })(paragraph })"#)
        #expect(document.fences.map(\.body) == [["if a {", "}"]])
        #expect(document.strayFences.isEmpty)
    }

    @Test(arguments: [
        ("!!! note\n\n    ```swift\n    a\n    ```\n", [3]), ("<details>\n```swift\na\n```\n", [2]),
        ("<details>```swift\n", [1]), ("[^unused]: See\n\n    ```swift\n    ```\n", [3]),
        ("```swift title=`a`\n", [1]), ("<!--\n```swift\n```\n-->\n", []), ("````md\n```swift\n```\n````\n", []),
        ("```swift``` is a span\n", []),
    ])
    func fencesThatMarkdownDoesNotSeeAreNoted(text: String, lines: [Int]) throws {
        #expect(try parse(text).strayFences.map(\.line) == lines)
    }

    @Test func aWordCommentBelongsToTheFenceBelow() throws {
        let document = try parse("<!-- docgen: no_run -->\n\n```swift\n```\n<!-- docgen: skip -->\nText\n")
        #expect(document.fences[0].optionsComment?.words == "no_run")
        #expect(document.strayOptionsComments == [5])
    }

    @Test(arguments: [
        (">", "100"), ("- ", "100"), ("![[]()", "unclosed"), ("a <!--", "unclosed"), ("a@b.c ", "addresses"),
        ("www.a_", "addresses"), ("a\n-|-\n", "delimiter rows"),
    ])
    func inputThatIsSlowToParseIsRefusedByACount(piece: String, limit: String) {
        let error = #expect(throws: Diagnostic.self) { try parse(String(repeating: piece, count: 50_000) + "x") }
        #expect(error?.message.contains(limit) == true)
    }

    @Test func inputThatMultipliesIsRefusedByACount() {
        let table =
            ["a|", "-|"].map { String(repeating: $0, count: 2000) + "\n" }.joined()
            + String(repeating: "x\n", count: 2000)
        #expect(#expect(throws: Diagnostic.self) { try parse(table) }?.message.contains("table cells") == true)
        let links = "[a]: \(String(repeating: "x", count: 50_000))\n\n" + String(repeating: "[a] ", count: 50_000)
        #expect(#expect(throws: Diagnostic.self) { try parse(links) }?.message.contains("references") == true)
    }

    @Test func aHundredLevelsAreAllowed() throws {
        #expect(try parse(String(repeating: ">", count: 100) + " x").events.count == 203)
        let stars = String(repeating: "**", count: 101)
        #expect(throws: Diagnostic.self) { try parse(stars + "x" + stars) }
    }

    @Test func parsingOnManyThreadsLosesNoExtension() {
        let text = String(repeating: "Some ~~old~~ words at www.example.com here.\n\n", count: 40)
        let counts = Array(0..<300).parallelMap(jobs: 4) { _ in (try? parse(text))?.links.count }
        #expect(Set(counts) == [40])
    }

    @Test func eventsAlwaysNestAndFencesStayOnTheirLines() throws {
        var random = SeededRandom(seed: 1)
        let pieces = [
            "\n", "\n", "\n\n", "```", "~~~", "swift", "> ", "- ", "    ", "# ", "*", "[", "](a)", "|a|\n|-|\n",
            "@A {\n",
            "}\n", "[^1]", "[^1]: ", "<!--", "-->", " docgen: ", "{#", "}", "[!NOTE]", "é", "\t",
        ]
        for _ in 0..<2000 {
            let text = random.text(from: pieces, upTo: 30)
            let document = try parse(text)
            var open: [Element] = []
            for event in document.events {
                if case .open(let element) = event { open.append(element) }
                if case .close(let element) = event { #expect(open.popLast() == element, "\(text)") }
            }
            #expect(open.isEmpty)
            for fence in document.fences {
                let marker = try #require(fence.marker)
                #expect(
                    source(text).line(fence.line).dropFirst(fence.column - 1).starts(with: marker.text.utf8), "\(text)"
                )
            }
        }
    }
}
