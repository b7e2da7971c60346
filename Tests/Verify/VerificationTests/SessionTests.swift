import DocgenDiagnostics
import DocgenJudging
import DocgenTestSupport
import DocgenText
import DocgenVerification
import Testing

@Suite(.serialized) struct SessionTests {
    /// Verifies each text as a page of its own.
    private func verify(_ language: String, _ sessions: [String]) throws -> Verification {
        let pages = sessions.enumerated().map { ("content/p\(100 + $0).md", fence(language, $1)) }
        return try SampleSite(languages: language, "", Dictionary(uniqueKeysWithValues: pages)).verify()
    }

    @Test func commandsRunAsAtATerminal() throws {
        let result = try verify(
            "console",
            [
                "$ echo a; echo b >/dev/stderr; echo c\na\nb\nc", "$ ls nothing\nls: [..]\n$ echo $?\n2",
                "# A comment.\n$ cat <<END\n> a\n>\n> $ b\n> END\na\n\n[..] b\n\n$", "$ echo a \\\n> b \\\n  c\na b c",
                "$ alias hi='echo hello'\n$ hi\nhello", "$ mkdri x\nbash: mkdri: command not found",
                "$ cat\n$ echo next\nnext",
                "$ (while :; do echo noise; done) &\n$ sleep 0.2; echo quiet\nquiet", "$ seq 50000\n1\n...\n50000",
                "$ printf '\\033[1mbold\\033[0m'\nbold", "$ set -eu\n$ echo \"$PWD\" | grep -c run\n1\n$ exit",
                "$ seq 3\n...",
            ])
        #expect(result.ids == [], "\(result.summary)")
        #expect(result.verdicts.last?.level == .ran)
    }

    @Test(arguments: [
        ("$ true\n$ false", DiagnosticID.exampleFailed, 3), ("$ false\n...", .exampleFailed, 2),
        ("$ echo a\nb", .outputMismatch, 2),
        ("$ mkdri x | cat", .exampleFailed, 2), ("$ cat <<END\n> a", .failureReported, 2),
        ("$ echo 'a", .exampleFailed, 2),
        ("$ exit\n$ true", .exitedEarly, 3), ("$ exec true\n$ true", .exitedEarly, 3), ("$ yes", .limitExceeded, 2),
        ("stray\n$ true", .invalidSession, 2),
    ]) func aFailureIsAtItsCommand(session: String, id: DiagnosticID, line: Int) throws {
        let result = try verify("console", [session])
        #expect(result.ids == [id], "\(result.summary)")
        #expect(result.diagnostics.first?.location?.line == line)
    }

    @Test func aTimeOutEndsTheSessionAndItsProcesses() throws {
        let page =
            fence("console timeout=1", "$ sleep 60 & echo $!; wait") + fence("console", "$ true")
            + fence("console", "no command")
        let result = try SampleSite(languages: "console", page).verify()
        #expect(result.ids == [.timedOut])
        #expect(result.statuses == [.failed, .failed, .skipped])
        #expect(hasEnded(result.verdicts[0].stdout))
    }

    @Test func aSessionAfterAHiddenOneSaysSo() throws {
        let page = ["console", "console hidden", "console"].map { fence($0, "$ true") }.joined()
        let verdicts = try SampleSite(languages: "console", page).verify().verdicts
        #expect(verdicts.map { $0.claims.contains(.usedHiddenCode) } == [false, false, true])
    }

    @Test func pagesShareNothing() throws {
        #expect(try verify("console", ["$ a=1; touch b", "$ test -z \"$a\" -a ! -e b"]).ids == [])
    }

    @Test(arguments: [
        fence("console", "$ echo '$ rm x'\nold"), fence("console", "$ echo new; false\nold"),
        fence("console", "$ mkdri | cat\nold"),
        fence("console", "$ cd missing") + fence("console", "$ echo new\nold"), fence("pycon", ">>> 1 / 0\n2"),
    ]) func updatingNeverWritesDownAFailure(page: String) throws {
        let site = try SampleSite(languages: "console, pycon", page)
        #expect(try site.update().statuses.contains(.failed))
        #expect(try site.folder.read("content/index.md") == page)
    }

    @Test func updatingRewritesOnlyOutput() throws {
        let page = { (word: String) in
            fence("console", "$ echo $$; echo new\n[..]\n\(word)\n\n$ echo ignored")
                + fence("pycon", ">>> print('\\nnew')\n<BLANKLINE>\n\(word)")
        }
        let site = try SampleSite(languages: "console, pycon", page("old"))
        #expect(try site.update().ids == [])
        #expect(try site.folder.read("content/index.md") == page("new"))
    }

    @Test func doctestDecidesAndWhatItIgnoresIsNoPass() throws {
        let passing = [
            ">>> def f():\n...     return 1\n...\n>>> f()\n1\n>>> _\n1",
            ">>> 1 / 0\nTraceback (most recent call last):\n  ...\nZeroDivisionError: division by zero",
            ">>> object()  # doctest: +ELLIPSIS\n<object ...>",
            ">>> class A: pass\n>>> import pickle; len(pickle.dumps(A())) > 0\nTrue",
        ]
        let failing = [
            ">>> 1", ">>> nothing", ">>> 1\n1\n\n2", ">>> # a comment\n2", ">>> import os; os._exit(0)",
            ">>> while True: print('x' * 999)", ">>> input()",
        ]
        let result = try verify("pycon", passing + failing + [">>> 1  # doctest: +SKIP\n2"])
        #expect(
            result.statuses == passing.map { _ in .passed } + failing.map { _ in .failed } + [.skipped],
            "\(result.summary)")
    }

    @Test func whatDoctestDoesNotCompareIsNotClaimed() throws {
        let sessions = [">>> x = 1\n>>> x  # doctest: +SKIP\n3", ">>> list(range(9))  # doctest: +ELLIPSIS\n[0, ...]"]
        let verdicts = try verify("pycon", sessions).verdicts
        #expect(verdicts.map(\.level) == [.ran, .output])
        #expect(verdicts[1].claims.first == .ranCommands(count: 1, skipped: 0, hasWildcards: true))
    }

    @Test func thePackagesExecutablesAreOnThePath() throws {
        let manifest =
            "// swift-tools-version:5.9\nimport PackageDescription\nlet package = Package(name: \"kit\", targets: [.executableTarget(name: \"kit\")])"
        let site = try SampleSite(
            languages: "console", settings: "  package: kit\n", fence("console", "$ kit\n1"),
            ["kit/Package.swift": manifest, "kit/Sources/kit/main.swift": "print(1)"])
        #expect(try site.verify().ids == [])
        try site.folder.write("kit/Sources/kit/main.swift", "print(2)")
        #expect(try site.verify().ids == [.outputMismatch])
    }
}
