import DocgenContent
import DocgenDiagnostics
import DocgenJudging
import DocgenTestSupport
import DocgenVerification
import Testing

@Suite struct UntriedMutantTests {
    @Test func aMutantThatCouldNotBeTriedIsNeitherCaughtNorASurvivor() throws {
        let startOnce = "mkdir started && exec python3 -m http.server --bind 127.0.0.1 $PORT"
        let site = try SampleSite(
            languages: "sh", settings: "services: {api: {command: sh start.sh, reset: restart}}",
            fence("sh needs=api", "[ 20 -ge 18 ]") + fence("sh", "[ 3 -lt 18 ]"), ["start.sh": startOnce])
        let result = Verifier().mutate(Site(reading: try site.settings(), jobs: 1))
        #expect(result.statuses == [.passed, .passed], "\(result.summary)")
        #expect(Set((result.mutants ?? []).map(\.location.line)) == [6])
        #expect(result.diagnostics.contains { $0.id == .serviceFailed && $0.severity == .error }, "\(result.summary)")
    }
}
