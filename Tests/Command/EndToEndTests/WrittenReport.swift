import DocgenTestSupport
import Foundation

/// What `--report` writes, read as another program would read it.
struct WrittenReport: Decodable {
    struct Example: Decodable {
        let file: String
        let line: Int
        let language: String
        let status: String
        let level: String
        let cached: Bool
        let stdout: String
        let stderr: String
        let lines: [String: [Int]]?
        let program: String?
    }

    struct Problem: Decodable {
        let id: String
    }

    struct Mutant: Decodable {
        let line: Int
        let status: String
    }

    let ok: Bool
    let examples: [Example]
    let diagnostics: [Problem]
    let mutants: [Mutant]?

    var statuses: [String] { examples.map(\.status) }
    var ids: [String] { diagnostics.map(\.id) }
}

extension TemporarySite {
    /// Runs docgen, and reads its report.
    func report(of arguments: String, after setup: String = ":") throws -> WrittenReport {
        let run = try docgen(arguments + " --report -", after: setup)
        return try JSONDecoder().decode(WrittenReport.self, from: Data(run.out.utf8))
    }
}
