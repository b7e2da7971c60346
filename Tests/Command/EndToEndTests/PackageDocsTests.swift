import DocgenTestSupport
import DocgenText
import Testing

/// `docgen test` on all that a package documents. Building a package is slow, so each test asks much of one.
@Suite struct PackageDocsTests {
    private static let manifest = """
        // swift-tools-version:6.0
        import PackageDescription
        let package = Package(
            name: "Lights", products: [.library(name: "Lamps", targets: ["Lamps", "All"])],
            targets: [.target(name: "Lamps", dependencies: ["Bulbs"]), .target(name: "Bulbs"), .target(name: "All", dependencies: ["Lamps"])])
        """
    private static let lamp = """
        @_exported import Bulbs
        public struct Lamp {
            public init() {}
            /// - Parameters:
            ///   - level: How bright.
            ///   - speed: How fast.
            public func dim(to level: Int) {}
        }
        public struct Switch { public func flip() {} }
        """

    private func package(_ files: [String: String]) throws -> TemporarySite {
        let sources = [
            "Package.swift": Self.manifest, "Sources/Lamps/Lamp.swift": Self.lamp,
            "Sources/Bulbs/Bulb.swift": "public let watts = 5",
            "Sources/All/All.swift": "import Lamps\npublic typealias Lamp = Lamps.Lamp",
        ]
        return try TemporarySite(settings: nil, sources.merging(files) { $1 })
    }

    private func errorPlaces(_ run: Run) -> [String] {
        run.err.lines.filter { $0.contains(": error: ") }.map { $0.components(":").prefix(2).joined(separator: ":") }
            .sorted()
    }

    @Test func everyKindOfDocumentIsRead() throws {
        let more = """
            ///     watts // 6
            extension Lamp: @unchecked Sendable {}
            ///     watts // 7
            infix operator <+>
            /// ```swift
            /// print(watts)
            // a note to a linter
            /// // Prints "8"
            /// ```
            // another
            public let lit = true
            #if os(WASI)
            extension Lamp {
                ///     Lamp().blink()
                public func blink() {}
            }
            #endif
            \t/**
            \t Prose.

            \t     watts // 9
            \t */
            \tpublic let dark = false
            ///     hidden()
            extension Lamp { func hidden() {} }
            """
        let plist = "<plist><dict><key>CDDefaultCodeListingLanguage</key><string>swift</string></dict></plist>"
        let package = try package([
            "Sources/Lamps/More.swift": more, "Sources/Bulbs/Bulb.swift": "///     watts // 4\npublic let watts = 5",
            "Snippets/Count.swift": "import Lamps\nprint(watts) // 3\n", "Guide.docc/Info.plist": plist,
            "Guide.docc/Guide.md": fence("", "let n = watts // 2")
                + fence("swift, highlight=[1, 2], wrap=80, nocopy", "Lamp().blink()"),
            "README.md": fence(
                "swift", ".product(name: \"Lamp\", package: \"lights\"),\n.product(name: \"A\", package: \"b\"),")
                + fence("swift", "let a: Lamp = Lamp()"),
            "Tests/Fixtures/a.md": fence("swift", "("),
        ])
        try package.link("Tests/link", to: "nowhere")
        let run = try package.docgen("test --no-sandbox --strict")
        let expected =
            ["Guide.docc/Guide.md:2", "README.md:2", "Snippets/Count.swift:2", "Sources/Bulbs/Bulb.swift:1"]
            + [1, 21, 3, 8].map { "Sources/Lamps/More.swift:\($0)" }
        #expect(errorPlaces(run) == expected, "\(run.err)")
        #expect(run.out.contains("2 examples passed, 8 failed, 1 skipped"), "\(run.out)")
        #expect(run.err.lines.filter { $0.contains(": note: ") }.map { $0.components(":")[1] } == ["6"])

        try package.docgen("test --no-sandbox --update Snippets")
        #expect(try package.read("Snippets/Count.swift") == "import Lamps\nprint(watts) // 5\n")
    }

    @Test func aGuessIsRecordedAndSurvivesARename() throws {
        let lamps = (1...3).map { fence("swift", "lamp.dim(to: \($0))") }
        let switches = ["route", "reset", "flip"].map { fence("swift", "networkSwitch.\($0)()") }
        let package = try package(["README.md": (lamps + switches).joined()])
        #expect(try package.docgen("test --no-sandbox --accept-names").code == 0)
        #expect(
            try package.read("docgen-baseline.txt").lines.dropFirst() == [
                "README.md stand-in lamp: Lamp", "README.md stand-in networkSwitch",
            ])

        try package.write("Sources/Lamps/Lamp.swift", Self.lamp.replacing("dim(to", with: "dim(by"))
        let relabelled = try package.docgen("test --no-sandbox")
        #expect(errorPlaces(relabelled) == ["README.md:10", "README.md:2", "README.md:6"], "\(relabelled.err)")
        #expect(
            relabelled.err.contains("assuming that 'lamp' has the type 'Lamp'") && relabelled.out.contains("3 mistakes")
        )
        #expect(relabelled.err.lines.count { $0.contains("hint: if") } == 1)

        try package.write("docgen-baseline.txt", "README.md stand-in lamp: Lantern\nREADME.md stand-in networkSwitch")
        #expect(errorPlaces(try package.docgen("test --no-sandbox")).count == 3)
    }

    @Test func checkReadsEveryCatalog() throws {
        let pages = ["A", "B/Docs"].map { ("Sources/\($0)/Guide.docc/a.md", "# A\n\n" + fence("swift", "func (")) }
        let run = try TemporarySite(settings: nil, Dictionary(uniqueKeysWithValues: pages)).docgen("check --no-sandbox")
        #expect(run.out.contains("2 failed"), "\(run.out)")
    }
}
