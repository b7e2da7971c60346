import DocgenDiagnostics
import DocgenJudging
import DocgenTestSupport
import DocgenText
import DocgenVerification
import Testing

@Suite(.serialized) struct SessionVerdictTests {
    /// Each is a page of its own, since the sessions of a page share a shell.
    private func expect(_ info: String, passing: [String], failing: [String], languages: String = "console, pycon")
        throws
    {
        let all = passing + failing
        let pages = all.enumerated().map { ("content/p\(100 + $0).md", fence(info, $1)) }
        let verdicts = try SampleSite(languages: languages, "", Dictionary(uniqueKeysWithValues: pages)).verify()
            .verdicts
        #expect(verdicts.count == all.count)
        for (index, verdict) in verdicts.enumerated() {
            #expect(verdict.status == (index < passing.count ? .passed : .failed), "\(all[index])\n\(verdict.failures)")
        }
    }

    @Test func aFailureHasToBeSpelledOut() throws {
        try expect(
            "console",
            passing: [
                "$ seq 3; false\n...\n3", "$ sh -c 'kill -SEGV $$'\nSegmentation fault[..]", "$ yes | head -1\ny",
                "$ false | cat || echo no\nno",
            ],
            failing: [
                "$ seq 3; false\n1\n...", "$ seq 3; false\n1\n2\n[..]", "$ echo a; sh -c 'kill -SEGV $$'\na\n...",
                "$ mkdri; echo a\n...\na", "$ false | cat", "$ (echo a; false) | cat\n...",
            ])
    }

    @Test func bashDecidesWhereACommandEnds() throws {
        try expect(
            "console",
            passing: [
                "$ echo '> a'\n> a", "$ for n in 1; do\n> echo $n\n> done\n1", "$ cat <<END\n$ a\nEND\n[..] a",
                "$ echo a\na\n# Now b.\n$ echo b\nb", "$ echo '# a'\n# a\n$ true",
            ], failing: ["$ true\n> echo a", "$ echo '# a'\n# b\n$ true"])
    }

    @Test func aCommandInTheBackgroundCounts() throws {
        try expect(
            "console",
            passing: [
                "$ sleep 60 &\n$ kill $!", "$ sleep 60 & disown\n$ (sleep 0.2; echo a >note) &\n$ wait\n$ cat note\na",
                "$ (sleep 0.2; false) &\n$ wait $! || echo failed\nfailed",
                "$ false &\n$ sleep 0.2\n$ wait $! || echo failed\nfailed",
            ],
            failing: [
                "$ (sleep 0.1; false) & disown\n$ sleep 0.3", "$ false &", "$ (exit 3) &\n$ wait",
                "$ (sleep 0.1; false) &\n$ exit", "$ false &\n$ sleep 0.2\n$ wait $!",
                "$ false & false &\n$ sleep 0.2\n$ wait $! || true",
                "$ (sleep 0.2; false) & a=$!; true &\n$ wait $a $!",
            ])
    }

    @Test func outputThatIsRedirectedForGoodIsNotTakenForShown() throws {
        try expect(
            "console",
            passing: ["$ exec 3>note\n$ echo a >&3\n$ cat note\na", "$ (exec >note; echo a)\n$ cat note\na"],
            failing: ["$ exec >note\n$ echo a\na", "$ exec 2>/dev/null\n$ echo a >&2\na"])
    }

    @Test(arguments: ["% ", "(venv) $ ", "  $ ", "ada@laptop:~/kit$ "]) func otherPromptsWork(prompt: String) throws {
        let session = { (word: String) in "\(prompt)echo a\n\(prompt.indentation)\(word)" }
        try expect("shell-session", passing: [session("a")], failing: [session("b")])
    }

    @Test(arguments: [("sh", "$ echo 1", "console"), ("python", ">>> 1", "pycon")])
    func codeWithPromptsIsASession(language: String, command: String, session: String) throws {
        try expect(
            language, passing: [command + "\n1"], failing: [command + "\n2"], languages: "\(language), \(session)")
        let alone = try SampleSite(languages: language, fence(language, command + "\n1")).verify()
        #expect(alone.ids == [.invalidSession] && alone.summary.contains(session))
    }

    @Test func pythonSessionsFailAsProgramsDo() throws {
        try expect(
            "pycon", passing: [">>> import asyncio\n>>> await asyncio.sleep(0, 1)\n1", ">>> print('a\\tb')\na\tb"],
            failing: [
                ">>> import threading\n>>> t = threading.Thread(target=lambda: 1 / 0)\n>>> t.start(); t.join()",
                ">>> len('\t')\n4",
            ])
    }
}
