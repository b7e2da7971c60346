import DocgenContent
import DocgenPlatform
import DocgenSettings
import DocgenTestSupport
import DocgenText
import Testing

@Suite struct SiteTests {
    @Test func whatIsContent() throws {
        let site = try read(
            settings: "content: .\nexclude: ['Sources/**', '**/*.tmp']",
            [
                "readme.MD": "# Home", "a/b.markdown": "Text", "a/logo.png": "", "a/x.tmp": "", "_notes/a.md": "",
                ".env": "",
                "later.md": "---\ndraft: true\n---\n", "Sources/a.swift": "", "public/old.html": "",
                "static/.well-known/a": "",
                "out/.docgen-manifest": "", "out/a.md": "",
            ])
        #expect(site.pages.map(\.address) == ["a/b.html", "index.html"])
        #expect(site.pages.map(\.title) == ["b", "Home"])
        #expect(site.assets.map(\.address) == ["a/logo.png", ".well-known/a"])
    }

    @Test(arguments: [(".", "loops"), ("link", "loops"), ("gone", "leads nowhere"), ("/usr", "leaves the site's root")])
    func aLinkThatIsNotFollowedIsNamed(target: String, saying: String) throws {
        let folder = try TemporarySite(["content/index.md": ""])
        symlink(target, (folder.root / "content/link").string)
        let site = Site(reading: try Settings(loadingFrom: folder.root), jobs: 1)
        #expect(site.diagnostics.summary.contains(saying) && site.assets.isEmpty)
    }

    @Test(arguments: [
        ("order: first\n---", "2: error: 'order' must be a number"),
        ("title: PKCE: a guide\n---", "2: error: this is not"),
        ("draft: perhaps\n---", "must be true or false"), ("title: A", "1: error: the front matter is never closed"),
    ])
    func faultyFrontMatterNamesItsCause(text: String, saying: String) throws {
        #expect(try read(page: "---\n\(text)\n").diagnostics.summary.contains(saying))
    }

    @Test func placeholdersAreFilledAndOtherBracesLeftAlone() throws {
        let text = "{{vectors.upper.a.upper}} {{\u{A0}vectors.upper.a.id\u{A0}}} \\{{ vectors.x }} ${{ secrets.A }}"
        let site = try read(page: "# \(text)\n" + fence("swift", text))
        let filled = "ABC a {{ vectors.x }} ${{ secrets.A }}"
        #expect(site.diagnostics.isEmpty)
        #expect(site.pages[0].title == filled && site.pages[0].listings[0].code.shownLines == [filled])
    }

    @Test func anUnknownPlaceholderSpoilsItsExample() throws {
        let site = try read(page: fence("swift", "print(\"{{ vectors.upper.a.txt }}\")"))
        #expect(site.diagnostics.summary == "2: error: the case 'a' of 'upper' has no field 'txt' did you mean 'text'?")
        #expect(site.pages[0].listings[0].isFaulty)
    }

    @Test func aRegionIsShownAndTheWholeFileRuns() throws {
        let file =
            "do {\n    //snippet.use\n    a()\n    // snippet.hide\n    b()\n    // snippet.show\n    // snippet.end\n}\n"
        let page = try read(page: fence("swift file=_a.swift#use", "old()"), ["content/_a.swift": file]).pages[0]
        #expect(page.listings[0].code.text == file && page.listings[0].code.hasHiddenCode)
        #expect(page.listings[0].code.shownLines == ["a()"] && page.listings[0].freshCopy == ["a()"])
    }

    @Test func anIncludeStaysInsideTheRoot() throws {
        let summary = try read(page: fence("text file=/etc/passwd", "")).diagnostics.summary
        #expect(summary.contains("lies outside the site's root"))
    }

    @Test func anOutputThatNothingComparesIsNeverSilent() throws {
        let output = fence("output", "1")
        let page =
            fence("swift no_run", "1") + output + fence("swift", "1") + output + output + fence("ruby", "1") + output
        let problems = try read(page: page).diagnostics
        #expect(problems.map(\.location?.line) == [5, 17, 25])
        #expect(problems.map(\.severity) == [.error, .error, .warning])
    }

    @Test func anOutputInAFootnoteGoesByTheSource() throws {
        let page = "A[^n]\n\n[^n]: See\n\n    ```swift\n    ```\n\n    ```output\n    ```\n\n" + fence("swift", "1")
        #expect(try read(page: page).pages[0].listings.map(\.outputIndex) == [nil, 2, nil])
    }

    @Test func aPageIsReadAgainWhenWhatItIncludesChanges() throws {
        let folder = try TemporarySite(["content/index.md": fence("text file=_a.txt", ""), "content/_a.txt": "old"])
        let before = Site(reading: try Settings(loadingFrom: folder.root), jobs: 1)
        try folder.write("content/_a.txt", "newer")
        #expect(
            Site(reading: before.settings, jobs: 1, reusing: before).pages[0].listings[0].code.shownLines == ["newer"])
    }
}
