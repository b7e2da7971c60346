import DocgenChecks
import DocgenDiagnostics
import DocgenLanguages
import DocgenPlatform
import DocgenProcesses
import DocgenText

/// What a toolchain made of a check.
struct Build: Sendable {
    /// What it takes to run the check.
    enum Action {
        case start(Executable)
        case send(HTTPToolchain)
        case enter(any SessionToolchain)
    }

    var evidence: Evidence
    /// Nil if the toolchain runs nothing.
    let action: Action?

    init(_ result: BuildResult, action: Action? = nil) {
        evidence = Evidence(build: result)
        self.action = action
    }

    init(_ result: BuildResult, executable: Executable) { self.init(result, action: .start(executable)) }
}

/// A program that is ready to start.
struct Executable: Sendable {
    let command: Command
    let program: Program
    /// The name by which its errors call the program's source.
    let fileName: String
    /// Where its toolchain is installed, which a sandbox must not hide.
    var toolchainPaths: [Path] = []
    /// Whether measuring its lines can make it much slower. Without `Workspace.lineFile` it runs at full speed.
    var isSlowedByMeasuring = false
    /// Adds what only this toolchain can tell of a run.
    var complete: @Sendable (inout Transcript, ProcessResult) -> Void = { _, _ in }
}

extension BuildResult {
    var hasCrashed: Bool { if case .crashed = self { true } else { false } }

    /// A compiler that ends with another status than its own for a rejection, or names no error, has crashed.
    init(_ result: ProcessResult, rejectionStatus: Int32 = 1, errors: (_ log: [String]) -> [CompilerError]) {
        guard !result.succeeded else {
            self = .succeeded
            return
        }
        let log = result.text.lines
        let found = result.ending == .exited(rejectionStatus) ? errors(log) : []
        self = found.isEmpty ? .crashed(result.ending, log: Excerpt.of(log)) : .rejected(found)
    }
}
