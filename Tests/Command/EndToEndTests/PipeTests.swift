import DocgenTestSupport
import DocgenText
import Testing

@Suite struct PipeTests {
    @Test(arguments: [
        "cat a.md | $docgen check --lang sh /dev/stdin", "$docgen check --lang sh <(sleep 0.2; cat a.md)",
        "mkfifo pipe; cat a.md >pipe & $docgen check --lang sh pipe",
        "cat a.md | $docgen check --lang sh --update /dev/stdin",
    ])
    func aPipeIsReadToItsEnd(line: String) throws {
        let longerThanAPipe = String(repeating: "Text. ", count: 20_000) + "\n\n"
        let page = longerThanAPipe + fence("sh", "echo 1") + fence("output", "2")
        let run = try Launch(line, in: TemporarySite(settings: nil, ["a.md": page])).wait()
        #expect(run.code != 0 && run.out.contains("1 failed"), "\(run.out)\(run.err)")
    }
}
