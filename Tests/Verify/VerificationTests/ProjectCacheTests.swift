import DocgenDiagnostics
import DocgenJudging
import DocgenPlatform
import DocgenTestSupport
import DocgenText
import DocgenVerification
import Testing

/// What can run the project's own code depends on all of the project.
@Suite struct ProjectCacheTests {
    private static let server = """
        import http.server, os, lib.reply
        class Handler(http.server.BaseHTTPRequestHandler):
            def do_GET(self):
                self.send_response(lib.reply.status())
                self.end_headers()
        server = http.server.HTTPServer(("127.0.0.1", int(os.environ["PORT"])), Handler)
        server.serve_forever()
        """

    /// Each of these files makes one example pass while it has the word `good`.
    private static let sources = [
        "dist/lib/reply.py": "def status(): return 200 if 'good' == 'g' + 'ood' else 500\n",
        "tools/helper.sh": "word=good\n", "data/.hidden/word": "good\n", "data/notes.md": "good\n",
        "pkg/kit.py": "word = 'good'\n", "bin/word": "#!/bin/sh\necho good\n",
    ]

    private func project() throws -> SampleSite {
        let site = try SampleSite(
            languages: "sh, console, python, http",
            settings: """
                  runners: {text: {command: 'sh tools/run.sh {file}'}}
                  toolchains: {python: {paths: [pkg]}, sh: {paths: [bin]}}
                services:
                  api: {command: python3 -B dist/server.py, hosts: [api.example.com]}
                """, "",
            Self.sources.merging([
                "dist/server.py": Self.server, ".gitignore": "dist\n",
                "tools/run.sh": #". "$(dirname "$0")/helper.sh"; test "$word" = good"#,
            ]) { $1 })
        let root = site.folder.root
        chmod((root / "bin/word").string, 0o755)
        let page = [
            fence("http", "GET https://api.example.com/"), fence("text", "a"), fence("sh", "word | grep -q good"),
            fence("sh", "grep -q good \(root)/data/.hidden/*"),
            fence("python", "import kit\nassert kit.word == 'good'"),
            fence("python", "assert 'good' in open('\(root)/data/notes.md').read()"),
            fence("console", "$ ls \(root)/data\nnotes.md"),
        ]
        try site.folder.write("content/index.md", page.joined())
        return site
    }

    @Test(arguments: 0..<4) func aCachedRunAgreesWithAFreshOneAfterAnyEdit(seed: UInt64) throws {
        var random = SeededRandom(seed: seed)
        let site = try project()
        let first = try site.verify()
        #expect(first.ids == [], "\(first.summary)")
        #expect(try site.verify().verdicts.allSatisfy(\.isCached))
        for _ in 0..<4 {
            let (name, text) = random.pick(Self.sources.sorted { $0.key < $1.key })
            let path = site.folder.root / name
            let edit = random.pick(["same size", "same size", "remove", "rename", "add", "mend"])
            switch edit {
            case "same size": try site.folder.write(name, text.replacing("good", with: "evil"))
            case "remove": unlink(path.string)
            case "rename": rename(path.string, path.string + "2")
            case "add": try site.folder.write("data/new", "")
            default: try site.folder.write(name, text)
            }
            let cached = try site.verify()
            #expect(try cached.statuses == site.verify { $0.running.usesCache = false }.statuses, "\(edit): \(name)")
        }
    }

    @Test(arguments: [
        ("content/other.md", true), (".git/index", true), ("a/__pycache__/b.pyc", true), ("src/a.c", false),
        ("content/_a.txt", false),
    ]) func onlyPagesAndByproductsAreLeftOut(file: String, isCached: Bool) throws {
        let site = try SampleSite(languages: "sh", fence("sh", "true"), [file: "One"])
        _ = try site.verify()
        try site.folder.write(file, "Two")
        #expect(try site.verify().verdicts[0].isCached == isCached)
    }

    @Test func inputsAskForLess() throws {
        let site = try SampleSite(languages: "sh", settings: "  toolchains: {sh: {inputs: []}}", fence("sh", "true"))
        _ = try site.verify()
        try site.folder.write("src/a.c", "")
        #expect(try site.verify().verdicts[0].isCached)
    }

    @Test func whatARunWroteDoesNotCount() throws {
        let site = try SampleSite(languages: "sh", "")
        try site.folder.write("content/index.md", fence("sh", "echo $$ >> \(site.folder.root)/history"))
        _ = try site.verify()
        #expect(try site.verify().verdicts[0].isCached)
        try site.folder.write("history", "edited")
        #expect(try !site.verify().verdicts[0].isCached)
    }

    @Test func aProjectPastTheLimitIsNotCached() throws {
        let site = try SampleSite(languages: "sh", fence("sh", "true"), ["large": ""])
        #expect(truncate((site.folder.root / "large").string, 2 << 30) == 0)
        _ = try site.verify()
        let again = try site.verify()
        #expect(!again.verdicts[0].isCached && again.diagnostics.first?.hint?.contains("'inputs'") == true)
    }

    @Test(arguments: ["[-I, lib]", "[-Ilib]", "[-I./lib]", "[-Xcc, '-fmodule-map-file=lib/module.modulemap']"])
    func aPathCountsHoweverItsFlagIsWritten(flags: String) throws {
        let site = try SampleSite(
            settings: "  toolchains: {swift: {flags: \(flags)}}", fence("swift no_run", "_ = 1"),
            ["lib/module.modulemap": "module A {}"])
        _ = try site.verify()
        #expect(try site.verify().verdicts[0].isCached)
        try site.folder.write("lib/module.modulemap", "module B {}")
        #expect(try !site.verify().verdicts[0].isCached)
    }
}
