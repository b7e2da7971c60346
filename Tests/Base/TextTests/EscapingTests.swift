import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Testing

@Suite struct EscapingTests {
    @Test func aJSONStringIsSpelledAsFoundationSpellsIt() throws {
        let encoder = JSONEncoder()
        encoder.outputFormatting = .withoutEscapingSlashes
        var random = SeededRandom(seed: 11)
        let pieces = ["\"", "\\", "/", "\n", "\r", "\t", "\0", "\u{8}", "\u{C}", "\u{1F}", "é", "😀", "plain text"]
        for _ in 0..<1000 {
            let text = random.text(from: pieces, upTo: 10)
            #expect(text.asJSONString == String(bytes: try encoder.encode(text)))
        }
    }

    @Test func controlCharactersCanBecomeSpaces() {
        var buffer = ByteBuffer()
        buffer.append(jsonString: "a\n\"b\"\u{1}", controlsAsSpaces: true)
        #expect(buffer.string == #""a \"b\" ""#)
    }

    @Test func markupIsEscapedWhereverItStands() {
        var random = SeededRandom(seed: 12)
        let entities = [("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ("\"", "&quot;"), ("'", "&#39;")]
        for _ in 0..<1000 {
            let text = random.text(from: entities.map(\.0) + ["=", "?", "\0", "¼", "¦", "plain text"], upTo: 10)
            let expected = entities.reduce(text) { $0.replacing($1.0, with: $1.1) }
            #expect(text.escapedForMarkup(includingApostrophes: true) == expected)
        }
    }

    @Test func apostrophesAreEscapedOnlyOnRequest() {
        #expect("<'&\">".escapedForMarkup == "&lt;'&amp;&quot;&gt;")
        #expect("it's <".escapedForMarkup(includingApostrophes: true) == "it&#39;s &lt;")
    }

    @Test(arguments: [("amp", "&"), ("#39", "'"), ("39", nil), ("#55296", nil), ("ampere", nil)])
    func anEntityHasANameOrANumber(name: String, character: String?) {
        #expect(Unicode.Scalar(entity: name).map(String.init) == character)
    }
}
