import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Testing

@Suite struct IgnoredFileTests {
    private let files = [
        ".gitignore": "*.sql\nchart.svg\ngenerated.md\n/private/\nshortcut.txt\n", "content/index.md": "![](chart.svg)",
        "content/chart.svg": "", "content/dump.sql": "", "content/plain.txt": "", "content/generated.md": "",
        "static/seed.sql": "", "private/notes.txt": "",
    ]

    private func published(by site: TemporarySite) -> [String] {
        ["chart.svg", "dump.sql", "generated.html", "notes.txt", "plain.txt", "seed.sql", "shortcut.txt"].filter {
            site.has("public/" + $0)
        }
    }

    @Test func whatGitIgnoresNeedsALinkAlsoBehindASymbolicLink() throws {
        let site = try TemporarySite(files)
        try site.link("content/notes.txt", to: "../private/notes.txt")
        try site.link("content/shortcut.txt", to: "plain.txt")
        let run = try site.docgen("build --strict", after: "git init -q; export GIT_DIR=elsewhere")
        #expect(run.code == 0 && run.err.contains("content/dump.sql: git ignores it"))
        #expect(run.err.contains("publishes 1 page that git ignores") && run.err.contains("content/generated.md"))
        #expect(published(by: site) == ["chart.svg", "generated.html", "plain.txt", "seed.sql"])
    }

    @Test(arguments: ["echo 'gitdir: gone' > .git", "git init -q; PATH=/nowhere"])
    func whenGitCannotAnswerEveryFileNeedsALink(setup: String) throws {
        let site = try TemporarySite(files)
        let run = try site.docgen("build", after: setup)
        #expect(run.code == 0 && run.err.contains("warning") && run.err.contains("git could not say"))
        #expect(published(by: site) == ["chart.svg", "generated.html", "seed.sql"])
    }

    @Test func aReportAmongThePagesIsNotPublished() throws {
        let site = try TemporarySite(["content/index.md": ""])
        #expect(try site.docgen("build --report content/out.json").code == 0 && !site.has("public/out.json"))
    }
}
