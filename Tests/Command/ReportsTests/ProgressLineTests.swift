import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Testing

@testable import DocgenReports

@Suite struct ProgressLineTests {
    @Test func aLogGetsALineNowAndThen() throws {
        let folder = try TemporarySite(settings: nil, ["log": ""])
        let descriptor = open((folder.root / "log").string, O_WRONLY)
        defer { close(descriptor) }
        let progress = ProgressLine(on: Console(descriptor: descriptor))
        progress.logging(every: 1) {
            progress.show("Checking examples", done: 1, total: 2)
            for _ in 0..<6000 where (try? folder.read("log"))?.contains("1 of 2") != true { usleep(10_000) }
        }
        #expect(try folder.read("log").lines.last?.hasPrefix("Checking examples: 1 of 2 (") == true)
    }
}
