import DocgenChecks
import DocgenLanguages
import DocgenPlatform
import DocgenText

/// Swift Testing and XCTest, as far as a program uses them. Outside a test run, neither prints a failure or changes the
/// exit code, so the harness intercepts their failures: see `swift-runtime.c` and `XCTestWatcher.swift`.
struct TestLibraries: Sendable {
    /// An event of Swift Testing, in the form that it gives to tools.
    private struct Event: Decodable {
        struct Payload: Decodable {
            let issue: Issue?
            let messages: [Message]?
        }

        struct Issue: Decodable {
            let isFailure: Bool?
            let isKnown: Bool
            let sourceLocation: Place?
        }

        struct Place: Decodable {
            let fileID: String?
            let line: Int
        }

        struct Message: Decodable { let text: String }

        let payload: Payload
    }

    var usesTesting = false
    var usesXCTest = false
    /// The compiled watcher for XCTest; nil if it is not needed, or does not compile with this toolchain.
    var watcher: Path?

    var linkerArguments: [String] { watcher.map { [$0.string, "-lXCTest", "-lFoundation", "-lswiftDispatch"] } ?? [] }

    func complete(_ transcript: inout Transcript, of program: Program, in workspace: Workspace) {
        let events = workspace.folder / "testing-events"
        // Each file is made once its watcher is in place.
        if usesTesting, Files.status(of: events) == nil { transcript.unwatchedLibraries.append("Swift Testing") }
        if usesXCTest, Files.status(of: workspace.failureFile) == nil { transcript.unwatchedLibraries.append("XCTest") }
        transcript.reportedFailures += Workspace.records(in: events).compactMap { Self.failure(in: $0, of: program) }
    }

    private static func failure(in record: String, of program: Program) -> Transcript.ReportedFailure? {
        guard let payload = try? JSONDecoder().decode(Event.self, from: Data(record.utf8)).payload else {
            // An event in a form that is not known may well be a failure.
            return record.contains("issueRecorded") ? .init("Swift Testing recorded an issue", at: nil) : nil
        }
        guard let issue = payload.issue, issue.isFailure ?? !issue.isKnown else { return nil }
        let line = issue.sourceLocation?.fileID == "main/main.swift" ? issue.sourceLocation?.line : nil
        let message = payload.messages?.map(\.text).joined(separator: "\n") ?? "Swift Testing recorded an issue"
        return Transcript.ReportedFailure(message, at: program.origin(ofLine: line).position)
    }
}
