import DocgenContent
import DocgenDiagnostics
import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Testing

private func source(_ text: String) -> SourceFile { SourceFile(path: Path("/data"), bytes: Array(text.utf8)) }

@Suite struct DataFileTests {
    @Test(arguments: [
        ("exmples: {}", "2: error: unknown setting 'exmples' did you mean 'examples'?"),
        ("title: Again", "2: error: 'title' is given twice"), ("links: maybe", "'links' must be error or warn"),
        ("examples:\n  languages: [pyton]", "3: error: unknown language 'pyton' did you mean 'python'?"),
        ("examples:\n  languages: swift", "must be a list, not 'swift' write [swift]"),
        ("examples:\n  runners: {perl: {command: perl}}", "must hold {file}"),
        ("examples:\n\ttimeout: 3", "spaces, not tabs"), ("logo: gone.svg", "'logo' must be a published file"),
        ("url:\u{A0}https://example.com", "no-break space"), ("services: {auth: {}}", "'auth' needs a 'command'"),
    ])
    func aFaultySettingIsNamed(settings: String, saying: String) throws {
        let problems = #expect(throws: Problems.self) { try read(settings: settings, [:]) }?.all ?? []
        #expect(problems.summary.contains(saying) && problems.allSatisfy { $0.fault == .setup }, "\(problems.summary)")
    }

    @Test func vectorValuesStayAsTyped() throws {
        let site = try read([
            "content/_vectors/a.yml": "x-base: &b {d: ~}\ncases: [{id: 1, a: no, b: 007, c: 1e3, <<: *b}]",
            "content/_vectors/b.json": #"{"cases": [{"id": 1, "a": true, "b": 1.50, "c": "\ud83d\ude00\/"}]}"#,
        ])
        #expect(site.vectors["a"]?.cases[0].values == ["a": "no", "b": "007", "c": "1e3", "d": "~"])
        #expect(site.vectors["b"]?.cases[0].values == ["a": "true", "b": "1.50", "c": "😀/"])
    }

    @Test(arguments: [
        ("cases: []", "has no case"), ("cases: [{a: 1}]", "has no 'id'"), ("cases: [{id: a}, {id: a}]", "two cases"),
        ("cases: [{id: a, b: 1}, {id: b}]", "lacks the field 'b'"),
        ("cases: [{id: a}, {id: b, c: 1}]", "has the field"),
        ("cases: [{id: a, b: [1]}]", "'b' must be text"), ("cases: [{id: a}]\n---\ncases: 1", "second YAML document"),
        ("```yaml\ncases: [{id: a}]\n```", "Markdown fence"), ("cases: &a [*a]", "no YAML anchor"),
    ])
    func aFaultySetIsAnError(text: String, saying: String) throws {
        let site = try read(["content/_vectors/v.yml": text])
        #expect(site.vectors.isEmpty && site.diagnostics.summary.contains(saying), "\(site.diagnostics.summary)")
    }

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

    @Test(arguments: TextEncoding.allCases, ["\n", "\r\n", "\r"])
    func everyStoredFormReadsAlike(encoding: TextEncoding, lineEnd: String) throws {
        let stored = encoding.encode(Array("Größe 😀\(lineEnd)b\(lineEnd)".utf8))
        #expect(try SourceFile(path: Path("/a"), decoding: stored).text == "Größe 😀\nb\n")
    }

    @Test(arguments: [[0x61, 0x0A, 0xE9, 0x61], [0x61, 0x0A, 0x00, 0x62]] as [[UInt8]])
    func otherBytesAreAnErrorAtTheirLine(stored: [UInt8]) {
        let error = #expect(throws: Diagnostic.self) { try SourceFile(path: Path("/a"), decoding: stored) }
        #expect(error?.location?.line == 2 && error?.message.contains("UTF-8") == true)
    }
}
