import DocgenCaching
import DocgenRunning
import DocgenTestSupport
import DocgenText
import Testing

/// Which edits to a package's comments keep its examples' passes.
@Suite struct PackageCommentTests {
    private func text(_ code: String, _ comments: SwiftComments) -> String {
        String(bytes: comments.applied(to: Array(code.utf8)))
    }

    @Test func commentsWithLinesOfTheirOwnAreTakenOut() {
        let code = "/// One.\r\n  /** Two\n */\n@inlinable func f() {} // Three.\n"
        #expect(text(code, .emptied) == "///\n/**\n\n@inlinable func f() {} // Three.\n")
        #expect(text(code, .removed) == "@inlinable func f() {} // Three.\n")
    }

    @Test(arguments: [
        "let s = \"\"\"\n/// text\n\"\"\"\n", "let r = #/\n// a\n/#\n", "/// Read by a macro.\n@Tool func f() {}\n",
        "// a\rlet b = 1\n", "/* a */ let b = 1\n", "// a\nfunc f() {\n",
    ])
    func whatMayBeMoreThanACommentStays(code: String) { #expect(text(code, .removed) == code) }

    @Test func takingCommentsOutLeavesTheLinesOfCode() {
        var random = SeededRandom(seed: 1)
        for _ in 0..<2000 {
            let code = random.text(from: ["//", "/*", "*/", "\n", "\n", " ", "a", "\"", "\r", "\"\"\""], upTo: 12)
            #expect(text(code, .emptied).utf8.count { $0 == .newline } == code.utf8.count { $0 == .newline }, "\(code)")
        }
    }

    /// The example imports nothing, so the package is never built.
    @Test(arguments: [
        ("", "/// New.\n/// Longer.\nlet a = 1\n", true), ("", "/// Old.\nlet a = 2\n", false),
        ("let url = 1", "/// New.\nlet a = 1\n", true), ("let url = 1", "/// New.\n/// Longer.\nlet a = 1\n", false),
        ("let line = #line", "/// New.\n/// Longer.\nlet a = 1\n", false),
        ("let plugins = 1", "/// New.\nlet a = 1\n", false),
    ])
    func aPassSurvivesOnlyAnEditThatCannotMatter(manifest: String, edited: String, isCached: Bool) throws {
        let start = "// swift-tools-version:5.9\nimport PackageDescription\nlet package = Package(name: \"Kit\")\n"
        let site = try SampleSite(
            settings: "  package: kit", fence("swift syntax_only", "let a = 1"),
            ["kit/Package.swift": start + manifest, "kit/Sources/Kit/Kit.swift": "/// Old.\nlet a = 1\n"])
        #expect(try site.verify().statuses == [.passed])
        try site.folder.write("kit/Sources/Kit/Kit.swift", edited)
        #expect(try site.verify().verdicts[0].isCached == isCached)
    }
}
