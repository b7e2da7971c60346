import DocgenDataFormats
import DocgenDiagnostics
import DocgenMarkdown
import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Testing

private func source(_ text: String) -> SourceFile { SourceFile(path: Path("/data"), bytes: Array(text.utf8)) }

extension Node {
    fileprivate var dump: String {
        switch value {
        case .scalar(let text, _): text
        case .list(let items): "[" + items.map(\.dump).joined(separator: ",") + "]"
        case .mapping(let entries): "{" + entries.map { "\($0.key.text):\($0.value.dump)" }.joined(separator: ",") + "}"
        }
    }
}

@Suite struct FrontMatterTests {
    @Test(arguments: [
        "\n---\ntitle: A\ndraft: GAP\n---", " \n\n---\n\ntitle: A\ndraft: GAP\n...",
        "<!-- A licence\n\nof many lines -->\n\n<!-- b -->\n---\nlayout: wide\ntitle: A\ndraft: GAP\n---",
        "[//]: # (note)\n---\ntitle: A\ndraft: GAP\n---", "\u{200B}---\u{A0}\ntitle: A\ndraft: GAP\n---\u{A0}",
        "  ---\n  title: A\n  draft: GAP\n  ---", "+++\ntitle = 'A' # why\ndraft = GAP\n[extra]\ndraft = true\n+++",
        "\n+++\n\"title\" = \"A\"\ndraft = GAP\n+++", "---toml\ntitle = 'A'\ndraft = GAP\n---",
        "{\n  \"title\": \"A\",\n  \"draft\": GAP\n}", "{\"title\": \"A\", \"draft\": GAP}",
        "---\n---\ntitle: A\ndraft: GAP\n---", "---\ntitle: A\nDraft: GAP\n---",
        "---json\n{\"title\": \"A\", \"draft\": GAP}\n---", "\n---\n{\n\"title\": \"A\", \"draft\": GAP\n}\n---",
        "----\ntitle: A\ndraft: GAP\n----", ";;;\n\"title\": \"A\"\n\"draft\": GAP\n;;;",
        "---\nDRAFT: GAP\ndraft: false\ntitle: A\n---",
    ])
    func everyFormIsRead(matter: String) throws {
        #expect(try read(page: matter.replacing("GAP", with: "true") + "\nText").pages.isEmpty)
        let site = try read(page: matter.replacing("GAP", with: "false") + "\nText")
        #expect(site.diagnostics.allSatisfy { $0.severity == .note }, "\(site.diagnostics.summary)")
        #expect(site.pages.map(\.title) == ["A"] && site.pages.map(\.firstLine) == [matter.lines.count + 1])
    }

    @Test(arguments: [
        "\n---\n\nNote: a rule.\n\n---\n", "<!-- a -->\n---\nA heading\n---\n", "{{ a }}: \"b\"", "+++\nPlus signs\n",
        "# A\n\n---\nauthor: B\n---\n", "---\n", "Text\n---\ndraft: true\n---\n",
        "# A\n\n    ---\n    draft: true\n    ---\n", "{\"error\": 1} is the reply.",
    ])
    func markdownThatResemblesItStaysMarkdown(page: String) throws {
        let site = try read(page: page)
        #expect(site.diagnostics.isEmpty && site.pages.map(\.firstLine) == [1], "\(site.diagnostics.summary)")
    }

    @Test(arguments: [
        ("---\nTitel: A\n---", "2: note: docgen does not read the key 'Titel' did you mean 'title'?"),
        ("---\ndarft: true\n---", "2: warning: docgen does not read the key 'darft'"),
        ("---\nis_draft: yes\n---", "2: warning:"), ("---\npublished: false\n---", "2: note: docgen does not read"),
        ("# Licence\n---\ndraft: true\n---", "2: error: this front matter is not read"),
        ("\n---\ndraft: true\n", "2: error: the front matter is never closed with '---'"),
        ("+++\ndraft = true\n", "1: error: the front matter is never closed with '+++'"),
        ("+++\ndraft: true\n+++", "2: error: this is not valid TOML: expected '='"),
        ("+++\na = 1\ntitle = A\n+++", "3: error: this is not valid TOML: expected text in quotes"),
        ("+++\na = 1\na = 2\n+++", "3: error: 'a' is given twice"),
        ("{\n\"draft\": true,\n}", "3: error: this is not valid JSON"),
        ("---\ntitle: !important in CSS\n---", "2: error: YAML takes a word that starts with '!' for a tag"),
        ("---\ntitle: ! wow\n---", "2: error: YAML takes"), ("---\ntitle: !!wow it\n---", "2: error: YAML takes"),
        ("---\na: &b 1\ntitle: &b c\nd: *b\n---", "2: error: YAML takes '&b' for an anchor"),
    ])
    func whatIsNotReadIsNamed(matter: String, saying: String) throws {
        let summary = try read(page: matter + "\nText").diagnostics.summary
        #expect(summary.hasPrefix(saying), "\(summary)")
    }

    @Test func emptyFrontMatterAndAnEmptyTitleSayNothing() throws {
        for matter in ["---\n---", "+++\ntitle = \"\"\n+++"] {
            let site = try read(page: matter + "\nNote: text.\n\n---\n# A")
            #expect(site.diagnostics.isEmpty && site.pages.map(\.title) == ["A"])
            #expect(site.pages[0].firstLine == matter.lines.count + 1)
        }
    }

    @Test func tagsAndAnchorsThatLoseNothingAreRead() throws {
        let text = "x-spare: &s 1\na: !!str 2\nb: &n 3\nc: *n\nd: '!e'\nf: &list [4]"
        #expect(try Node(yaml: source(text))?.dump == "{x-spare:1,a:2,b:3,c:3,d:!e,f:[4]}")
        let foreign = source("a: !ENV NAME\nb: !!python/name:a.b\nc: &spare d")
        #expect(try Node(yaml: foreign, ignoringTags: true)?.dump == "{a:NAME,b:,c:d}")
    }

    @Test(arguments: [
        ("a.b = 1979-05-27 07:32:00Z\na . 'c d' = -1_0 # e", "{a:{b:1979-05-27 07:32:00Z,c d:-1_0}}"),
        ("a = [\n 1, # b\n [true], {c.d = ''},\n]", "{a:[1,[true],{c:{d:}}]}"),
        (#"a = " \u00e9\t\"""# + "\n" + #"b = 'C:\n'"#, "{a: é\t\",b:C:\\n}"),
        ("a = \"\"\"\nb \\\n   c\n\"d\"\"\"\"", "{a:b c\n\"d\"}"),
        ("[[a]]\nb = 1\n[a.c]\nd = 2\n[[a]]\nb = 3\n[e]", "{a:[{b:1,c:{d:2}},{b:3}],e:{}}"),
    ])
    func tomlIsRead(text: String, dump: String) throws {
        #expect(try Node(toml: source(text), lines: 1..<text.lines.count + 1).dump == dump)
    }

    @Test func anyTextGivesTOMLOrALocatedError() {
        var random = SeededRandom(seed: 7)
        let pieces = [
            "a", "a = ", "b = 1\n", "[", "]", "[a]\n", "{", "}", ",", ".", "\"", "\"\"\"", "'", "\\", "u", "\n", "#",
        ]
        var accepted = 0
        for _ in 0..<3000 {
            let text = source(random.text(from: pieces, upTo: 8))
            do {
                _ = try Node(toml: text, lines: 1..<text.lineCount + 1)
                accepted += 1
            } catch {
                #expect((1...text.lineCount).contains(error.location?.line ?? 0), "\(text.text)")
            }
        }
        #expect(accepted > 100)
        for deep in ["a = " + String(repeating: "[", count: 200), String(repeating: "a.", count: 200)] {
            #expect(
                #expect(throws: Diagnostic.self) { try Node(toml: source(deep), lines: 1..<2) }?.id == .limitExceeded)
        }
    }
}
