import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Testing

/// The mechanisms that work on this machine. Each test reaches only for files and ports of its own.
let sandboxes: [String] = ["bubblewrap", "landlock"].filter { name in
    let site = try? TemporarySite(settings: shellOn, ["content/index.md": fence("sh", "true")])
    return (try? site?.docgen("check", after: "export DOCGEN_SANDBOX=\(name)"))?.code == 0
}

/// A server of the test's own, on a port that is never given out as a free one.
final class FixedPortServer {
    let port: UInt16
    private let socket: Int32

    init() throws {
        let attempts = (0..<100).lazy.compactMap { _ in Loopback.listening(on: .random(in: 20000..<30000)) }
        (socket, port) = try #require(attempts.first { _ in true })
    }

    deinit { close(socket) }
}

@Suite struct SandboxTests {
    private static let settings = """
        examples: {languages: [sh, swift, python, javascript, console, pycon], timeout: 60}
        services: {api: {command: exec python3 -m http.server -b 127.0.0.1 -d content $PORT, inputs: [content/hello.txt]}}
        """

    /// Whether each example passes, with a home folder of the test's own.
    private func passes(_ examples: [String], in sandbox: String, home: TemporarySite? = nil) throws -> [Bool] {
        let site = try TemporarySite(settings: Self.settings, ["content/hello.txt": "hello"])
        try site.write("content/index.md", examples.joined().replacing("SITE", with: site.root.string))
        let setup =
            "export DOCGEN_SANDBOX=\(sandbox)" + (home.map { " HOME=\($0.root) PATH=\($0.root)/bin:$PATH" } ?? "")
        let run = try site.docgen("check --report report.json", after: setup)
        #expect(run.code < 2 && run.out.lowercased().contains("sandbox: " + sandbox), "\(run.err)")
        return try site.read("report.json").lines.filter { $0.contains("\"status\"") }.map { $0.contains("\"passed\"") }
    }

    @Test(arguments: sandboxes) func itWritesOnlyInItsOwnFolderAndCannotReadHome(sandbox: String) throws {
        let home = try TemporarySite(settings: nil, ["notes.txt": "private"])
        let allowed = ["echo a > mine; mkdir a; mv mine a; echo b > /dev/null; mktemp", "cat SITE/content/hello.txt"]
        let refused = [
            "touch SITE/stray", "touch \(home.root)/stray", "cat \(home.root)/notes.txt", "rm SITE/content/hello.txt",
        ]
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
        let other = try FixedPortServer()
        defer { withExtendedLifetime(other) {} }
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

    @Test(arguments: sandboxes) func eachExampleHasAnEmptyHomeAndTemporaryFolder(sandbox: String) throws {
        let home = try TemporarySite(settings: nil, [".tool/data": "mine"])
        let script =
            #"test -z "$(find ~ "$TMPDIR" . -mindepth 1)"; rm -rf ~/.tool; mkdir ~/.tool; mktemp; test -z "$(ls)""#
        let swift =
            #"import Foundation; try "a".write(toFile: NSHomeDirectory() + "/a", atomically: true, encoding: .utf8)"#
        let examples = [
            fence("sh", script), fence("sh", script), fence("console", "$ " + script), fence("swift", swift),
        ]
        #expect(try passes(examples, in: sandbox, home: home) == [true, true, true, true] && home.has(".tool/data"))
    }

    @Test(.enabled(if: sandboxes.contains("bubblewrap"))) func underBubblewrapTmpAndTheListedHomeAreItsOwn() throws {
        let name = "/tmp/note-\(UUID().uuidString)"
        let script = "mkdir \(name) /var\(name); getent passwd $(id -u) | grep -F \":$HOME:\""
        let examples = Array(repeating: fence("sh", script), count: 2)
        #expect(try passes(examples, in: "bubblewrap") == [true, true] && Files.status(of: Path(name)) == nil)
    }

    @Test(arguments: sandboxes) func programsOfTheHomeFolderStillWork(sandbox: String) throws {
        let home = try TemporarySite(
            settings: nil,
            [
                "apps/kit/bin/kit":
                    "#!/bin/sh\ncat \"$(dirname \"$(readlink -f \"$0\")\")/../answer\" \"$RBENV_ROOT/version\"",
                "apps/kit/answer": "42\n", ".rbenv/version": "3\n", "apps/other/key": "private",
            ])
        chmod((home.root / "apps/kit/bin/kit").string, 0o755)
        try home.link("apps/current", to: "kit/bin/kit")
        try home.link("bin/kit", to: "../apps/current")
        let examples = [
            fence("sh", "kit") + fence("output", "42\n3"), fence("sh", "touch \"$RBENV_ROOT/stray\""),
            fence("sh", "cat \(home.root)/apps/other/key"),
        ]
        #expect(try passes(examples, in: sandbox, home: home) == [true, false, false])
    }

    @Test(arguments: sandboxes) func itReadsTheWholeProjectButNeverTheWholeHomeFolder(sandbox: String) throws {
        let home = try TemporarySite(settings: nil, ["kit/.git/HEAD": "", "kit/data.txt": "", "notes.txt": ""])
        try home.write("kit/docs/docgen.yml", "title: T\n" + shellOn)
        try home.write("kit/docs/content/index.md", fence("sh", "cat \(home.root)/kit/data.txt"))
        try home.write("README.md", fence("sh", "cat \(home.root)/notes.txt"))
        let setup = "export DOCGEN_SANDBOX=\(sandbox) HOME=$PWD"
        #expect(try home.docgen("check kit/docs", after: setup).code == 0)
        #expect(try home.docgen("check README.md --lang sh", after: setup).code == 1)
    }

    @Test(arguments: sandboxes) func aHiddenFolderIsNamedAndCanBeListedAsAnInput(sandbox: String) throws {
        let home = try TemporarySite(settings: nil, [".kit/data": "", "site/docgen.yml": "title: T\n" + shellOn])
        try home.write("site/content/index.md", fence("sh", "cat \(home.root)/.kit/data"))
        let setup = "export DOCGEN_SANDBOX=\(sandbox) HOME=$PWD"
        #expect(try home.docgen("check site", after: setup).err.contains("hint: the sandbox hides your home folder"))
        try home.write("site/docgen.yml", "title: T\n" + shellOn + "  toolchains: {sh: {inputs: [~/.kit]}}")
        #expect(try home.docgen("check site", after: setup).code == 0)
    }

    @Test(arguments: sandboxes) func gitCommitsAndReadsALinkedWorkTree(sandbox: String) throws {
        let home = try TemporarySite(settings: nil)
        let commit = "git init -q; git commit -q --allow-empty -m first"
        let page =
            fence("sh", "git -C \(home.root)/linked log --format=%s") + fence("output", "first") + fence("sh", commit)
            + fence("sh", "git config --global user.name Ada; \(commit); git log --format=%an") + fence("output", "Ada")
        try home.write("a.md", page)
        let setup = """
            export DOCGEN_SANDBOX=\(sandbox) HOME=$PWD; git config --global user.name A; git config --global user.email a@b
            mkdir main; cd main; \(commit); git worktree add -q ../linked; cd ../linked; mv ../a.md .
            """
        let run = try home.docgen("check a.md --lang sh", after: setup)
        #expect(run.out.contains("3 examples passed"), "\(run.err)")
    }

    @Test(arguments: sandboxes) func anExampleDoesNotReachTheServerOfAnother(sandbox: String) throws {
        let free = try #require(Loopback.listening(on: 0))
        close(free.socket)
        let server = "import socket, time; s = socket.create_server(('127.0.0.1', \(free.port))); time.sleep(3)"
        let client = "import socket, time; time.sleep(1); socket.create_connection(('127.0.0.1', \(free.port)))"
        #expect(try passes([fence("python", server), fence("python", client)], in: sandbox) == [true, false])
    }

    @Test(.enabled(if: sandboxes.count > 1)) func eachSandboxHasItsOwnResults() throws {
        let site = try TemporarySite(settings: shellOn, ["content/index.md": fence("sh", ": > /tmp/note-$$")])
        let codes = try ["bubblewrap", "none", "landlock"].map {
            try site.docgen("check", after: "export DOCGEN_SANDBOX=\($0)").code
        }
        #expect(codes == [0, 0, 1])
    }

    @Test(arguments: sandboxes) func itServesItselfAndUsesProcessPools(sandbox: String) throws {
        let python = """
            import socket, concurrent.futures, pty
            if __name__ == "__main__":
                pty.openpty()
                with socket.create_server(("127.0.0.1", 0)) as server:
                    socket.create_connection(server.getsockname()).close()
                with concurrent.futures.ProcessPoolExecutor(1) as pool:
                    assert pool.submit(abs, -2).result() == 2
            """
        #expect(try passes([fence("python", python)], in: sandbox) == [true])
    }

    @Test(arguments: sandboxes) func examplesWithTheSameFixedPortDoNotMeet(sandbox: String) throws {
        let port = try FixedPortServer().port
        let serve = "import socket, time; s = socket.create_server(('127.0.0.1', \(port))); time.sleep(0.2)"
        let call = "c = socket.create_connection(('127.0.0.1', \(port)))"
        let examples =
            Array(repeating: fence("python listen=\(port)", serve + "\n" + call), count: 3)
            + [fence("pycon", ">>> " + serve), fence("pycon listen=\(port)", ">>> " + call)]
        #expect(try passes(examples, in: sandbox) == examples.map { _ in true })
    }

    @Test(arguments: sandboxes) func aFixedPortNeverLeadsToAnotherProgram(sandbox: String) throws {
        let other = try FixedPortServer()
        defer { withExtendedLifetime(other) {} }
        let page = fence("sh listen=\(other.port)", "exec 3<>/dev/tcp/127.0.0.1/\(other.port)")
        let site = try TemporarySite(settings: shellOn, ["content/index.md": page])
        let inside = try site.docgen("check", after: "export DOCGEN_SANDBOX=\(sandbox)")
        #expect(inside.code == (sandbox == "landlock" ? 2 : 1), "\(inside.err)")
        let outside = try site.docgen("check --no-sandbox")
        #expect(outside.code == 2 && outside.err.contains("index.md:1:1: error: this listens on port \(other.port)"))
    }

    @Test(arguments: sandboxes) func theNetworkCanBeAllowedAloneAndIsNeverCached(sandbox: String) throws {
        var other: FixedPortServer? = try FixedPortServer()
        let connect = "exec 3<>/dev/tcp/127.0.0.1/\(other?.port ?? 0)"
        let examples = [
            fence("sh network name=first", connect), fence("sh uses=first", "true"),
            fence("sh network", "touch SITE/a"),
            fence("console network", "$ " + connect), fence("sh", connect),
        ]
        #expect(try passes(examples, in: sandbox) == [true, true, false, true, false])

        let site = try TemporarySite(
            settings: shellOn + "  network: true\n", ["content/index.md": fence("sh", connect)])
        #expect(try site.docgen("check", after: "export DOCGEN_SANDBOX=\(sandbox)").code == 0)
        other = nil
        #expect(try site.docgen("check", after: "export DOCGEN_SANDBOX=\(sandbox)").code == 1)
    }

    @Test(arguments: sandboxes) func aRefusalIsNamedAndIsNeitherExpectedNorRecorded(sandbox: String) throws {
        let other = try FixedPortServer()
        defer { withExtendedLifetime(other) {} }
        let site = try TemporarySite(settings: shellOn)
        let quietly = "curl -s --noproxy '*' -m 5 127.0.0.1:\(other.port)"
        let write = "touch \(site.root)/stray"
        let page =
            fence("sh", write) + fence("sh", "exec 3<>/dev/tcp/127.0.0.1/\(other.port)")
            + fence("sh should_fail", write)
            + fence("sh", "\(write) 2>&1 || true") + fence("output", "done")
            + fence("sh", "\(quietly) || true") + fence("output", "done") + fence("sh should_fail", quietly)
        try site.write("content/index.md", page)
        let run = try site.docgen("check --update", after: "export DOCGEN_SANDBOX=\(sandbox)")
        #expect(
            run.errorPlaces.count == 6 && run.err.lines.count { $0.contains("hint: the sandbox") } == 6, "\(run.err)")
        #expect(try site.read("content/index.md") == page)
    }

    @Test(
        .enabled(if: !sandboxes.isEmpty),
        arguments: [
            ("", "build", true), ("", "check --no-sandbox", false), ("false", "check", false),
            ("false", "check --sandbox", true), ("false", "test content", true),
            ("", "test content --no-sandbox", false),
            ("false", "mutate", true),
        ])
    func itIsOnUnlessTurnedOff(setting: String, command: String, isOn: Bool) throws {
        let site = try TemporarySite(settings: shellOn + (setting.isEmpty ? "" : "  sandbox: \(setting)\n"))
        try site.write("content/index.md", fence("sh", "touch '\(site.root)/stray'"))
        #expect(try site.docgen(command).code == (isOn ? 1 : 0) && site.has("stray") != isOn)
    }

    @Test(.enabled(if: !sandboxes.isEmpty)) func verdictsFromInsideAndOutsideAreCachedApart() throws {
        let site = try TemporarySite(settings: shellOn)
        try site.write("content/index.md", fence("sh", "touch '\(site.root)/stray'"))
        #expect(try site.docgen("check --no-sandbox").code == 0 && site.docgen("check").code == 1)
    }

    @Test(arguments: ["check", "mutate"]) func withNoSandboxNothingRuns(command: String) throws {
        let site = try TemporarySite(settings: shellOn, ["bin/bwrap": "#!/bin/sh\necho no user namespaces >&2; exit 1"])
        chmod((site.root / "bin/bwrap").string, 0o755)
        try site.write("content/index.md", fence("sh", "touch '\(site.root)/ran'"))
        let setup = "export DOCGEN_SANDBOX=bubblewrap PATH=$PWD/bin:$PATH"
        let run = try site.docgen(command, after: setup)
        #expect(run.code == 2 && run.err.contains("bubblewrap: no user namespaces") && !site.has("ran"))
        #expect(run.err.contains("examples.sandbox: false") == (command == "check"))

        try site.write("content/index.md", fence("sh syntax", "touch '\(site.root)/ran'"))
        #expect(try site.docgen(command, after: setup).code == 0)
    }
}
