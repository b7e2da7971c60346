import DocgenDiagnostics
import DocgenMustache
import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Testing

func template(_ text: String, named name: String = "page") throws(Diagnostic) -> Template {
    try Template(parsing: SourceFile(path: Path("/\(name).html"), bytes: Array(text.utf8)))
}

func render(_ text: String, _ value: Value = [:], partials: [String: String] = [:]) throws(Diagnostic) -> String {
    var parsed: [String: Template] = [:]
    for (name, text) in partials { parsed[name] = try template(text, named: name) }
    var output = ByteBuffer()
    try template(text).render([value], partials: parsed, into: &output)
    return output.string
}

private func failure(_ text: String, _ value: Value = [:], partials: [String: String] = [:]) -> Diagnostic? {
    do { _ = try render(text, value, partials: partials) } catch { return error }
    return nil
}

@Suite struct TemplateTests {
    @Test func valuesStayTextUnlessAskedOtherwise() throws {
        let value: Value = ["a": "<'&\">", "b": .bytes(Array("<é>".utf8))]
        #expect(try render("{{a}} {{b}} {{{a}}} {{&b}}", value) == "&lt;&#39;&amp;&quot;&gt; &lt;é&gt; <'&\"> <é>")
    }

    @Test(arguments: [Value.null, false, "", .bytes([]), []])
    func emptyValuesHideASection(value: Value) throws {
        #expect(try render("{{#a}}yes{{/a}}{{^a}}no{{/a}}", ["a": value]) == "no")
    }

    @Test func namesAreFoundFromTheInnermostScopeOutwards() throws {
        var output = ByteBuffer()
        let site: Value = ["title": "Site", "owner": ["name": "Ada"]]
        let page: Value = ["title": "Page", "items": [["title": "One"], [:], ["title": .null]]]
        try template("{{owner.name}}{{#items}} [{{title}}]{{/items}}").render([site, page], into: &output)
        #expect(output.string == "Ada [One] [Page] []")
    }

    @Test func aPartialIsIndentedAndItsDataIsNot() throws {
        let partials = ["outer": "<ul>\n  {{>inner}}\n</ul>\n", "inner": "{{#a}}\n{{.}}\n{{/a}}\n"]
        #expect(
            try render(" {{>outer}}\n", ["a": ["1\n2", "3"]], partials: partials) == " <ul>\n   1\n2\n   3\n </ul>\n")
    }

    @Test func partialsAreListedWithTheirPlaces() throws {
        let includes = try template("{{>a}}\n{{#x}} {{> b.html }}{{/x}}").includes
        #expect(includes.map(\.name) == ["a", "b.html"])
        #expect(includes.last?.location == Location(Path("/page.html"), line: 2, column: 8))
    }

    @Test(arguments: [
        ("<p>\n {{#title}}text", 2, 2, "the section 'title' is never closed"),
        ("{{#a}}\n{{/b}}", 2, 1, "this closes 'b', but the open section is 'a', from line 1"),
        ("a{{/b}}", 1, 2, "this closes 'b', but no section is open"),
        ("{{title} and {{more}}", 1, 1, "this tag is never closed"),
        ("{{{content}}", 1, 1, "this tag is never closed"),
        ("{{ }}", 1, 1, "this tag has no name"),
        ("{{#if draft}}{{/if}}", 1, 1, "a tag holds one name, with no space in it"),
        ("{{=<%=}}", 1, 1, "this tag needs two delimiters of up to 16 bytes"),
        ("{{<base}}{{/base}}", 1, 1, "templates cannot inherit"),
    ])
    func mistakesAreReportedAtTheirTag(text: String, line: Int, column: Int, message: String) {
        #expect(failure(text)?.message == message)
        #expect(failure(text)?.location == Location(Path("/page.html"), line: line, column: column))
    }

    @Test func sectionsNestUpToTheLimit() throws {
        func nested(_ depth: Int) -> String {
            String(repeating: "{{#a}}", count: depth) + "x" + String(repeating: "{{/a}}", count: depth)
        }
        #expect(try render(nested(100), ["a": true]) == "x")
        #expect(failure(nested(101))?.message == "sections nest deeper than the limit of 100 levels")
    }

    @Test func aPartialThatIncludesItselfNamesTheLimit() {
        let diagnostic = failure("{{>loop}}", partials: ["loop": "\n{{>loop}}{{>loop}}"])
        #expect(diagnostic?.message == "sections and partials nest deeper than the limit of 100 levels")
        #expect(diagnostic?.location == Location(Path("/loop.html"), line: 2, column: 1))
    }

    @Test func templatesThatMultiplyNameTheLimit() {
        let message = "the template expands past the limit of 16 MiB plus 100 times its data"
        let doubling = Dictionary(uniqueKeysWithValues: (0..<60).map { ("p\($0)", "{{>p\($0 + 1)}}{{>p\($0 + 1)}}") })
        #expect(failure("{{>p0}}", partials: doubling)?.message == message)
        let loops = String(repeating: "{{#a}}", count: 60) + String(repeating: "{{/a}}", count: 60)
        #expect(failure(loops, ["a": .list(Array(repeating: true, count: 100))])?.message == message)
    }

    @Test func largeDataIsNotMistakenForMultiplying() throws {
        let content = Value.bytes([UInt8](repeating: .space, count: 20 << 20))
        #expect(try render("{{{content}}}.", ["content": content]).utf8.count == 20 << 20 + 1)
    }

    @Test func anyTemplateRendersOrIsRefusedAtALine() {
        var random = SeededRandom(seed: 1)
        let pieces = [
            "{{", "}}", "{", "}", "{{#a}}", "{{^a}}", "{{/a}}", "{{>self}}", "{{=| |=}}", "|", "=", "!", "a", ".", " ",
            "\n", "é", "{{a}}",
        ]
        for _ in 0..<2000 {
            let text = random.text(from: pieces, upTo: 12)
            guard let diagnostic = failure(text, ["a": ["x", "y"]], partials: ["self": text]) else { continue }
            #expect((1...text.lines.count).contains(diagnostic.location?.line ?? 0), "\(text)")
        }
    }

    @Test func anIndentedPartialEqualsItsSourceIndented() throws {
        var random = SeededRandom(seed: 2)
        let pieces = ["x", " ", "\n", "{{b}}", "{{!c}}", "{{#a}}x\n{{/a}}", "{{#a}}\n{{.}}\n{{/a}}", "{{^a}}\n{{/a}}"]
        let value: Value = ["a": ["1", "2"], "b": "3\n4"]
        for _ in 0..<500 {
            let text = random.text(from: pieces, upTo: 8) + "\n"
            let indented = text.lines.map { "  \($0)\n" }.joined()
            #expect(try render("  {{>p}}\n", value, partials: ["p": text]) == render(indented, value), "\(text)")
        }
    }
}
