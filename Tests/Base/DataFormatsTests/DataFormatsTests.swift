import DocgenDataFormats
import DocgenDiagnostics
import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Testing

private func source(_ text: String) -> SourceFile { SourceFile(path: Path("/data"), bytes: Array(text.utf8)) }

@Suite struct DataFormatsTests {
    @Test func limitsNameThemselves() {
        let deep = source(String(repeating: "[", count: 101) + String(repeating: "]", count: 101))
        #expect(#expect(throws: Diagnostic.self) { try Node(yaml: deep) }?.message.contains("100 levels") == true)
        #expect(#expect(throws: Diagnostic.self) { try Node(json: deep) }?.message.contains("100 levels") == true)
        let bomb = source("k0: &k0 x\n" + (1...30).map { "k\($0): &k\($0) [*k\($0 - 1), *k\($0 - 1)]\n" }.joined())
        #expect(#expect(throws: Diagnostic.self) { try Node(yaml: bomb) }?.message.contains("1,000,000") == true)
    }

    @Test(arguments: ["", "{a: 1}", "[1,]", "01", "1.", "'a'", "\"\t\"", "\"\\x\"", "[1] 2", "nul", "{\"a\" 1}", "NaN"])
    func whatIsNotJSONIsRefused(text: String) {
        #expect(throws: Diagnostic.self) { try Node(json: source(text)) }
    }

    @Test func whateverIsTakenAsJSONIsJSONToFoundationToo() {
        struct Anything: Decodable { init(from decoder: any Decoder) {} }
        var random = SeededRandom(seed: 5)
        var accepted = 0
        for _ in 0..<5000 {
            let text = random.text(
                from: ["[", "]", "{", "}", ",", ":", "\"a\"", "1", "-", ".5", "true", " ", "\""], upTo: 7)
            guard (try? Node(json: source(text))) != nil else { continue }
            accepted += 1
            #expect((try? JSONDecoder().decode(Anything.self, from: Data(text.utf8))) != nil, "\(text)")
        }
        #expect(accepted > 100)
    }

}
