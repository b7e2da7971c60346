import DocgenContent
import DocgenDiagnostics
import DocgenMarkdown
import DocgenPlatform
import DocgenSettings
import DocgenTestSupport
import DocgenText
import Testing

@Suite struct SavedFileTests {
    private static let invisibles = [
        "\u{A0}", "\u{200B}", "\u{FEFF}", "\u{2003}", "\u{3000}", "\u{AD}", "\u{200E}", "\u{C}",
    ]

    @Test(arguments: invisibles) func anInvisibleCharacterBesideALanguageOrAnOptionIsASpace(space: String) throws {
        let page =
            fence("\(space)swift\(space)", "1") + fence("output\(space)", "1")
            + fence("swift\(space) no_run\(space)title=\"a\(space)b\"\(space)", "1")
            + "<!--\(space)docgen: syntax -->\n" + fence("swift", "1")
        let site = try read(page: page)
        let listings = site.pages[0].listings
        #expect(site.diagnostics.isEmpty, "\(site.diagnostics.summary)")
        #expect(listings.map(\.role) == [.example, .output(of: 0), .example, .example])
        #expect(listings.suffix(2).map(\.options.mode) == [.compileOnly, .syntaxOnly])
        #expect(listings[2].options.title == "a\(space)b")
    }

    @Test(arguments: [
        ("\u{A0}\u{A0}```swift\n\u{A0}\u{A0}1\n\u{A0}\u{A0}```", 1, "U+00A0 (no-break space)"),
        ("Text\n\n>\u{200B} ~~~swift\n> 1\n> ~~~", 3, "U+200B (zero width space)"),
        ("```sw\u{200B}ift\n1\n```", 1, "U+200B"), ("```text\na\n```\u{A0}\n\n```swift\n1\n```", 3, "U+00A0"),
    ])
    func oneThatHidesAnExampleIsNamed(page: String, line: Int, name: String) throws {
        let problems = try read(page: page).diagnostics.filter { $0.severity == .error }
        #expect(problems.summary.hasPrefix("\(line): error") && problems.summary.contains(name), "\(problems.summary)")
    }

    @Test func aFenceThatIsShownWithZeroWidthSpacesIsLeftAlone() throws {
        let page = fence("text", "\u{200B}```swift\n1\n\u{200B}```") + fence("text", "\u{200B}```\n1\n\u{200B}```")
        #expect(try read(page: page).diagnostics.isEmpty)
    }

    @Test func escapesAreResolvedInTheLanguageAndTheKeysOnly() {
        #expect(["c\\+\\+", "f&ouml;&#246;", "a\\b&c"].map { InfoString($0).language } == ["c++", "föö", "a\\b&c"])
        let word = InfoString(#"swift should\_fail="\(a) &amp;""#).words[0]
        #expect(word.key == "should_fail" && word.value == #"\(a) &amp;"#)
    }

    @Test func leftoversAreNeverPublished() throws {
        let leftovers = [
            "a.md~", "#a.md#", "a.md.bak", "a.md.ORIG", "a.md.rej", "a.md.~1~", "a.md.save", "a.bak", "b.png.orig",
            "a_REMOTE_123.md", "~$b.docx",
        ]
        let names =
            (leftovers + ["a.md", "sample.bak", "v1.orig/c.txt"]).map { "content/" + $0 } + ["static/.d.css.swp"]
        let site = try read(Dictionary(uniqueKeysWithValues: names.map { ($0, "") }))
        #expect(site.pages.map(\.path) == ["a.md"] && site.assets.map(\.address) == ["sample.bak", "v1.orig/c.txt"])
    }

    @Test func hugosIndexGetsANoteUnlessItIsExcluded() throws {
        let site = try read(settings: "exclude: [b/_index.md]", ["content/a/_index.md": "", "content/b/_index.md": ""])
        #expect(site.diagnostics.map(\.location?.file.parent.name) == ["a"] && site.diagnostics[0].severity == .note)
    }

    // Other systems allow neither kind of name.
    #if os(Linux)
        @Test func namesThatDifferOnlyInNormalizationAreTwoFiles() throws {
            let folder = try TemporarySite(settings: nil)
            try folder.write("caf\u{E9}.md", "# One")
            try folder.write("cafe\u{301}.md", "# Two")
            let site = Site(checking: [folder.root], settings: try Settings(forChecking: [folder.root]), jobs: 1)
            #expect(site.pages.map(\.title) == ["Two", "One"] && site.selection?.count == 2)
        }

        @Test(arguments: ["a.md", "\u{FFFD}.md"]) func aNameThatIsNotUTF8IsAnError(neighbour: String) throws {
            let folder = try TemporarySite(["content/" + neighbour: ""])
            let name =
                ((folder.root / "content").string + "/").utf8.map { CChar(bitPattern: $0) } + [-23] + ".md".utf8CString
            close(creat(name, 0o600))
            defer { unlink(name) }
            let site = Site(reading: try Settings(loadingFrom: folder.root), jobs: 1)
            #expect(site.diagnostics.map(\.id) == [.invalidEncoding] && site.pages.count == 1)
        }
    #endif
}
