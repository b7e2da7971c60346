import DocgenDiagnostics
import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Testing

@Suite struct UpdateTests {
    @Test func wildcardsThatStillHoldAreKept() throws {
        let code = fence("sh", "echo id=$$; echo new; seq 3; echo end")
        let site = try SampleSite(languages: "sh", code + fence("output", "id=[..]\nold\n1\n...\nend"))
        #expect(try site.verify().summary.contains("  id=[..]\n- old\n+ new\n  1"))
        #expect(try site.update().statuses == [.passed])
        #expect(try site.folder.read("content/index.md") == code + fence("output", "id=[..]\nnew\n1\n...\nend"))
    }

    static let faults: [String] = [
        fence("sh", "echo nope") + fence("output", "{{ vectors.upper.first.upper }}"),
        fence("sh", "echo half; false") + fence("output", "whole"),
        fence("sh", "printf '\\377'") + fence("output", "text"),
        fence("sh vectors=upper call=f expect=upper", "f() { :; }; echo new") + fence("output", "old"),
    ]

    @Test(arguments: faults)
    func aFaultIsNeverBlessed(page: String) throws {
        let site = try SampleSite(languages: "sh", page)
        #expect(try site.update().statuses == [.failed])
        #expect(try site.folder.read("content/index.md") == page)
    }

    @Test func placesAreThoseOfThePageAsItWasLeft() throws {
        let page = fence("sh", "seq 5; echo $$") + fence("output", "old") + fence("sh", "false")
        let result = try SampleSite(languages: "sh", page).update()
        #expect(result.statuses == [.passed, .failed] && result.verdicts.map(\.location.line) == [1, 14])
        #expect(result.diagnostics.map(\.location?.line) == [15])
    }

    @Test(.enabled(if: getuid() == 0, "only root can give a file away")) func aFileKeepsItsOwnerAndMode() throws {
        let site = try SampleSite(languages: "sh", fence("sh", "echo new") + fence("output", "old"))
        let path = site.folder.root / "content/index.md"
        #expect(chown(path.string, 1234, 5678) == 0 && chmod(path.string, 0o640) == 0)
        #expect(try site.update().updatedFiles == [path])
        var status = stat()
        #expect(stat(path.string, &status) == 0)
        #expect(status.st_uid == 1234 && status.st_gid == 5678 && status.st_mode & 0o777 == 0o640)
    }

    @Test func aStaleCopyFailsUntilItIsUpdated() throws {
        let site = try SampleSite(languages: "sh", fence("sh file=_a.sh", "old"), ["content/_a.sh": "true\n"])
        #expect(try site.verify().statuses == [.failed])
        _ = try site.update()
        #expect(try site.folder.read("content/index.md") == fence("sh file=_a.sh", "true"))
    }

    @Test(arguments: 0..<40) func anUpdateMendsOnlyItsFenceAndASecondChangesNothing(seed: UInt64) throws {
        var random = SeededRandom(seed: seed)
        let pieces = [
            "\\n", "\\n", "a", " ", "\\t", "\\140\\140\\140", "~~~~", "> ", "é", "...", "[..]", "\\173{ vectors.a }}",
            "}", "\\r", "\\033[1m",
        ]
        let (first, rest) = random.pick([
            ("", ""), ("> ", "> "), (">", ">"), ("- ", "  "), ("10. > ", "    > "), ("[^n]: ", "    "),
        ])
        let marker = random.pick(["```", "~~~"])
        let end = random.pick(["\n", "\r\n"])
        let encoding = random.pick(TextEncoding.allCases)
        let script = "printf -- 'x\(random.text(from: pieces, upTo: 10))'\n"
        let head = ["Title  ", "===", "A[^n]", "", "```sh file=_a.sh", "```", ""].map { $0 + end }.joined()
        let tail = end + "The end"
        let middle = [first + marker + "output", rest + "old", rest + marker].map { $0 + end }.joined()
        let site = try SampleSite(languages: "sh", "", ["content/_a.sh": script])
        let path = site.folder.root / "content/index.md"
        try Files.write(encoding.encode(Array((head + middle + tail).utf8)), to: path)

        #expect(try site.update().updatedFiles == [path], "\(script)")
        let text = try encoding.decode(Files.read(path), of: path)
        #expect(text.starts(with: head.utf8) && text.reversed().starts(with: tail.utf8.reversed()))
        let again = try site.update()
        #expect(again.updatedFiles.isEmpty && again.diagnostics.isEmpty, "\(String(bytes: text))\n\(again.summary)")
    }
}
