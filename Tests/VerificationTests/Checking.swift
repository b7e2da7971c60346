import DocgenContent
import DocgenPlatform
import DocgenTestSupport
import DocgenText
import DocgenVerdicts
import DocgenVerification
import Testing

/// A site of one page with the vector set `upper`, and ways to verify it.
struct Trial {
    static let upper =
        "cases: [{id: first, text: abc, upper: ABC}, {id: second, text: \"é$'\\\"\\\\\\nx\", upper: \"é$'\\\"\\\\\\nX\"}]"

    let folder: TemporarySite

    init(languages: String = "swift", settings: String = "", _ page: String, _ more: [String: String] = [:]) throws {
        let files = ["content/index.md": page, "content/_vectors/upper.yml": Self.upper]
        folder = try TemporarySite(
            settings: "examples:\n  languages: [\(languages)]\n\(settings)", files.merging(more) { $1 })
    }

    func verify(_ options: Verifier.Options = .init()) throws -> Verification {
        let site = Site(reading: try Settings(loadingFrom: folder.root), jobs: 1)
        var verification = Verifier(options: options).verify(site)
        verification.diagnostics += site.diagnostics
        return verification
    }
}

extension Verification {
    var statuses: [Verdict.Status] { verdicts.map(\.status) }

    /// Each diagnostic as `FILE:LINE: MESSAGE`, followed by its details.
    var summary: String {
        diagnostics.flatMap {
            ["\($0.location?.file.name ?? ""):\($0.location?.line ?? 0): \($0.message)"] + $0.details
        }.joined(separator: "\n")
    }
}

/// Verifies the examples of one page, and expects the first group to pass and the second to fail.
func expect(
    _ language: String, passing: [String], failing: [String], sourceLocation: SourceLocation = #_sourceLocation
) throws {
    let result = try Trial(languages: language, (passing + failing).joined()).verify()
    let expected = passing.map { _ in Verdict.Status.passed } + failing.map { _ in .failed }
    #expect(result.verdicts.count == expected.count, sourceLocation: sourceLocation)
    for (verdict, (status, text)) in zip(result.verdicts, zip(expected, passing + failing)) {
        #expect(verdict.status == status, "\(text)\(verdict.failures)", sourceLocation: sourceLocation)
    }
}

func isInstalled(_ program: String) -> Bool {
    (ProcessInfo.processInfo.environment["PATH"] ?? "").components(":").contains {
        access("\($0)/\(program)", X_OK) == 0
    }
}

let shouting = "vectors=upper call=\"shout(text)\" expect=upper"
