import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Testing

@Suite struct ExclusionTests {
    @Test(arguments: ["exclude: [internal]\n", "dialect: mkdocs\n"])
    func aSymbolicLinkDoesNotPublishWhatIsExcluded(settings: String) throws {
        let site = try TemporarySite(
            settings: settings,
            [
                "mkdocs.yml": "exclude_docs: internal/", "content/index.md": "", "content/internal/a.md": "zzmark",
                "content/internal/b.txt": "zzmark", "content/_shared/c.md": "zzshown",
            ])
        try site.link("content/cur", to: "internal")
        try site.link("content/alias.md", to: "internal/a.md")
        try site.link("content/c.md", to: "_shared/c.md")
        let run = try site.docgen("build")
        #expect(run.code == 0 && run.err.lines.count { $0.contains("this symbolic link does not publish") } == 2)
        #expect(run.err.contains("this symbolic link publishes '_shared/c.md'"))
        let published = try site.snapshot("public").values
        #expect(!published.contains { $0.contains("zzmark") } && published.contains { $0.contains("zzshown") })
    }

    @Test func aSymbolicLinkDoesNotPublishADraft() throws {
        let site = try TemporarySite(["content/index.md": "", "content/a.md": "---\ndraft: true\n---\nzzmark"])
        try site.link("content/a.txt", to: "a.md")
        #expect(try site.docgen("build").err.contains("because it is a draft") && !site.has("public/a.txt"))
    }

    @Test func noPublishedFileNamesAnUnlistedPage() throws {
        let site = try TemporarySite(["content/index.md": "", "content/zzmark.md": "---\nunlisted: true\n---\n"])
        #expect(try site.docgen("build --strict").code == 0)
        #expect(try site.snapshot("public").allSatisfy { $0.key.hasPrefix("zzmark") || !$0.value.contains("zzmark") })
        Files.removeTree(site.root / "content/zzmark.md")
        #expect(try site.docgen("build --strict").code == 0 && !site.has("public/zzmark.html"))
    }

    @Test func aDownloadLacksWhatIsExcludedOrHidden() throws {
        let page =
            "---\nproject: {name: shop, with: [starter]}\n---\n" + fence("python file=starter/hides.py", "")
            + fence("python file=starter/part.py#demo", "") + fence("text save=test.txt hidden", "zzmark")
            + fence("console", "$ true")
        let site = try TemporarySite(
            settings: "exclude: ['starter/**', starter/internal.txt]\nexamples: {languages: [console]}",
            [
                "content/index.md": page, "content/starter/internal.txt": "zzmark",
                "content/starter/hides.py": "# snippet.hide\nzzmark\n# snippet.show\n1\n",
                "content/starter/part.py": "# snippet.demo\n1\n# snippet.end\nzzgiven\n",
            ])
        #expect(try site.docgen("build").code == 0)
        let archive = try String(bytes: Files.read(site.root / "public/shop.zip"))
        #expect(archive.contains("zzgiven") && !archive.contains("zzmark"))
        #expect(try site.read("public/index.html").contains("also used hidden files"))
    }

    @Test(arguments: [("srcDir: 'src'", "src"), ("pwa: { srcDir: 'src' }, end(site) { f(site.srcDir) }", "'.'")])
    func initTakesTheContentFolderFromVitePress(setting: String, content: String) throws {
        let files = [".vitepress/config.mjs": "export default { \(setting) }", "src/index.md": "", "NOTES.md": ""]
        let site = try TemporarySite(settings: nil, files)
        try site.docgen("init")
        #expect(try site.read("docgen.yml").lines.contains("content: " + content))
        #expect(try site.docgen("build --output out").code == 0 && site.has("out/NOTES.html") == (content != "src"))
    }

    @Test func aKeyInUTF16IsNotPublished() throws {
        let site = try TemporarySite(["content/index.md": ""])
        let key = "\u{FEFF}-----BEGIN PRIVATE KEY-----\r\nabcdefgh\r\n".utf16
        try Files.write(key.flatMap { [UInt8($0 & 0xFF), UInt8($0 >> 8)] }, to: site.root / "content/id.txt")
        #expect(try site.docgen("build").err.contains("it is a private key") && !site.has("public/id.txt"))
    }
}
