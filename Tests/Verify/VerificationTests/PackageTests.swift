import DocgenPlatform
import DocgenTestSupport
import DocgenText
import DocgenVerification
import Testing

@Suite(.serialized) struct PackageTests {
    private func manifest(_ name: String, _ rest: String) -> String {
        """
        // swift-tools-version:5.9
        import PackageDescription
        let package = Package(name: "\(name)", products: [.library(name: "\(name)", targets: ["\(name)"])], \(rest))
        """
    }

    /// The package is in a folder named `docgen`, and has a C target in a local dependency.
    @Test(arguments: ["native", "swiftbuild"]) func examplesImportThePackage(buildSystem: String) throws {
        let site = try SampleSite(
            settings: "  package: docgen\n  toolchains: {swift: {command: tools/swiftc}}",
            fence("swift", "import Kit\nimport Core\nprint(answer(), core())") + fence("output", "42 42"),
            [
                "tools/swiftc": "#!/bin/sh\nexec swiftc \"$@\"",
                "tools/swift":
                    "#!/bin/sh\n[ $1 != build ] || set -- \"$@\" --build-system \(buildSystem)\nexec swift \"$@\"",
                "docgen/Package.swift": manifest(
                    "Kit",
                    #"dependencies: [.package(path: "../my core")], targets: [.target(name: "Kit", dependencies: [.product(name: "Core", package: "my core")])]"#
                ),
                "docgen/Sources/Kit/Kit.swift": "import Core\npublic func answer() -> Int32 { core() }",
                "my core/Package.swift": manifest("Core", #"targets: [.target(name: "Core")]"#),
                "my core/Sources/Core/include/core.h": "int core(void);",
                "my core/Sources/Core/core.c": "int core(void) { return 42; }",
            ])
        for tool in ["swiftc", "swift"] { chmod((site.folder.root / "tools" / tool).string, 0o755) }
        let first = try site.verify()
        #expect(first.statuses == [.passed], "\(first.summary)")
        #expect(try site.verify().verdicts[0].isCached)

        // The wrapper is not compiled again, so SwiftPM shows no command.
        try site.folder.write("my core/Sources/Core/core.c", "int core(void) { return 430; }")
        let changed = try site.verify()
        #expect(changed.summary.contains("+ 430 430"), "\(changed.summary)")

        try site.folder.write("docgen/Sources/Kit/Kit.swift", "\nlet broken: Int = \"\"")
        try site.folder.write("content/index.md", fence("swift compile_fail=convert", "import Kit"))
        let broken = try site.verify()
        #expect(broken.statuses == [.failed] && broken.ids == [.packageBroken])
        #expect(broken.summary.hasPrefix("Kit.swift:2: "), "\(broken.summary)")
    }
}
