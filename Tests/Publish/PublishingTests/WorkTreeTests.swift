import DocgenPlatform
import DocgenPublishing
import DocgenSettings
import DocgenTestSupport
import DocgenText
import Testing

extension TemporarySite {
    /// Makes a folder a repository.
    @discardableResult fileprivate func repository(_ folder: String = "") throws -> WorkTree {
        try Files.makeFolder(root / folder / ".git")
        let tree = try #require(WorkTree(at: root / folder))
        _ = try tree.run(["init", "-q"])
        return tree
    }

    fileprivate func ignored(among names: [String]) throws -> [String] {
        let tree = try #require(WorkTree(at: root))
        return try tree.ignored(among: names.map { root / $0 }).map { $0.relative(to: root) }.sorted()
    }

    fileprivate func touch(_ names: [String]) throws { for name in names { try write(name, "") } }
}

@Suite struct WorkTreeTests {
    @Test func aTrackedFileIsNotIgnoredWhateverThePatternsSay() throws {
        let site = try TemporarySite([".gitignore": "*.sql\n", "a [1]/.gitignore": "x*\n"])
        let names = ["a [1]/dump.sql", "a [1]/schema.sql", "a [1]/x\ny", "a [1]/é.png"]
        try site.touch(names)
        _ = try site.repository().run(["add", "-f", "a [1]/schema.sql"])
        #expect(try site.ignored(among: names) == ["a [1]/dump.sql", "a [1]/x\ny"])
    }

    @Test func aRepositoryInsideAnotherHasItsOwnRulesUnlessItIsIgnored() throws {
        let site = try TemporarySite([".gitignore": "vendor/\n*.png\n", "docs/.gitignore": "*.sql\n"])
        let names = ["docs/deep/a.png", "docs/deep/b.sql", "vendor/c.txt"]
        try site.touch(names)
        for folder in ["", "docs", "vendor"] { try site.repository(folder) }
        #expect(try site.ignored(among: names) == ["docs/deep/b.sql", "vendor/c.txt"])
        #expect(try site.ignored(among: Array(names.prefix(2))) == ["docs/deep/b.sql"])
    }

    @Test func aBrokenRepositoryGivesGitsOwnWords() throws {
        let site = try TemporarySite([".git": "gitdir: gone\n", "a.png": ""])
        let failure = #expect(throws: WorkTree.Failure.self) { try site.ignored(among: ["a.png"]) }
        #expect(failure?.reason.contains("gone") == true)
    }

    /// With `!`, MkDocs departs from git, so those patterns have cases of their own.
    @Test func ignorePatternsAgreeWithGit() throws {
        let folders = ["", "a/", "b/", "a/b/", "a/a/", "b/a b/", "ab/b/a/"]
        let names = folders.flatMap { folder in ["x.md", "a.md", "b.png", "#c", "a b.md", "c"].map { folder + $0 } }
        let site = try TemporarySite()
        try site.touch(names)
        try site.repository()
        let parts = ["a", "b", "*", "**", "*.md", "a*", "?", "[ab]", "[!a]*", "x.md", "\\#c", "#c", "a b", "c"]
        var random = SeededRandom(seed: 7)
        for _ in 0..<100 {
            let lines = (0..<random.pick([1, 2, 3])).map { _ in
                let path = (0..<random.pick([1, 1, 2, 3])).map { _ in random.pick(parts) }.joined(separator: "/")
                return random.pick(["", "/"]) + path + (path.hasSuffix("**") ? "" : random.pick(["", "/", "  "]))
            }
            try site.write(".gitignore", lines.joined(separator: "\n") + "\n")
            let excluded = names.filter(IgnorePatterns(lines).excludes).sorted()
            #expect(try site.ignored(among: names) == excluded, "\(lines)")
        }
    }

    @Test(arguments: [
        (["a/", "!a/x.md"], false), (["!a/x.md", "a/"], true), (["*.md", "!a/"], true), (["a/", "!a"], false),
        (["*", "!*.md"], false), (["a/**/"], true), (["\\!a"], false), (["/", "", "!"], false),
    ])
    func aLaterPatternBringsBackAFileAsInMkDocs(lines: [String], isExcluded: Bool) {
        #expect(IgnorePatterns(lines).excludes("a/x.md") == isExcluded)
    }
}
