import DocgenDiagnostics
import DocgenPlatform
import DocgenPublishing
import DocgenTestSupport
import DocgenText
import Testing

private let manifest = ".docgen-manifest"

extension TemporarySite {
    fileprivate func staged(_ files: [OutputFile], scratch: Path? = nil, overwrites: Bool = false) throws -> Publication
    {
        let folder = try OutputFolder(root / "public", content: root / "content", reserved: [])
        let publication = Publication(to: folder, scratch: scratch ?? root / ".docgen", overwrites: overwrites)
        _ = files.parallelMap(jobs: 3) { publication.stage($0) }
        return publication
    }

    @discardableResult fileprivate func publish(_ files: [String: String], scratch: Path? = nil) throws -> [Int] {
        let changes = try staged(files.map { file($0.key, $0.value) }, scratch: scratch).commit()
        return [changes.written, changes.removed]
    }

    fileprivate var published: [String: String] {
        get throws { try snapshot("public").filter { $0.key != manifest } }
    }
}

private func file(_ address: String, _ text: String) -> OutputFile {
    OutputFile(address: address, content: .bytes(Array(text.utf8)))
}

@Suite struct PublicationTests {
    @Test func nothingChangesBeforeTheCommit() throws {
        let site = try TemporarySite()
        let publication = try site.staged([file("a/b.html", "b")])
        #expect(Files.status(of: site.root / "public") == nil)
        publication.discard()
        #expect(throws: Diagnostic.self) { try publication.commit() }
        #expect(try site.snapshot(".docgen").isEmpty && Files.status(of: site.root / "public") == nil)
    }

    @Test func onlyFilesThatDifferAreTouched() throws {
        let site = try TemporarySite()
        #expect(try site.publish(["a": "1", "b/c": "2", "empty": ""]) == [3, 0])
        let stamps = { ["a", "empty", manifest].map { Files.status(of: site.root / "public" / $0) } }
        let before = stamps()
        #expect(try site.publish(["a": "1", "b/c": "2", "empty": ""]) == [0, 0])
        #expect(stamps() == before)
        #expect(try site.publish(["a": "1", "b/c": "3", "empty": ""]) == [1, 0])
        #expect(stamps().prefix(2) == before.prefix(2))
    }

    @Test func aLargeAssetIsComparedToItsLastByte() throws {
        let text = String(repeating: "x", count: 300_000)
        let site = try TemporarySite(["video": text + "a"])
        let asset = [OutputFile(address: "video", content: .copy(site.root / "video"))]
        #expect(try site.staged(asset).commit().written == 1)
        #expect(try site.staged(asset).commit().written == 0)
        try site.write("video", text + "b")
        #expect(try site.staged(asset).commit().written == 1)
        #expect(try site.published == ["video": text + "b"])
    }

    @Test func staleFilesAndTheirFoldersGoAndOthersStay() throws {
        let site = try TemporarySite(["public/CNAME": "host", "public/kept/mine": "m"])
        try site.publish(["index": "i", "old/deep/page": "p", "kept/page": "k"])
        Files.removeTree(site.root / ".docgen")
        #expect(try site.publish(["index": "i"]) == [0, 2])
        #expect(try site.published == ["index": "i", "CNAME": "host", "kept/mine": "m"])
    }

    @Test func aConcealedFileThatIsGoneIsForgotten() throws {
        let site = try TemporarySite()
        _ = try site.staged([file("a", "1"), file("b", "1")]).commit(concealingAddresses: true)
        Files.removeTree(site.root / "public/b")
        _ = try site.staged([file("a", "1")]).commit(concealingAddresses: true)
        try site.write("public/b", "mine")
        _ = try site.staged([file("a", "2")]).commit(concealingAddresses: true)
        #expect(try site.published == ["a": "2", "b": "mine"])
    }

    @Test func anySeriesOfSitesEndsAsAFreshBuildWould() throws {
        let names = ["a", "a/b", "a/b/c", "a/d", "x\ny", "x\\ny", "x\r", "50% \"é\" #?", "-", " ", "認/可", "..."]
        var random = SeededRandom(seed: 5)
        let site = try TemporarySite()
        for _ in 0..<100 {
            let chosen = names.filter { _ in Bool.random(using: &random) }
            let leaves = chosen.filter { name in !chosen.contains { $0.hasPrefix(name + "/") } }
            let files = Dictionary(uniqueKeysWithValues: leaves.map { ($0, random.pick(["1", "2"])) })
            let conceals = Bool.random(using: &random)
            _ = try site.staged(files.map(file)).commit(concealingAddresses: conceals)
            #expect(try site.published == files)
            if conceals {
                #expect(try site.read("public/" + manifest).lines.dropFirst().allSatisfy { $0.hasPrefix("/") })
            }
        }
    }

    #if os(Linux)
        @Test func twoSpellingsOfOneLetterAreTwoNames() throws {
            let site = try TemporarySite()
            try site.publish(["e\u{301}": "1"])
            #expect(try site.publish(["\u{E9}": "1"]) == [1, 1])
        }

        @Test(.enabled(if: access("/dev/shm", W_OK) == 0))
        func theOutputMayBeOnAnotherFileSystem() throws {
            let (site, scratch) = (try TemporarySite(), Path("/dev/shm/docgen-test-\(UUID().uuidString)"))
            defer { Files.removeTree(scratch) }
            try site.publish(["a/b": "1", "c": "2"], scratch: scratch)
            try site.publish(["a/b": "3", "d/e": "4"], scratch: scratch)
            #expect(try site.published == ["a/b": "3", "d/e": "4"])
        }
    #endif

    @Test(arguments: ["../kept", "a/../../kept", "link/kept", "link/empty/x", "/kept", ".git/HEAD", "", ".", "ke\0pt"])
    func aChangedManifestRemovesNothingThatIsNotOurs(entry: String) throws {
        let site = try TemporarySite(["kept": "mine", "public/.git/HEAD": "ref", "public/ke": "mine"])
        try Files.makeFolder(site.root / "empty")
        try site.link("public/link", to: "..")
        try site.publish(["index": "i"])
        let before = try site.snapshot("")
        try site.write("public/" + manifest, try site.read("public/" + manifest) + entry + "\n")
        try site.publish(["index": "i"])
        let name = "public/" + manifest
        #expect(try site.snapshot("").filter { $0.key != name } == before.filter { $0.key != name })
    }

    @Test(arguments: ["docgen manifest 2\nmine\n", "mine\n", "docgen manifest 1\nmine", "\u{FF}"])
    func aManifestThatCannotBeReadListsNothing(text: String) throws {
        let site = try TemporarySite(["public/mine": "m", "public/" + manifest: text])
        try site.publish(["index": "i"])
        #expect(try site.published == ["index": "i", "mine": "m"])
    }

    @Test(arguments: ["", "docgen manifest 1\nindex\na/ol", "<<<<<<< HEAD\n", "docgen manifest 1\n\0\0\n"])
    func aDamagedManifestNamesWhatMayBeStale(text: String) throws {
        let site = try TemporarySite(["public/CNAME": "", "public/.git/HEAD": ""])
        try site.publish(["index": "i", "a/old.html": "o"])
        #expect(try site.staged([file("index", "i")]).diagnostics.isEmpty)
        try site.write("public/" + manifest, text)
        let problems = try site.staged([file("index", "i")]).diagnostics
        #expect(problems.map(\.severity) == [.warning] && problems.map(\.details) == [["a/old.html", "CNAME"]])
    }

    @Test func aManifestWithWindowsLineEndsIsRead() throws {
        let site = try TemporarySite(["public/old": "o", "public/" + manifest: "docgen manifest 1\r\nold\r\n"])
        #expect(try site.publish(["index": "i"]) == [1, 1])
    }

    @Test func filesOfTheUsersAreNamedAndKeptUntilTheyMayGo() throws {
        let site = try TemporarySite(["outside": "mine"])
        try site.publish(["own": "1", "linked": "1"])
        for (name, text) in ["a/b": "mine", "c": "mine", "same": "2"] { try site.write("public/" + name, text) }
        Files.removeTree(site.root / "public/linked")
        try site.link("public/linked", to: "../outside")
        let before = try site.snapshot("public")
        let files = ["own": "2", "a/b": "2", "c": "2", "same": "2", "linked": "2", "new": "2"]
        let error = #expect(throws: Diagnostic.self) { try site.publish(files) }
        #expect(error?.details == ["a/b", "c", "linked"] && error?.fault == .setup)
        #expect(try site.snapshot("public") == before)
        _ = try site.staged(files.map(file), overwrites: true).commit()
        #expect(try site.published == files && site.read("outside") == "mine")
        #expect(try site.publish(files.mapValues { _ in "3" }) == [6, 0])
    }

    @Test func aFolderWithADamagedManifestIsStillDocgens() throws {
        let site = try TemporarySite(["public/index": "old", "public/" + manifest: "<<<<<<< HEAD\n"])
        try site.write("public/same", "s")
        let problems = try site.staged([file("index", "new"), file("same", "s"), file("added", "a")]).diagnostics
        #expect(problems.map(\.severity) == [.warning] && problems.map(\.details) == [["index"]])
        #expect(try site.publish(["index": "new"]) == [1, 0])
    }

    @Test func aMissingManifestNamesWhatMayBeStale() throws {
        let site = try TemporarySite(["public/index": "i", "public/old.html": "o"])
        #expect(try site.staged([file("index", "new")], overwrites: true).diagnostics.map(\.details) == [["old.html"]])
        #expect(try site.staged([file("index", "i")]).diagnostics.map(\.details) == [["old.html"]])
        #expect(try site.staged([file("other", "o")]).diagnostics.isEmpty)
    }

    @Test func aMarkerOfTheUsersServesAsWellAsDocgens() throws {
        let site = try TemporarySite(["public/.nojekyll": "\n"])
        _ = try site.staged([OutputFile(address: ".nojekyll", content: .bytes([]), isMarker: true)]).commit()
        try site.publish(["index": "i"])
        #expect(try site.published == [".nojekyll": "\n", "index": "i"])
    }

    @Test func aLinkIsReplacedAndNeverWrittenThrough() throws {
        let site = try TemporarySite(["outside": "mine"])
        try site.link("public/index", to: "../outside")
        try site.link("public/" + manifest, to: "../outside")
        try site.publish(["index": "mine"])
        #expect(try site.published == ["index": "mine"] && site.read("outside") == "mine")
    }

    @Test(arguments: ["link/page", "file/page", "folder"])
    func whatIsInTheWayStopsTheWholeCommit(address: String) throws {
        let site = try TemporarySite(["public/file": "f", "public/folder/mine": "m", "outside/page": "new"])
        try site.link("public/link", to: "../outside")
        try site.publish(["a": "old"])
        let before = try site.snapshot("")
        let error = #expect(throws: Diagnostic.self) { try site.publish(["a": "new", address: "new"]) }
        #expect(error?.fault == .setup && error?.message.contains("in the way") == true)
        #expect(try site.snapshot("") == before)
    }

    @Test func whatAKilledBuildLeftIsCleared() throws {
        let site = try TemporarySite([
            ".docgen/staging/half": "h", "public/.docgen-staging/half": "h", "public/moved/in": "m",
            "public/index": "i",
            "public/" + manifest: "docgen manifest 1\nemptied/page\nindex\nmoved/in\nnever/moved\n",
        ])
        try Files.makeFolder(site.root / "public/emptied")
        try site.publish(["index": "i"])
        #expect(try site.snapshot("public") == ["index": "i", manifest: "docgen manifest 1\nindex\n"])
        #expect(try site.snapshot(".docgen").isEmpty)
    }

    @Test(arguments: [".docgen", ".docgen/staging"])
    func aFileInPlaceOfTheScratchFolderIsNoObstacle(name: String) throws {
        let site = try TemporarySite([name: "damage"])
        try site.publish(["a/b": "1"])
        #expect(try site.published == ["a/b": "1"])
    }

    @Test(arguments: [manifest, ".docgen-staging/a", "../a"])
    func aSiteCannotTakeAReservedName(address: String) throws {
        let site = try TemporarySite()
        #expect(throws: Diagnostic.self) { try site.publish([address: "x"]) }
        #expect(Files.status(of: site.root / "public") == nil)
    }
}

@Suite struct OutputFolderTests {
    private func refusal(of output: String) throws -> String? {
        let site = try TemporarySite([
            "content/guide/deep/a.md": "", "content/out/a.md": "", "content/out/" + manifest: "",
        ])
        try site.link("alias", to: "content")
        try site.link("dangling", to: "nowhere")
        do {
            _ = try OutputFolder(
                Path(output, from: site.root), content: site.root / "content", reserved: [site.root / "static"])
            return nil
        } catch {
            return error.message.cut(at: ": ")?.after
        }
    }

    @Test(arguments: [
        ("content", "it is the content folder"), ("alias", "it is the content folder"), (".", "it holds the content"),
        ("/", "it holds the content"), ("alias/guide", "it holds pages of the content"),
        ("static/site", "it overlaps the site's static/"), ("docgen.yml/below", "'docgen.yml' is not a folder"),
        ("dangling", "'dangling' is a symbolic link that leads nowhere"),
        (".git", "it belongs to git"), ("other/.git/hooks/new", "it belongs to git"),
        ("public", nil), ("content-old", nil), ("content/new", nil), ("content/out", nil),
    ])
    func sourcesAreNeverTheOutput(output: String, reason: String?) throws {
        #expect(try refusal(of: output) == reason)
    }
}
