import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Testing

/// A site means the same, whichever editor saved it and whoever typed it.
@Suite struct SavedSiteTests {
    private static let files = [
        "docgen.yml": "title: Bäckerei\nexamples:\n  languages: [sh]\n",
        "content/_vectors/loaves.yml": "cases:\n  - {id: rye, kind: Süß, label: Süßbrot}\n",
        "content/index.md": """
        ---
        order: 1
        ---
        ```sh vectors=loaves call="name $kind" expect=label
        # snippet.hide
        ending=brot
        # snippet.show
        name() { echo $1$ending; }; name Weiß
        ```

        ```output
        Weißbrot
        ```

        """,
    ]

    private func expectAPass(_ site: SampleSite, sourceLocation: SourceLocation = #_sourceLocation) throws {
        let result = try site.verify()
        #expect(result.ids == [], "\(result.summary)", sourceLocation: sourceLocation)
        #expect(result.verdicts.map(\.level) == [.vectors], sourceLocation: sourceLocation)
        let page = try #require(result.site.pages.first)
        #expect(page.firstLine == 4 && page.listings[0].code.shownLines.count == 1, sourceLocation: sourceLocation)
    }

    @Test(
        arguments: [
            (Array("\u{FEFF}".utf8), { Array($0.utf8) }),
            ([0xFF, 0xFE], { $0.utf16.flatMap { [UInt8($0 & 0xFF), UInt8($0 >> 8)] } }),
        ] as [([UInt8], @Sendable (String) -> [UInt8])])
    func everyKindOfFileMayComeFromWindows(mark: [UInt8], encode: @Sendable (String) -> [UInt8]) throws {
        let site = try SampleSite("")
        for (name, text) in Self.files {
            try site.folder.write(name, bytes: mark + encode(text.replacing("\n", with: "\r\n")))
        }
        try expectAPass(site)
    }

    @Test(arguments: [
        ("```sh ", "```  Sh   "), ("```output", "``` OUTPUT  "), ("```", "~~~~"), ("\"", "'"), ("---\n", "--- \n"),
        ("# snippet", "  #snippet"), ("brot\n```\n", "brot\n```"),
    ])
    func smallDifferencesInTypingChangeNothing(old: String, new: String) throws {
        try expectAPass(SampleSite("", Self.files.mapValues { $0.replacing(old, with: new) }))
    }

    @Test func yamlFilesMayHaveTheLongerExtension() throws {
        let renamed = Self.files.map { ($0.key.replacing(".yml", with: ".yaml"), $0.value) }
        let site = try SampleSite("", Dictionary(uniqueKeysWithValues: renamed))
        Files.removeTree(site.folder.root / "docgen.yml")
        try expectAPass(site)
    }

    @Test func anUpdateKeepsThePermissionsOfAPage() throws {
        let site = try SampleSite(languages: "sh", fence("sh", "echo today") + fence("output", "yesterday"))
        let page = site.folder.root / "content/index.md"
        #expect(chmod(page.string, 0o604) == 0)
        #expect(try site.update().updatedFiles == [page])
        var status = stat()
        #expect(stat(page.string, &status) == 0 && status.st_mode & 0o777 == 0o604)
    }

    @Test func aPageOverTheLimitIsRefused() throws {
        let site = try SampleSite(String(repeating: "x", count: 4 << 20 + 1))
        let result = try site.verify()
        #expect(result.ids == [.limitExceeded] && result.summary.contains("4 MiB"))
    }
}
