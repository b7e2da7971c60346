import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Testing

@Suite(.serialized) struct RunningTests {
    private func hasEnded(_ pid: String) -> Bool {
        let id = pid_t(pid.trimmed) ?? 0
        for _ in 0..<500 {
            // Where nothing reaps orphans, an ended process stays on as a zombie.
            let state = String(bytes: firstBytes(of: "/proc/\(id)/stat"))
            if id > 0, kill(id, 0) != 0 || state.contains(") Z ") { return true }
            usleep(10_000)
        }
        return false
    }

    private func firstBytes(of path: String) -> [UInt8] {
        let descriptor = open(path, O_RDONLY)
        defer { close(descriptor) }
        var bytes = [UInt8](repeating: 0, count: 200)
        return Array(bytes.prefix(max(read(descriptor, &bytes, 200), 0)))
    }

    @Test func anExampleSeesAnEmptyFolderAndFewVariables() throws {
        let page = fence("sh", "ls -A; cat; env | cut -d= -f1 | grep -vE '^(_|PWD|SHLVL)$' | sort | xargs")
        #expect(try Trial(languages: "sh", page).verify().verdicts[0].stdout == "HOME LANG PATH TMPDIR TZ\n")
    }

    @Test(arguments: ["", "wait"]) func noChildOutlivesItsExample(ending: String) throws {
        let result = try Trial(languages: "sh", fence("sh timeout=2", "sleep 600 &\necho $!\n" + ending)).verify()
        #expect(result.summary.contains("timed out after 2 s") == !ending.isEmpty)
        #expect(hasEnded(result.verdicts[0].stdout))
    }

    @Test func theOutputLimitIsExact() throws {
        try expect(
            "sh", passing: [fence("sh", "head -c 1048576 /dev/zero")],
            failing: [fence("sh", "head -c 1048577 /dev/zero"), fence("sh should_fail=y", "yes >&2")])
    }

    @Test func aServiceStartsOnceAndStops() throws {
        let ask = fence(
            "python needs=my-api",
            "import os, urllib.request as r\nprint(r.urlopen(os.environ['MY_API_URL'] + '/pid').read().decode())")
        let trial = try Trial(
            languages: "python",
            settings: "services: {my-api: {command: 'echo $$ >> pid; exec python3 -m http.server -b 127.0.0.1 $PORT'}}",
            ask + ask)
        let result = try trial.verify()
        let pids = try trial.folder.read("pid").lines
        #expect(pids.count == 1 && result.verdicts.map(\.stdout.trimmed) == pids + pids, "\(result.summary)")
        #expect(hasEnded(pids[0]))
    }

    @Test func aServiceThatFailsShowsItsOutputOnce() throws {
        let page = fence("sh needs=api", "true") + fence("sh needs=api should_fail=x", "echo x >&2; false")
        let result = try Trial(
            languages: "sh", settings: "services: {api: {command: 'echo no luck >&2; exit 3'}}", page
        ).verify()
        #expect(result.statuses == [.failed, .failed] && result.diagnostics.map(\.fault) == [.setup])
        #expect(result.summary.contains("no luck"))
    }
}
