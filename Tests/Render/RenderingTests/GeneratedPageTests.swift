import DocgenContent
import DocgenDiagnostics
import DocgenPlatform
import DocgenSettings
import DocgenTestSupport
import DocgenText
import Testing

struct GeneratedPageTests {
    private let reference = ["api/orders.md": "# Orders\n\n## Refunds\n\nA zebra. See [the start](../index.md).\n"]

    @Test func itIsPublishedLikeTheSamePageInAFile() throws {
        let home = ["content/index.md": "# Home\n\n[Refunds](api/orders.md#refunds)\n", "content/z.md": "# Last"]
        let generated = try Rendered(home, generating: reference)
        let written = try Rendered(home + ["content/api/orders.md": try #require(reference["api/orders.md"])])
        #expect(generated.problems.isEmpty)
        #expect(generated.files == written.files)
        #expect(generated.sidebar(of: "index.html").contains("Orders"))
        #expect(generated.files(containing: "zebra").contains { $0.hasPrefix("search/") })
    }

    @Test func linksToItAndFromItAreChecked() throws {
        let site = try Rendered(
            ["content/a.md": "[Gone](api/orders.md#returns)"], generating: ["api/orders.md": "[B](b.md)"])
        #expect(site.errors.count == 2 && site.errors.allSatisfy { $0.contains("is broken") })
    }

    @Test func itHasNoEditLink() throws {
        let site = try Rendered(
            settings: "edit_url: https://example.com/edit/{path}", ["content/index.md": ""], generating: reference)
        #expect(site.files(containing: "example.com/edit") == ["index.html"])
    }

    @Test func itCannotTakeTheAddressOfAFile() throws {
        let problems = #expect(throws: Problems.self) {
            try Rendered(["content/api/orders.md": ""], generating: reference)
        }
        #expect(problems?.all.map(\.id) == [.addressClash])
    }

    @Test func itIsInNoDialectAndItsCodeCannotBeUpdated() throws {
        let folder = try TemporarySite(settings: "dialect: mdbook", ["content/index.md": ""])
        var site = Site(reading: try Settings(loadingFrom: folder.root), jobs: 1)
        try site.addGeneratedPage(fence("rust", "# shown"), at: "api.md")
        let code = try #require(site.pages.last?.listings.first?.code)
        #expect(code.shownLines == ["# shown"] && code.isTranslated)
    }

    @Test func aFileThatTakesItsPlaceIsRead() throws {
        let folder = try TemporarySite(["content/index.md": ""])
        var site = Site(reading: try Settings(loadingFrom: folder.root), jobs: 1)
        try site.addGeneratedPage("# Generated", at: "api.md")
        try Files.write(Array("# Written".utf8), to: folder.root / "content/api.md")
        #expect(Site(reading: site.settings, jobs: 1, reusing: site).pages.map(\.title) == ["Written", "index"])
    }
}
