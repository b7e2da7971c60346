import DocgenArguments
import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Testing

private func parse(_ line: String) -> Invocation { Invocation(parsing: line.split(separator: " ").map(String.init)) }

private func shown(_ line: String) -> String {
    guard case .show(let text) = parse(line).action else { return "" }
    return text
}

@Suite struct InvocationTests {
    @Test func optionsStandAnywhereAndTakeTheirValueInBothWays() {
        let call = parse("check --lang sh,py a.md --jobs=3 --shard 2/5 --lang=js b --update --strict --no-cache")
        #expect(call.diagnostics.isEmpty)
        #expect(call.action == .check)
        #expect(call.paths == [Path("a.md"), Path("b")])
        #expect(call.languages == ["sh", "py", "js"])
        #expect((call.jobs, call.shard?.index, call.shard?.count) == (3, 2, 5))
        #expect(call.updates && call.isStrict && !call.usesCache && !call.isolates)
    }

    @Test func twoDashesEndTheOptions() {
        #expect(parse("check -- --help -x.md").paths == [Path("--help"), Path("-x.md")])
    }

    @Test func aDashSendsAReportToStandardOutput() {
        #expect(
            parse("build --report - --junit j.xml").reports == ["report": Path("/dev/stdout"), "junit": Path("j.xml")])
    }

    @Test(arguments: [
        ("biuld", "unknown command 'biuld'", "did you mean 'build'?"),
        ("--strict build", "a command must come before '--strict'", "'docgen --help' lists the commands"),
        ("build --stirct", "'build' has no option '--stirct'", "did you mean '--strict'?"),
        ("build site --lang sh", "'build' has no option '--lang'", "it belongs to 'docgen check'"),
        ("build --output", "'--output' needs a value", "write '--output DIR'"),
        ("build --url", "'--url' needs a value", "write '--url URL'"),
        ("build --output=", "'--output' needs a value", "write '--output DIR'"),
        ("build --report --strict", "'--report' needs a value", "write '--report FILE'"),
        ("build --strict=yes", "'--strict' takes no value", nil),
        ("build a b", "unexpected argument 'b'", "usage: docgen build [DIR]"),
        ("build --jobs 0", "'--jobs' takes a number from 1 to 1024, not '0'", nil),
        ("check --shard 0/2", "'--shard' takes I/N, with I from 1 to N, not '0/2'", nil),
        ("check --shard 4/3", "'--shard' takes I/N, with I from 1 to N, not '4/3'", nil),
        ("serve --port 65536", "'--port' takes a number from 0 to 65535, not '65536'", nil),
        ("completions csh", "'completions' needs one of bash, zsh, fish", nil),
    ])
    func aWrongCallIsNamed(line: String, message: String, hint: String?) {
        #expect(parse(line).diagnostics == [.error(.invalidArguments, message, at: nil, hint: hint, fault: .setup)])
    }

    @Test func anEmptyArgumentDoesNotMeanTheWorkingDirectory() {
        #expect(Invocation(parsing: ["init", ""]).diagnostics.map(\.message) == ["an empty argument is no path"])
    }

    @Test func aWrongCallStillKnowsWhereToReport() {
        let call = parse("build --no-verify --jobs x --report r.json")
        #expect(call.diagnostics.count == 2)
        #expect(call.reports == ["report": Path("r.json")])
    }

    @Test func helpOutranksMistakesAndFitsATerminal() {
        #expect(parse("build --nonsense --help").diagnostics.isEmpty)
        #expect(shown("help check") == shown("check -h"))
        for line in ["--help", "build -h", "check -h", "serve -h", "init -h"] {
            #expect(shown(line).lines.allSatisfy { $0.count <= 80 })
        }
    }

    @Test(arguments: ["build", "check", "serve"])
    func everyOptionOfTheHelpIsCompletedAndInTheManPage(command: String) {
        let flags = shown("help \(command)").lines.compactMap { $0.removingPrefix("  --")?.components(" ").first }
        #expect(flags.contains("jobs"))
        for name in flags {
            #expect(shown("completions bash").contains("--" + name))
            #expect(shown("completions zsh").contains("--" + name))
            #expect(shown("completions fish").contains("-l " + name))
            #expect(shown("man").contains(("--" + name).replacing("-", with: #"\-"#)))
        }
    }

    @Test func anyWordsGiveAnActionOrASetupError() {
        var random = SeededRandom(seed: 1)
        let pieces = ["build ", "check ", "help ", "--", "-", " ", "=", "shard ", "jobs", "/", "9", "é", "report "]
        for _ in 0..<2000 {
            let call = Invocation(parsing: random.text(from: pieces, upTo: 8).components(" "))
            #expect(call.diagnostics.allSatisfy { $0.fault == .setup })
            #expect(call.action != .show("") || !call.diagnostics.isEmpty)
        }
    }
}
