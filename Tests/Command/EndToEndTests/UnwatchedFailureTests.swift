import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Testing

/// The linker's `--wrap` takes away the hook that Swift Testing has had since 6.3.
@Suite(.serialized) struct UnwatchedFailureTests {
    private static let settings = """
        examples:
          toolchains: {swift: {flags: [-Xlinker, --wrap=_swift_testing_installFallbackEventHandler]}}

        """

    @Test func everyCommandSaysThatTheExampleIsNotChecked() throws {
        let page =
            fence("swift", "import Testing\n#expect(1 == 2)")
            + fence("swift should_fail=Expectation", "import Testing\n#expect(1 == 2)")
            + fence("swift no_run", "import Testing\n#expect(1 == 2)")
        let site = try TemporarySite(settings: Self.settings, ["content/index.md": page])
        // The later commands find the first example in the cache.
        for command in ["check", "build", "mutate"] where command != "mutate" || !sandboxes.isEmpty {
            let run = try site.docgen(command)
            let places = run.err.lines.compactMap { $0.cut(at: ": warning: this example is not checked")?.before }
            #expect(places == ["content/index.md:3:1", "content/index.md:8:1"], "\(command): \(run.err)")
            #expect(run.out.contains("1 example passed, 2 skipped"), "\(command): \(run.out)")
        }
        #expect(try !site.read("public/index.html").contains("Runs without error"))
        #expect(try site.docgen("check --strict").code == 1)
    }

    @Test func anAssertionInThePackageCountsToo() throws {
        let manifest = """
            // swift-tools-version:6.0
            import PackageDescription
            let package = Package(name: "Kit", products: [.library(name: "Kit", targets: ["Kit"])], targets: [.target(name: "Kit")])
            """
        let source = "import Testing\n\n/// ```swift\n/// demand(false)\n/// ```\n"
        let package = try TemporarySite(
            settings: Self.settings + "  package: .\n",
            [
                "Package.swift": manifest, "content/index.md": "",
                "Sources/Kit/Kit.swift": source + "public func demand(_ fact: Bool) { #expect(fact) }\n",
            ])
        let run = try package.docgen("test --no-sandbox")
        #expect(run.err.contains("Kit.swift:3:1: warning: this example is not checked"), "\(run.err)")
        #expect(run.out.contains("0 examples passed, 1 skipped"), "\(run.out)")
    }
}
