import DocgenDiagnostics
import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Testing

@Suite struct UpdateTests {
    @Test func wildcardsThatStillHoldAreKept() throws {
        let code = fence("sh", "echo id=$$; echo new; seq 3; echo end")
        let trial = try Trial(languages: "sh", code + fence("output", "id=[..]\nold\n1\n...\nend"))
        #expect(try trial.verify().summary.contains("  id=[..]\n- old\n+ new\n  1"))
        #expect(try trial.verify(.init(updates: true)).statuses == [.passed])
        #expect(try trial.folder.read("content/index.md") == code + fence("output", "id=[..]\nnew\n1\n...\nend"))
    }

    static let faults: [String] = [
        fence("sh", "echo nope") + fence("output", "{{ vectors.upper.first.upper }}"),
        fence("sh", "echo half; false") + fence("output", "whole"),
        fence("sh", "printf '\\377'") + fence("output", "text"),
        fence("sh vectors=upper call=f expect=upper", "f() { :; }; echo new") + fence("output", "old"),
    ]

    @Test(arguments: faults)
    func aFaultIsNeverBlessed(page: String) throws {
        let trial = try Trial(languages: "sh", page)
        #expect(try trial.verify(.init(updates: true)).statuses == [.failed])
        #expect(try trial.folder.read("content/index.md") == page)
    }

    @Test func aStaleCopyFailsUntilItIsUpdated() throws {
        let trial = try Trial(languages: "sh", fence("sh file=_a.sh", "old"), ["content/_a.sh": "true\n"])
        #expect(try trial.verify().statuses == [.failed])
        _ = try trial.verify(.init(updates: true))
        #expect(try trial.folder.read("content/index.md") == fence("sh file=_a.sh", "true"))
    }

    @Test(arguments: 0..<40) func anUpdateMendsOnlyItsFenceAndASecondChangesNothing(seed: UInt64) throws {
        var random = SeededRandom(seed: seed)
        let pieces = [
            "\\n", "\\n", "a", " ", "\\t", "\\140\\140\\140", "~~~~", "> ", "é", "...", "[..]", "\\173{ vectors.a }}",
            "}",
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
        let trial = try Trial(languages: "sh", "", ["content/_a.sh": script])
        let path = trial.folder.root / "content/index.md"
        try Files.write(encoding.encode(Array((head + middle + tail).utf8)), to: path)

        #expect(try trial.verify(.init(updates: true)).updatedFiles == [path], "\(script)")
        let text = try encoding.decode(Files.read(path), of: path)
        #expect(text.starts(with: head.utf8) && text.reversed().starts(with: tail.utf8.reversed()))
        let again = try trial.verify(.init(updates: true))
        #expect(again.updatedFiles.isEmpty && again.diagnostics.isEmpty, "\(String(bytes: text))\n\(again.summary)")
    }
}
