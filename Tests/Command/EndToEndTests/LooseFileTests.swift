import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Testing

/// Markdown files that belong to no site.
@Suite struct LooseFileTests {
    @Test func testInfersWhatAnExampleNeedsAndCheckDoesNot() throws {
        let page = fence("swift", "var cups = 1\ncups *= 6") + fence("swift", "print(cups)")
        let folder = try TemporarySite(settings: nil, ["a.md": page])
        #expect(try folder.report(of: "check a.md --no-sandbox").statuses == ["passed", "failed"])
        let last = try #require(folder.report(of: "test a.md --no-sandbox").examples.last)
        #expect(last.status == "passed" && last.stdout == "6\n")
        try folder.write("main.swift", #require(last.program))
        #expect(try Launch("swiftc main.swift && ./main", in: folder).wait().out == "6\n")
    }

    @Test func aBaselineExcusesOnlyItsOwnFailuresAndSaysWhenOneIsGone() throws {
        let known = fence("sh", "exit 11")
        let folder = try TemporarySite(settings: nil, ["a.md": known])
        let test = "test a.md --lang sh --no-sandbox"
        #expect(try folder.docgen(test + " --accept").code == 0)
        try folder.write("a.md", fence("sh", "exit 12") + known)
        #expect(try folder.report(of: test).statuses == ["failed", "skipped"])
        try folder.write("a.md", fence("sh", "exit 0"))
        let mended = try folder.report(of: test)
        #expect(mended.ok && mended.ids == ["stale-baseline"])
    }

    @Test func aPackagesReadmeImportsItAndOnlyItsBuildFolderIsWritten() throws {
        let files = [
            "Package.swift": """
            // swift-tools-version:6.0
            import PackageDescription
            let package = Package(name: "Tea", products: [.library(name: "Tea", targets: ["Tea"])], targets: [.target(name: "Tea")])
            """,
            "Sources/Tea/Tea.swift":
                "/// Steep it like this:\n///\n///     leaves -> water -> 3 min\npublic let minutes = 3\n",
            "README.md": "![](elsewhere.png)\n\n" + fence("swift", "import Tea\nprint(minutes)") + fence("output", "3"),
            "CHANGELOG.md": fence("swift", "print(seconds)"),
        ]
        let package = try TemporarySite(settings: nil, files)
        let checked = try package.report(of: "check README.md --no-sandbox")
        #expect(checked.ok && checked.examples.map(\.level) == ["output"])
        let tested = try package.report(of: "test --no-sandbox --strict")
        #expect(tested.ok && tested.examples.map(\.file) == ["README.md", "Sources/Tea/Tea.swift"])
        #expect(tested.statuses == ["passed", "skipped"])
        Files.removeTree(package.root / ".build")
        #expect(try package.snapshot("") == files)
    }
}
