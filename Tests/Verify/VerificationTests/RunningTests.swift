import DocgenPlatform
import DocgenProcesses
import DocgenSandbox
import DocgenTestSupport
import DocgenText
import Testing

@Suite(.serialized) struct RunningTests {
    @Test func anExampleSeesAnEmptyFolderAndFewVariables() throws {
        let page = fence("sh", "ls -A; cat; env | cut -d= -f1 | grep -vE '^(_|PWD|SHLVL)$' | sort | xargs")
        let forTools = InstalledTools(in: ProcessInfo.processInfo.environment).variables.keys
        let allowed = Set(forTools).union(plainLocaleVariables.keys).union(["CARGO_HOME", "XDG_CACHE_HOME"])
        let seen = try SampleSite(languages: "sh", page).verify().verdicts[0].stdout.trimmed.components(" ")
        #expect(seen.filter { !allowed.contains($0) } == ["HOME", "PATH", "TMPDIR", "TZ"] && seen.contains("LANG"))
    }

    @Test(arguments: ["", "wait"]) func noChildOutlivesItsExample(ending: String) throws {
        let result = try SampleSite(languages: "sh", fence("sh timeout=2", "sleep 600 &\necho $!\n" + ending)).verify()
        #expect(result.summary.contains("timed out after 2 s") == !ending.isEmpty)
        #expect(hasEnded(result.verdicts[0].stdout))
    }

    @Test func theOutputLimitIsExact() throws {
        try expect(
            "sh", passing: [fence("sh", "head -c 1048576 /dev/zero")],
            failing: [fence("sh", "head -c 1048577 /dev/zero"), fence("sh should_fail=y", "yes >&2")])
    }

    @Test func anAnswerHasTheLimitOfOutput() throws {
        let page = fence("sh vectors=upper call=f expect=upper", "f() { head -c 1048578 /dev/zero; }")
        #expect(try SampleSite(languages: "sh", page).verify().ids == [.limitExceeded])
    }

    @Test(arguments: [
        ("python", "flags: [-O]", "assert False", "-O"), ("sh", "flags: [+e]", "false; true", "+e"),
        ("swift", "flags: [-O]", "assert(false)", "-O"),
    ])
    func aFlagAgainstAssertionsIsClaimed(language: String, setting: String, code: String, flag: String) throws {
        let settings = "  toolchains: {\(language): {\(setting)}}"
        let verdicts = try SampleSite(languages: language, settings: settings, fence(language, code)).verify().verdicts
        #expect(verdicts.map { $0.claims.prefix(2) } == [[.exitedCleanly, .assertionsOff(flag: flag)]])
    }

    @Test func aPythonSetPrintsTheSameEveryTime() throws {
        let page = String(repeating: fence("python", "print(set('abcdefghijklmnop'))"), count: 3)
        #expect(Set(try SampleSite(languages: "python", page).verify().verdicts.map(\.stdout)).count == 1)
    }

    @Test func aCancelledRunPassesNothingAndCachesNothing() throws {
        let site = try SampleSite(languages: "sh", "")
        let started = site.folder.root / "started"
        try site.folder.write("content/index.md", fence("sh should_fail=x", "echo x >&2; touch \(started); sleep 600"))
        let cancellation = Cancellation()
        let canceller = Worker {
            while Files.status(of: started) == nil { usleep(1000) }
            cancellation.cancel()
        }
        #expect(try site.verify { $0.running.cancellation = cancellation }.statuses == [.failed])
        canceller?.join()
        #expect(Files.status(of: site.folder.root / ".docgen/passes") == nil)
    }
}
