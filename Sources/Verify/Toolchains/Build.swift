import DocgenChecks
import DocgenDiagnostics
import DocgenLanguages
import DocgenPlatform
import DocgenProcesses
import DocgenText

/// What a toolchain made of a check.
package struct Build: Sendable {
    /// What carries out the check's action.
    package enum Performer: Sendable {
        case program(Executable)

        case interpreter(any SessionToolchain)
    }

    package var evidence: Evidence
    /// Nil if the toolchain runs nothing.
    package let performer: Performer?

    package init(_ result: BuildResult, performer: Performer? = nil) {
        evidence = Evidence(build: result)
        self.performer = performer
    }

    package init(_ result: BuildResult, executable: Executable) { self.init(result, performer: .program(executable)) }
}

/// A program that is ready to start.
package struct Executable: Sendable {
    let command: Command
    let program: Program
    /// The name by which its errors call the program's source.
    let fileName: String
    /// Where its toolchain is installed, which a sandbox must not hide.
    let toolchainPaths: [Path]
    /// Whether measuring its lines can make it much slower. Without `Workspace.lineFile` it runs at full speed.
    package let isSlowedByMeasuring: Bool
    /// Variables that let results differ from run to run, where docgen otherwise keeps them the same.
    var variablesOfReruns: [String: String] = [:]
    /// Adds what only this toolchain can tell of a run.
    let complete: @Sendable (inout ProgramRun, ProcessResult) -> Void

    package init(
        command: Command, program: Program, fileName: String, toolchainPaths: [Path], isSlowedByMeasuring: Bool = false,
        complete: @escaping @Sendable (inout ProgramRun, ProcessResult) -> Void = { _, _ in }
    ) {
        self.command = command
        self.program = program
        self.fileName = fileName
        self.toolchainPaths = toolchainPaths
        self.isSlowedByMeasuring = isSlowedByMeasuring
        self.complete = complete
    }
}

extension BuildResult {
    /// A compiler that ends with another status than its own for a rejection, or names no error, has crashed.
    package init(_ result: ProcessResult, rejectionStatus: Int32 = 1, errors: (_ log: [String]) -> [CompilerError]) {
        guard !result.succeeded else {
            self = .succeeded
            return
        }
        let log = result.text.lines
        let found = result.ending == .exited(rejectionStatus) ? errors(log) : []
        self = found.isEmpty ? .crashed(result.ending, log: Excerpt.of(log)) : .rejected(found)
    }
}
