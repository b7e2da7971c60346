import DocgenContent
import DocgenDiagnostics
import DocgenJudging
import DocgenPlatform
import DocgenSettings
import DocgenTestSupport
import DocgenText
import DocgenVerification
import Testing

/// A site of one page with the vector set `upper`, and ways to verify it.
struct SampleSite {
    static let upper =
        "cases: [{id: first, text: abc, upper: ABC}, {id: second, text: \"é$'\\\"\\\\\\nx\", upper: \"é$'\\\"\\\\\\nX\"}]"

    let folder: TemporarySite

    init(languages: String = "swift", settings: String = "", _ page: String, _ more: [String: String] = [:]) throws {
        let files = ["content/index.md": page, "content/_vectors/upper.yml": Self.upper]
        folder = try TemporarySite(
            settings: "examples:\n  languages: [\(languages)]\n\(settings)", files.merging(more) { $1 })
    }

    func verify(_ configure: (inout Verifier) -> Void = { _ in }) throws -> Verification {
        var verifier = Verifier()
        configure(&verifier)
        return verifier.verify(Site(reading: try settings(), jobs: 1).withProjects).withReadingProblems
    }

    func update() throws -> Verification {
        let settings = try settings()
        return Verifier().update { Site(reading: settings, jobs: 1).withProjects }.withReadingProblems
    }

    /// The sandbox starts docgen's own binary, which these tests do not run. `EndToEndTests` has those that use it.
    func settings() throws -> Settings {
        var settings = try Settings(loadingFrom: folder.root)
        settings.examples.sandbox = .off
        return settings
    }
}

extension SampleSite {
    /// A site with `infer` on and a page for each list of Swift code blocks, in this order.
    init(inferring pages: [[String]]) throws {
        let files = pages.enumerated().map { ("content/p\(100 + $0).md", $1.map { fence("swift", $0) }.joined()) }
        try self.init(settings: "  infer: true\n  coverage: false\n", "", Dictionary(uniqueKeysWithValues: files))
    }

    func verify(accepting acceptance: Baseline.Acceptance?) throws -> Verification {
        let baseline = try Baseline(in: folder.root, checkedPaths: [folder.root])
        return try verify {
            $0.baseline = baseline
            $0.acceptance = acceptance
        }
    }
}

extension Verdict {
    var leftOutLines: [Int] { claim { if case .leftOutLines(let lines) = $0 { lines } else { nil } } ?? [] }
}

extension Verification {
    var statuses: [Verdict.Status] { verdicts.map(\.status) }
    var ids: [DiagnosticID] { diagnostics.map(\.id) }

    fileprivate var withReadingProblems: Verification {
        var verification = self
        verification.diagnostics += site.diagnostics
        return verification
    }

    /// Each diagnostic as `FILE:LINE: MESSAGE`, followed by its details.
    var summary: String {
        diagnostics.flatMap {
            ["\($0.location?.file.name ?? ""):\($0.location?.line ?? 0): \($0.message)"] + $0.details
        }.joined(separator: "\n")
    }
}

/// Verifies the examples of one page, and expects the first group to pass and the second to fail.
func expect(
    _ language: String, passing: [String], failing: [String], as id: DiagnosticID? = nil,
    sourceLocation: SourceLocation = #_sourceLocation
) throws {
    let result = try SampleSite(languages: language, (passing + failing).joined()).verify()
    let expected = passing.map { _ in Verdict.Status.passed } + failing.map { _ in .failed }
    #expect(result.verdicts.count == expected.count, sourceLocation: sourceLocation)
    for (verdict, (status, text)) in zip(result.verdicts, zip(expected, passing + failing)) {
        #expect(verdict.status == status, "\(text)\(verdict.failures)", sourceLocation: sourceLocation)
        guard let id, status == .failed else { continue }
        #expect(Set(verdict.failures.map(\.id)) == [id], "\(text)\(verdict.failures)", sourceLocation: sourceLocation)
    }
}

func isInstalled(_ program: String) -> Bool {
    (ProcessInfo.processInfo.environment["PATH"] ?? "").components(":").contains {
        access("\($0)/\(program)", X_OK) == 0
    }
}

let shouting = "vectors=upper call=\"shout(text)\" expect=upper"

func hasEnded(_ pid: String) -> Bool {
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
