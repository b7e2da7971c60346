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
