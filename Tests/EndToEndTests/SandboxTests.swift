import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Testing

/// The mechanisms that work on this machine. Each test reaches only for files and ports of its own.
let sandboxes: [String] = ["bubblewrap", "landlock"].filter { name in
    (try? TemporarySite(["content/index.md": ""]).docgen("check --sandbox", after: "export DOCGEN_SANDBOX=\(name)"))?
        .code == 0
}

@Suite struct SandboxTests {
    private static let settings = """
        examples: {languages: [sh, swift, console], sandbox: true}
        services: {api: {command: exec python3 -m http.server -b 127.0.0.1 -d content $PORT, inputs: [content/hello.txt]}}
        """

    /// Whether each example passes, with a home folder of the test's own.
    private func passes(_ examples: [String], in sandbox: String, home: TemporarySite? = nil) throws -> [Bool] {
        let site = try TemporarySite(settings: Self.settings, ["content/hello.txt": "hello"])
        try site.write("content/index.md", examples.joined().replacing("SITE", with: site.root.string))
        let setup = "export DOCGEN_SANDBOX=\(sandbox)" + (home.map { " HOME=\($0.root)" } ?? "")
        let run = try site.docgen("check --report report.json", after: setup)
        #expect(run.code < 2 && run.out.lowercased().contains("sandbox: " + sandbox), "\(run.err)")
        return try site.read("report.json").lines.filter { $0.contains("\"status\"") }.map { $0.contains("\"passed\"") }
    }

    @Test(arguments: sandboxes) func itWritesOnlyInItsOwnFolderAndCannotReadHome(sandbox: String) throws {
        let home = try TemporarySite(settings: nil, ["notes.txt": "private"])
        let allowed = ["echo a > mine; mkdir a; mv mine a; echo b > /dev/null; mktemp", "cat SITE/content/hello.txt"]
        let refused = ["touch SITE/stray", "touch ~/stray", "cat ~/notes.txt", "rm SITE/content/hello.txt"]
        let results = try passes((allowed + refused).map { fence("sh", $0) }, in: sandbox, home: home)
        #expect(results == allowed.map { _ in true } + refused.map { _ in false } && !home.has("stray"))
    }

    @Test(arguments: sandboxes) func aSessionKeepsItsStateInsideIt(sandbox: String) throws {
        let examples = [
            fence("console needs=api", "$ text=$(curl -s --noproxy '*' $API_URL/hello.txt)"),
            fence("console", "$ echo $text\nhello"), fence("console", "$ touch SITE/stray"),
        ]
        #expect(try passes(examples, in: sandbox) == [true, true, false])
    }

    @Test(arguments: sandboxes) func itReachesItsServiceAndNoOtherServer(sandbox: String) throws {
        let other = try #require(Loopback.listening(on: 0))
        defer { close(other.socket) }
        let examples = [
            fence("sh needs=api", "for i in 1 2 3; do curl -s --noproxy '*' $API_URL/hello.txt; done")
                + fence("output", "hellohellohello"),
            fence("sh needs=api", "exec 3<>/dev/tcp/127.0.0.1/\(other.port)"),
        ]
        #expect(try passes(examples, in: sandbox) == [true, false])
    }

    @Test(arguments: sandboxes, ["", "sleep 600"]) func itLeavesNoProcess(sandbox: String, ending: String) throws {
        let seconds = "600.\(UInt32.random(in: 0 ... .max))"
        let code =
            "setsid sh -c 'touch started; exec sleep \(seconds)' >/dev/null 2>&1 &\nuntil [ -e started ]; do :; done\n"
        #expect(try passes([fence("sh timeout=3", code + ending)], in: sandbox) == [ending.isEmpty])
        let site = try TemporarySite()
        #expect(
            try eventually {
                try Launch("grep -qs '600[.]\(seconds.dropFirst(4))' /proc/*/cmdline", in: site).wait().code != 0
            })
    }

    @Test(arguments: sandboxes) func swiftRunsAndTrapsInIt(sandbox: String) throws {
        let examples = [
            fence("swift", "print(1)"), fence("swift", "print(2)"),
            fence("swift should_fail=boom", "fatalError(\"boom\")"),
        ]
        #expect(try passes(examples, in: sandbox) == [true, true, true])
    }

    @Test(.enabled(if: !sandboxes.isEmpty)) func verdictsFromInsideAndOutsideAreCachedApart() throws {
        let site = try TemporarySite(settings: shellOn)
        try site.write("content/index.md", fence("sh", "touch '\(site.root)/stray'"))
        #expect(try site.docgen("check").code == 0 && site.docgen("check --sandbox").code == 1)
    }

    @Test(arguments: ["check --sandbox", "mutate"]) func withNoSandboxNothingRuns(command: String) throws {
        let site = try TemporarySite(settings: shellOn, ["bin/bwrap": "#!/bin/sh\necho no user namespaces >&2; exit 1"])
        chmod((site.root / "bin/bwrap").string, 0o755)
        try site.write("content/index.md", fence("sh", "touch '\(site.root)/ran'"))
        let run = try site.docgen(command, after: "export DOCGEN_SANDBOX=bubblewrap PATH=$PWD/bin:$PATH")
        #expect(run.code == 2 && run.err.contains("bubblewrap: no user namespaces") && !site.has("ran"))
    }
}
