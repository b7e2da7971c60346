import DocgenDiagnostics
import DocgenJudging
import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Testing

@testable import DocgenVerification

@Suite struct BaselineTests {
    private func site(_ page: String) throws -> SampleSite { try SampleSite(languages: "sh", page) }

    private func printing(_ lines: String, shown: String) -> String {
        fence("sh", "printf '\(lines)'") + fence("output", shown)
    }

    @Test func aKnownFailureExcusesOnlyItsOwnErrors() throws {
        let site = try site(fence("sh", "exit 3") + printing("a\\nb\\n", shown: "x\nb"))
        #expect(try site.verify(accepting: .namesAndFailures).statuses == [.skipped, .skipped])
        let text = try site.folder.read("docgen-baseline.txt")
        #expect(text.contains("  code: printf 'a\\nb\\n'\n") && text.contains("status 3"), "\(text)")
        try site.folder.write("docgen-baseline.txt", text.replacing("status 3", with: "status 4"))
        try site.folder.write(
            "content/index.md", try site.folder.read("content/index.md").replacing("x\nb", with: "x\ny"))
        #expect(try site.verify(accepting: nil).statuses == [.failed, .failed])
        #expect(try site.verify(accepting: .names).statuses == [.failed, .failed])
        #expect(try site.verify(accepting: .namesAndFailures).ids == [])
        #expect(try site.folder.read("docgen-baseline.txt").lines.count { !$0.hasPrefix(" ") } == 3)
    }

    @Test func aCopyOfAKnownFailureIsANewOne() throws {
        let site = try site(fence("sh", "exit 1"))
        _ = try site.verify(accepting: .namesAndFailures)
        try site.folder.write("content/index.md", fence("sh", "exit 1") + fence("sh", "exit 1"))
        #expect(try site.verify(accepting: nil).statuses == [.skipped, .failed])
        #expect(try site.verify(accepting: .namesAndFailures).statuses == [.skipped, .skipped])
        #expect(try site.folder.read("docgen-baseline.txt").contains("  copy: 2\n"))
    }

    @Test func theFirstFormExcusesEveryCopyAndIsRewritten() throws {
        let site = try SampleSite(inferring: [["let size: Int = \"big\"", "let size: Int = \"big\""]])
        let released = "# Examples that are known to fail.\ncontent/p100.md 78c419aa3c603f00\n"
        try site.folder.write("docgen-baseline.txt", released)
        let excused = try site.verify(accepting: nil)
        #expect(excused.statuses == [.skipped, .skipped] && excused.ids == [])
        #expect(try site.verify(accepting: .namesAndFailures).statuses == [.skipped, .skipped])
        let lines = try site.folder.read("docgen-baseline.txt").lines
        #expect(
            lines[0] == released.lines[0] && lines.count == 8
                && lines.count { $0.hasPrefix("  error: cannot convert") } == 2)
    }

    @Test func whatIsWrittenIsReadBack() throws {
        var random = SeededRandom(seed: 24)
        let pieces = ["a", " ", "#", ":", "é", " stand-in ", "error: ", "code:", "0123456789abcdef", "[..]", "/"]
        let folder = try TemporarySite(settings: nil)
        let path = folder.root / "docgen-baseline.txt"
        var expected: [BaselineFile.Key: BaselineFile.Record] = [:]
        for _ in 0..<200 {
            var text: String { random.text(from: pieces, upTo: 4).trimmed }
            let file = text + "a.md"
            let record: BaselineFile.Record =
                Bool.random(using: &random)
                ? .init(key: .init(file: file, subject: .name(random.pick(["n", ".m", "\"http://a b\""]))))
                : .init(
                    key: .init(file: file, subject: .example(digest: "00000000000000aa", copy: random.pick([1, 2]))),
                    code: text, errors: [text + "e"])
            let gone = Set(expected.keys.sorted().prefix(random.pick([0, 0, 1])))
            if let bytes = try BaselineFile(at: path).bytes(writing: [record], removing: gone) {
                try Files.write(bytes, to: path)
            }
            for key in gone { expected[key] = nil }
            expected[record.key] = record
            try #require(try BaselineFile(at: path).records == expected.values.sorted { $0.key < $1.key })
        }
    }
}
