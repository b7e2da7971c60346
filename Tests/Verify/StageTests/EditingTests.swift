import DocgenChecks
import DocgenJudging
import DocgenTestSupport
import DocgenText
import Testing

@Suite struct EditingTests {
    @Test(arguments: [
        ("```a\nold\n```\nEnd", ["new", ""], "```a\nnew\n\n```\nEnd"), ("```a\n```", ["```"], "````a\n```\n````"),
        ("> ~~~a\r\n> old\r\n> ~~~\r\n", ["x", "", "y"], "> ~~~a\r\n> x\r\n>\r\n> y\r\n> ~~~\r\n"),
        ("1. ```a\n   old\n   ```\n", [], "1. ```a\n   ```\n"), ("```a", ["x"], "```a\nx\n"),
    ])
    func aFenceIsFilledAndNoOtherByteChanges(page: String, lines: [String], expected: String) throws {
        let read = try PlannedSite(page).site.pages[0]
        let edits = Edit.edits(for: [Correction(fence: read.listings[0].location, lines: lines)], in: [read])
        #expect(String(bytes: try Edit.apply(edits, to: Array(page.utf8), of: read.source.path)) == expected)
    }

    @Test func aFenceInADialectsBlockIsFilledWhereItWasWritten() throws {
        let page = "---\ntitle: A\n---\n!!! note\n    === \"A\"\n\t\t```a\n\t\told\n\t\t```\n"
        let read = try PlannedSite(page, settings: "dialect: mkdocs\n").site.pages[0]
        let edits = Edit.edits(for: [Correction(fence: read.listings[0].location, lines: ["new"])], in: [read])
        #expect(
            String(bytes: try Edit.apply(edits, to: Array(page.utf8), of: read.source.path))
                == page.replacing("old", with: "new"))
    }
}
