import DocgenDiagnostics
import DocgenTestSupport
import DocgenText
import Testing

@Suite struct VectorSetTests {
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
        ("```yaml\ncases: [{id: a}]\n```", "Markdown code block"), ("cases: &a [*a]", "no YAML anchor"),
    ])
    func aFaultySetIsAnError(text: String, saying: String) throws {
        let site = try read(["content/_vectors/v.yml": text])
        #expect(site.vectors.isEmpty && site.diagnostics.summary.contains(saying), "\(site.diagnostics.summary)")
    }

}
