import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Testing

@Suite struct TestCommandTests {
    private let manifest = """
        // swift-tools-version:6.0
        import PackageDescription
        let package = Package(name: "Kit", products: [.library(name: "Kit", targets: ["my-kit"])], targets: [.target(name: "my-kit")])
        """

    private func source(one: String, lines: [String], result: Int = 1) -> String {
        let comment =
            ["A number.", "", "    number() // \(one)", "    for n in 1...2 { print(n) }", "    // Prints:"]
            + lines.map { "    // " + $0 }
        return
            (comment.map { "/// " + $0 } + [
                "public func number() -> Int { \(result) }", "/**", " * ```",
                " * number() + 1 // \(one == "1" ? 2 : 7)", " * ```", " */", "public let other = 0",
                "///     missing()", "func hidden() {}", "",
            ])
            .joined(separator: "\r\n")
    }

    @Test func aPackagesDocCommentsAreCheckedAndUpdated() throws {
        let file = "Sources/my-kit/Kit.swift"
        let package = try TemporarySite(
            settings: nil,
            [
                "Package.swift": manifest, file: source(one: "5", lines: ["3", "2", "1"]), "Examples/Package.swift": "",
                "Examples/README.md": fence("swift", "missing()"),
            ])
        let run = try package.docgen("test --update --no-sandbox --strict")
        #expect(run.code == 0 && run.out.contains("2 examples passed"), "\(run.err)")
        #expect(try package.read(file) == source(one: "1", lines: ["1", "2"]))

        // The update moved the code up a line, so this run builds the package again.
        #expect(try package.docgen("test --no-sandbox").code == 0)
        // With no compiled module, SwiftPM would have to make one again.
        let modules = package.root / ".build/docgen-imports/.build/debug/Modules"
        try package.write(file, source(one: "1", lines: ["1", "2"]).replacing("A number.", with: "One."))
        Files.removeTree(modules)
        #expect(try package.docgen("test --no-sandbox").out.contains("(2 from the cache)"))
        #expect(Files.status(of: modules) == nil)

        try package.write(file, source(one: "1", lines: ["1", "2"], result: 0).replacing("{ 0 }", with: "{ missing }"))
        let broken = try package.docgen("test --no-sandbox")
        #expect(
            broken.code == 2 && broken.err.lines.count { $0.hasPrefix(file) && $0.contains("does not build") } == 1,
            "\(broken.err)")
    }

    @Test func aRunnerForSwiftGetsOnlyThePublicDocComments() throws {
        let package = try TemporarySite(
            settings: "examples: {runners: {swift: {command: 'seq 2 #{file}'}}}",
            [
                "Package.swift": manifest, "Sources/my-kit/Kit.swift": source(one: "1", lines: ["1", "2"]),
                "content/index.md": "",
            ])
        let run = try package.docgen("test --no-sandbox")
        #expect(run.code == 0 && run.out.contains("2 examples passed"), "\(run.out)\(run.err)")
    }

    @Test func theBaselineChangesOnlyForWhatWasChecked() throws {
        let folder = try TemporarySite(
            settings: nil,
            ["a b.md": fence("swift", "one()") + fence("swift", "two()"), "c.md": fence("swift", "three()")])
        #expect(try folder.docgen("test . --no-sandbox --accept").code == 0)
        let all = try folder.read("docgen-baseline.txt").lines
        #expect(all.count == 4 && all[1].hasPrefix("a b.md "))
        try folder.write("docgen-baseline.txt", (all + ["# Ours."]).map { $0 + "\r\n" }.joined())
        try folder.write("a b.md", fence("swift", "two()"))
        #expect(try folder.docgen("test . --no-sandbox --strict --shard 1/2").code == 0)
        #expect(try folder.docgen("test 'a b.md' --no-sandbox --accept").code == 0)
        let rest = try folder.read("docgen-baseline.txt").lines
        #expect(rest.count == 4 && rest.last == "# Ours.\r" && rest.allSatisfy { $0.utf8.last == 0x0D })

        try folder.write("docgen-baseline.txt", "<<<<<<< HEAD\n")
        let damaged = try folder.docgen("test . --no-sandbox")
        #expect(damaged.code == 2 && damaged.err.hasPrefix("docgen-baseline.txt:1: error"))
    }

    @Test func aKnownFailureIsNotRunAgainUntilItIsAccepted() throws {
        let folder = try TemporarySite(settings: nil, ["docgen.yml": "title: T\n" + shellOn])
        try folder.write("content/a.md", fence("sh", "echo >> '\(folder.root)/runs'\nexit 1"))
        let counts = try ["", "--accept", "", "", "--accept"].map { option in
            _ = try folder.docgen("test content --no-sandbox \(option)")
            return try folder.read("runs").utf8.count
        }
        #expect(counts == [1, 2, 3, 3, 4])
    }

    @Test func withNoSandboxItNamesTheWayOut() throws {
        let run = try TemporarySite(settings: nil, ["a.md": fence("swift", "print(1)")]).docgen(
            "test a.md", after: "export DOCGEN_SANDBOX=none")
        #expect(run.code == 2 && run.err.contains("--no-sandbox"))
    }
}
