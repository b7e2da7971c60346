import DocgenTestSupport
import DocgenText
import DocgenVerification
import Testing

/// A failure that the runtime reports is a failure, even if the exit code is 0.
@Suite(.serialized) struct ReportedFailureTests {
    /// Each example has a gap, with a text for it that passes and one that fails.
    private func expect(_ language: String, _ examples: [(code: String, good: String, bad: String)], also: [String])
        throws
    {
        try VerificationTests.expect(
            language,
            passing: (examples.map { $0.code.replacing("GAP", with: $0.good) } + also).map { fence(language, $0) },
            failing: examples.map { fence(language, $0.code.replacing("GAP", with: $0.bad)) }, as: .failureReported)
    }

    @Test func python() throws {
        let child = "import multiprocessing as m\ndef f(): 1 / GAP\nif __name__ == '__main__':\n"
        let start = { (method: String) in
            child + "    p = m.get_context('\(method)').Process(target=f); p.start(); p.join()"
        }
        let task = "import asyncio\nasync def f(): 1 / GAP\nasync def main():\n    global kept\n"
        try expect(
            "python",
            [
                ("import threading\nthreading.Thread(target=lambda: 1 / GAP).start()", "1", "0"),
                ("import atexit\natexit.register(lambda: 1 / GAP)", "1", "0"),
                (task + "    asyncio.create_task(f())\n    await asyncio.sleep(0.01)\nasyncio.run(main())", "1", "0"),
                (
                    task + "    kept = asyncio.create_task(f())\n    await asyncio.sleep(0.01)\nasyncio.run(main())",
                    "1", "0"
                ),
                (start("fork"), "1", "0"), (start("spawn"), "1", "0"),
                ("import os\nif os.fork() == 0: 1 / GAP\nelse: os.wait()", "1", "0"),
                ("import subprocess, sys\nsubprocess.run([sys.executable, '-c', '1 / GAP'])", "1", "0"),
                ("import asyncio\nasync def main(): pass\nGAP", "asyncio.run(main())", "main()"),
                ("async def main(): pass\nkept = main()\nGAP", "kept.close()", ""),
                (
                    "import sys, unittest\nclass T(unittest.TestCase):\n    def test(self): self.assertEqual(1, GAP)\n"
                        + "unittest.main(exit=False, testRunner=unittest.TextTestRunner(sys.stdout))", "1", "2"
                ),
            ],
            also: [
                "import traceback\ntry: 1 / 0\nexcept Exception: traceback.print_exc()",
                "import subprocess, sys\nsubprocess.run([sys.executable, '-c', '1 / 0'], capture_output=True)",
                "import atexit\n@atexit.register\ndef f(): 1 / 0\natexit.unregister(f)",
                "import sys, threading\nthreading.Thread(target=sys.exit).start()",
                "import pickle, sys\nclass A: pass\npickle.dumps(A())\nassert sys.argv == [__file__]",
                "import asyncio\nasync def f(): 1 / 0\nasync def main(): await asyncio.gather(f(), return_exceptions=True)\n"
                    + "asyncio.run(main())",
            ])
    }

    @Test(.enabled(if: isInstalled("node"))) func javaScript() throws {
        try expect(
            "js",
            [
                ("console.assert(2 + 2 === GAP, 'sum')", "4", "5"),
                ("import { assert } from 'node:console'\nsetTimeout(() => assert(GAP))", "true", "false"),
            ], also: ["console.error('Assertion failed')"])
    }

    @Test func shell() throws {
        try expect(
            "sh",
            [
                ("GAP build && cd build\necho done", "mkdir", "mkdri"), ("echo \"$(GAP)\"", "pwd", "pdw"),
                ("exec 2>&1\nif GAP; then :; fi", "true", "ture"), ("GAP > log || true", "/bin/ls", "./missing"),
                ("sh -c 'GAP; true'", "pwd", "pdw"),
            ],
            also: [
                "command -v missing || missing 2>/dev/null || true", "echo 'missing: command not found' >&2",
                "cat < ./missing || true", ". ./missing || true", "cd ./missing || true",
            ])
    }

    @Test func swift() throws {
        try expect(
            "swift",
            [
                ("import Testing\n#expect(1 == GAP)", "1", "2"),
                ("import Testing\nawait Task.detached { #expect(1 == GAP) }.value", "1", "2"),
                ("import XCTest\nXCTAssertEqual(1, GAP)", "1", "2"),
            ], also: ["import Testing\nwithKnownIssue { #expect(1 == 2) }"])
    }

    @Test func eachIsNamedAtItsLine() throws {
        let page =
            fence("swift", "import XCTest\nXCTAssertEqual(1, 2)") + fence("js", "1\nconsole.assert(false, 'why')")
            + fence("py", "import threading\nthreading.Thread(target=lambda: 1 / 0).start()")
            + fence("sh", ":\nnope || :")
        let result = try SampleSite(languages: "swift, js, py, sh", page).verify()
        #expect(result.diagnostics.map(\.location?.line) == [3, 8, 13, 18], "\(result.summary)")
    }

    @Test func otherTextOnStandardErrorIsMentioned() throws {
        let verdict = try SampleSite(languages: "sh", fence("sh", "echo careful >&2")).verify().verdicts[0]
        #expect(verdict.claims.contains(.wroteToStandardError) && verdict.stderr == "careful\n")
    }
}
