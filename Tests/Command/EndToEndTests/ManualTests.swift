import DocgenDiagnostics
import DocgenPlatform
import DocgenText
import Testing

@Suite struct ManualTests {
    @Test func theManualListsEveryDiagnosticIDAndNoOther() throws {
        let page = String(bytes: try Files.read(Path.repository / "docs/diagnostics.md"))
        let listed = page.lines.compactMap { $0.removingPrefix("| `")?.cut(at: "`")?.before }
        #expect(listed.sorted() == DiagnosticID.allCases.map(\.rawValue).sorted())
    }
}
