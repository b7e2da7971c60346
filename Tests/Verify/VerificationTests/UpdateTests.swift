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
        fence("sh", "echo oops >&2") + fence("output", "text"),
        fence("sh", "printf 'Error\\n    at f (main.js:3:9)\\n'") + fence("output", "text"),
        fence("console", "$ echo \"v$(cat VERSION)\"\nv1"), fence("console", "$ echo 2\n1  # yours may differ"),
        fence("console", "$ echo 2\n1\n\nNow stop it:\n$ true"), fence("pycon", ">>> None\n1"),
        fence("sh", "echo nope") + fence("output", "{{ vectors.upper.first.upper }}"),
        fence("sh", "echo half; false") + fence("output", "whole"),
        fence("sh", "printf '\\377'") + fence("output", "text"),
        fence("sh", "python3 -c '1 / 0' 2>&1 || true") + fence("output", "1"),
        fence("sh", "echo ...") + fence("output", "text"), fence("sh", "true") + fence("output", "...\nb"),
        fence("sh vectors=upper call=f expect=upper", "f() { :; }; echo new") + fence("output", "old"),
    ]

    @Test(arguments: faults)
    func aFaultIsNeverBlessed(page: String) throws {
        let site = try SampleSite(languages: "sh, console, pycon", page)
        #expect(try site.update().statuses == [.failed])
        #expect(try site.folder.read("content/index.md") == page)
    }

    @Test(arguments: [
        (fence("sh", "echo id $$ is new"), "output", "id [..] is old", "id [..] is new"),
        (
            fence("sh", "echo \"{\\\"id\\\": \\\"a$$-new\\\", \\\"n\\\": 2}\""), "json output",
            #"{"id": "a[..]-old", "n": 1}"#, #"{"id": "a[..]-new", "n": 2}"#
        ),
        (fence("sh", "echo \"in $PWD/a\""), "output", "old", "in [..]/a"),
        ("", "console", "$ echo new\nold\n# Next.\n$ true", "$ echo new\nnew\n# Next.\n$ true"),
    ]) func aChangedLineKeepsWhatStillHolds(code: String, info: String, old: String, new: String) throws {
        let site = try SampleSite(languages: "sh, console", code + fence(info, old))
        #expect(try site.update().ids == [])
        #expect(try site.folder.read("content/index.md") == code + fence(info, new))
    }

    @Test func anUpdateIsOfferedOnlyWhereItWouldBeMade() throws {
        let page = fence("console", "$ false") + fence("console", "$ echo new\nold")
        let hints = try SampleSite(languages: "console", page).verify().diagnostics.compactMap(\.hint)
        #expect(hints.count == 1 && hints[0].contains("cannot rewrite"))
    }

    @Test func outputThatChangesOnEachRunIsSaidToBeLeft() throws {
        let result = try SampleSite(languages: "sh", fence("sh", "echo $$") + fence("output", "old")).update()
        #expect(result.statuses == [.failed] && result.ids.contains(.updateFailed))
    }

    /// Each program prints the lines of a file outside the page, so that it can change while the page stays.
    @Test(arguments: 0..<30) func anUpdatedPagePassesAndStillCatchesOtherOutput(seed: UInt64) throws {
        var random = SeededRandom(seed: seed)
        let words = ["ant", "bee", "cat 1", "cat 2", "dog: {\"a\": 1}", "é", "> eel", "  fox"]
        let old = (0..<Int.random(in: 1...5, using: &random)).map { "\(random.pick(words)) #\($0)" }
        let shown = [old[0]] + old.dropFirst().map { random.pick([$0, $0, "...", String($0.dropLast(2)) + "[..]"]) }
        let new =
            ["first \(seed)"]
            + old.dropFirst().flatMap { random.pick([[$0], [$0], [], [random.pick(words)], [$0, "new"]]) }
        let site = try SampleSite(languages: "sh, console, pycon", "")
        let file = site.folder.root / "lines"
        let body = shown.joined(separator: "\n")
        let page = [
            fence("sh", "cat \(file)") + fence("output", body), fence("console", "$ cat \(file)\n" + body),
            fence("pycon", ">>> print(open('\(file)').read(), end='')\n" + old.joined(separator: "\n")),
        ][Int(seed % 3)]
        try site.folder.write("content/index.md", page)
        let print = { (lines: [String]) in try site.folder.write("lines", lines.map { $0 + "\n" }.joined()) }

        try print(new)
        let result = try site.update()
        let updated = try site.folder.read("content/index.md")
        #expect(result.ids == [], "\(updated)\(result.summary)")
        #expect(try site.verify { $0.running.usesCache = false }.statuses == [.passed])
        // No line loses its check, unless a wildcard stood for it before.
        let spelledOut = new.indices.filter { !shown.contains("...") || updated.lines.contains(new[$0]) }
        for changed in [random.pick(spelledOut + [0])] where new.count(where: { $0 == new[changed] }) == 1 {
            try print(new.indices.map { $0 == changed ? "other" : new[$0] })
            #expect(try site.verify().statuses == [.failed], "\(updated)\(new)")
        }
    }

    @Test func placesAreThoseOfThePageAsItWasLeft() throws {
        let page = fence("sh", "seq 6") + fence("output", "old") + fence("sh", "false")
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
            "\\n", "\\n", "a", " ", "\\t", "\\140\\140\\140", "~~~~", "> ", "é", "..a", "[.]", "\\173{ vectors.a }}",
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
