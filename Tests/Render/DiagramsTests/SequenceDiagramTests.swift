import DocgenDiagrams
import DocgenTestSupport
import DocgenText
import Testing

/// A drawn diagram, read back. Reading fails unless the markup is well formed.
private struct Picture {
    struct Element {
        let name: String
        let attributes: [String: String]
        let text: String

        subscript(attribute: String) -> Double { attributes[attribute].flatMap(Double.init) ?? .nan }
    }

    var elements: [Element] = []

    init(_ body: String) throws {
        var open: [String] = []
        for piece in try SequenceDiagram(parsing: ["sequenceDiagram"] + body.lines).svg.components("<").dropFirst() {
            let (tag, text) = try #require(piece.cut(at: ">"))
            let bare = ["&amp;", "&lt;", "&gt;", "&quot;"].reduce(piece) { $0.replacing($1, with: "") }
            try #require(!bare.contains("&") && bare.utf8.allSatisfy { $0 >= .space })
            if let name = tag.removingPrefix("/") {
                try #require(open.popLast() == name)
                continue
            }
            let name = tag.components(" ")[0]
            let parts = tag.components("\"")
            let pairs = stride(from: 1, to: parts.count, by: 2).map {
                (parts[$0 - 1].components(" ").last?.components("=")[0] ?? "", parts[$0])
            }
            elements.append(Element(name: name, attributes: Dictionary(uniqueKeysWithValues: pairs), text: text))
            if !tag.hasSuffix("/") { open.append(name) }
        }
        try #require(open.isEmpty)
    }

    var texts: [String] { elements.filter { $0.name == "text" }.map(\.text) }

    func shapes(_ name: String) -> [Element] { elements.filter { $0.attributes["class"] == name } }

    func text(_ text: String) throws -> Element {
        try #require(elements.first { $0.name == "text" && $0.text == text })
    }
}

private func refusal(_ source: String) -> DiagramError? {
    do { _ = try SequenceDiagram(parsing: source.lines) } catch { return error }
    return nil
}

@Suite struct SequenceDiagramTests {
    @Test func participantsStandInTheOrderThatTheyAreNamed() throws {
        let picture = try Picture("actor U as The user\nparticipant auth-x\nLink ->> U: hi\nU-xauth-x: bye")
        let places = try ["The user", "auth-x", "Link"].map { try picture.text($0)["x"] }
        #expect(places == places.sorted())
        #expect(picture.shapes("participant").count == 3 && picture.shapes("icon").count == 1)
    }

    @Test func everyArrowLooksDifferent() throws {
        let arrows = ["->", "-->", "->>", "-->>", "<<->>", "<<-->>", "-x", "--x", "-)", "--)"]
        let pictures = try arrows.map { try SequenceDiagram(parsing: ["sequenceDiagram", "A\($0)B: hi"]).svg }
        #expect(Set(pictures).count == arrows.count)
        #expect(pictures.allSatisfy { $0.contains("A to B: hi") })
    }

    @Test func everyHalfArrowAndCentralConnectionLooksDifferent() throws {
        let forward = [#"|\"#, "|/", #"\\"#, "//"].flatMap { ["-" + $0, "--" + $0] } + ["->>()", "()->>", "()->>()"]
        let backward = ["/|", #"\|"#, "//", #"\\"#].flatMap { [$0 + "-", $0 + "--"] }
        let pictures = try (forward + backward).map {
            try SequenceDiagram(parsing: ["sequenceDiagram", "A\($0)B: hi"]).svg
        }
        #expect(Set(pictures).count == pictures.count)
        #expect(pictures.prefix(forward.count).allSatisfy { $0.contains("<desc>A to B: hi") })
        #expect(pictures.suffix(backward.count).allSatisfy { $0.contains("<desc>B to A: hi") })
    }

    @Test func keywordsHaveAnyCase() throws {
        let picture = try Picture("PARTICIPANT A AS App as such\nactor B\tAs\tBob\nautonumber OFF\nA-XB: hi")
        #expect(picture.texts == ["App as such", "Bob", "hi"])
    }

    @Test func messagesCountBeforeTheirNumbersAreShown() throws {
        let picture = try Picture("A->>B: a\nautonumber\nA->>B: b\nautonumber off\nA->>B: c\nautonumber\nA->>B: d")
        #expect(picture.shapes("number").map(\.text) == ["2", "4"])
    }

    @Test func bothSpellingsOfActivationDrawTheSame() throws {
        let short = try SequenceDiagram(parsing: ["sequenceDiagram", "A->>+B: ask", "B-->>-A: answer"])
        let long = try SequenceDiagram(parsing: [
            "sequenceDiagram; A->>B: ask; activate B; B-->>A: answer; deactivate B;"
        ])
        #expect(short.svg == long.svg)
        #expect(try Picture("A->>+B: one\nA->>+B: two").shapes("activation").count == 2)
    }

    @Test func messagesAreNumberedWhileThatIsOn() throws {
        let picture = try Picture("A->>B: a\nautonumber 10 5\nA->>B: b\nA->>A: c\nautonumber off\nA->>B: d")
        #expect(picture.shapes("number").map(\.text) == ["10", "15"])
    }

    @Test func notesLieOnTheirSide() throws {
        let picture = try Picture("Note left of A: l\nnote right of A: r\nNote over B,A: o")
        let places = try ["l", "A", "r", "B"].map { try picture.text($0)["x"] }
        #expect(places == places.sorted())
        let wide = try #require(picture.shapes("note").last)
        #expect(wide["x"] < places[1] && wide["x"] + wide["width"] > places[3])
    }

    @Test func aBlockSurroundsTheBlocksInsideIt() throws {
        let picture = try Picture("loop daily\nalt yes\nA->>B: a\nelse no\nB->>B: b\nend\nend")
        let frames = picture.shapes("frame").filter { $0.name == "rect" }
        let inner = frames[0]
        let outer = frames[1]
        #expect(outer["x"] < inner["x"] && outer["x"] + outer["width"] > inner["x"] + inner["width"])
        #expect(outer["y"] < inner["y"] && outer["y"] + outer["height"] > inner["y"] + inner["height"])
        #expect(Set(picture.texts).isSuperset(of: ["loop", "[daily]", "alt", "[yes]", "[no]"]))
    }

    @Test func labelsAreDecodedAndStayText() throws {
        let picture = try Picture("%% a comment\nA->>B: <b>\"x\" & y<br/>#35;1#59; a; b #9829; &lt; #0;#fish;.")
        #expect(picture.texts.suffix(2) == ["&lt;b&gt;&quot;x&quot; &amp; y", "#1; a; b ♥ &lt;  #fish;."])
    }

    @Test func longLabelsAreBrokenAndWideTextGetsRoom() throws {
        #expect(try Picture("A->>B: " + String(repeating: "word ", count: 60)).elements[0]["width"] < 700)
        let widths = try ["iiiiiiiiiiii", "認可コードを交換する要求"].map { try Picture("A->>B: \($0)").text("B")["x"] }
        #expect(widths[0] < 12 * 13 && widths[1] > 12 * 13)
    }

    @Test func thePictureIsNamedAndDescribedWithoutIDs() throws {
        let picture = try Picture("autonumber\nA->>B: ask\nopt known\nB-->>A: answer\nend")
        #expect(picture.elements[0].attributes["aria-label"] == "Sequence diagram: A, B")
        #expect(picture.elements[2].text == "1. A to B: ask; opt known; 2. B to A: answer; end")
        #expect(picture.elements.allSatisfy { $0.attributes["id"] == nil })
        let titled = try SequenceDiagram(parsing: ["---", "title: Signing in", "---", "sequenceDiagram", "A->>B: hi"])
        #expect(titled.svg.contains("<title>Signing in</title>"))
    }

    @Test(arguments: [
        ("\nflowchart LR\nA-->B", 2, "only a sequenceDiagram can be drawn"),
        ("sequenceDiagram", 1, "the diagram has no participant"),
        ("sequenceDiagram\nA=>B: hi", 2, "this is neither a known statement nor a message such as 'A->>B: text'"),
        ("sequenceDiagram\nbox Blue\nend", 2, "'box' is not drawn"),
        ("sequenceDiagram\nA->>>B: hi", 2, "'>B' is not a participant's name"),
        ("sequenceDiagram\nalt a\nA->>B: hi", 2, "this 'alt' has no 'end'"),
        ("sequenceDiagram\nloop\nelse\nend", 3, "'else' belongs directly inside 'alt'"),
        ("sequenceDiagram\nA->>B: hi\nend", 3, "this 'end' closes no block"),
        ("sequenceDiagram\nA->>-B: hi", 2, "'A' is not active"),
    ])
    func whatCannotBeDrawnIsNamedAtItsLine(source: String, line: Int, reason: String) {
        #expect(refusal(source)?.line == line)
        #expect(refusal(source)?.reason == reason)
    }

    @Test func limitsNameThemselves() {
        for statements in [(0...100).map { "actor A\($0)" }, Array(repeating: "opt", count: 101)] {
            #expect(
                refusal("sequenceDiagram\n" + statements.joined(separator: "\n"))?.reason.contains("limit of 100")
                    == true)
        }
    }

    @Test func anyDiagramIsWellFormedAndInsideItsBounds() throws {
        var random = SeededRandom(seed: 4)
        let starts = [
            "A->>B:", "C--)A:", "B->>+B:", "A<<->>+C:", "B-x-A:", "Note left of A:", "Note over A,C:",
            "Note right of C:",
            "actor B as ", "title ", "alt ", "else ", "rect ", "end\n%%", "end\n%%", "autonumber\n%%",
        ]
        let words = ["<", "&", "\"", ";", "#", "#1;", "<br>", " ", "\u{1}", "認可", "a long word ", "\u{301}", "😀"]
        var drawn = 0
        for _ in 0..<1000 {
            let body = (0..<5).map { _ in random.pick(starts) + random.text(from: words, upTo: 8) }.joined(
                separator: "\n")
            guard refusal("sequenceDiagram\n" + body) == nil else { continue }
            drawn += 1
            let picture = try Picture(body)
            let view = try #require(picture.elements[0].attributes["viewBox"]).components(" ").compactMap(Double.init)
            for box in picture.elements where box.name == "rect" && box.attributes["class"] != "backdrop" {
                #expect(box["x"] >= view[0] && box["x"] + box["width"] <= view[0] + view[2], "\(body)")
                #expect(box["y"] >= view[1] && box["y"] + box["height"] <= view[1] + view[3], "\(body)")
            }
        }
        #expect(drawn > 100)
    }
}
