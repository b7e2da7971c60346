import DocgenContent
import DocgenDiagnostics
import DocgenPatterns
import DocgenPlatform

extension Check {
    /// A file that is in the sessions' folder before the page begins.
    package struct GivenFile: Equatable, Encodable, Sendable {
        package let path: String
        package let content: Data
        package let isExecutable: Bool

        package init(_ file: Project.File) {
            path = file.path
            content = Data(file.bytes)
            isExecutable = file.isExecutable
        }
    }

    /// What a session or a saved file is to the recipe of its page.
    package struct ProjectStep: Equatable, Encodable, Sendable {
        /// Only the page's first step has these two.
        package var givenFiles: [GivenFile] = []
        package var measuredLanguages: [String] = []
        /// Nil unless its last command keeps running. It is then ready once it listens on these ports.
        package var awaitedPorts: [UInt16]?
        @Provenance package var project: Project

        package init(of project: Project) { self.project = project }
    }

    /// The path that it saves its code at; nil if it does something else.
    package var savedPath: String? { if case .save(let path) = action { path } else { nil } }

    /// What its last command has printed once it is ready; nil unless that keeps running.
    package var readiness: OutputPattern? {
        guard projectStep?.awaitedPorts != nil, case .replays(let session) = expectations.first,
            let last = session.commands.last
        else { return nil }
        return OutputPattern(["..."] + session.output(of: last).lines.map(\.text) + ["..."])
    }

    /// Its place among the steps that share its page's shell.
    package var shellStep: Int? { sharedState[.shell] }
}

/// What a step of a recipe showed, beyond its commands' own results.
package struct ProjectEvidence: Equatable, Codable, Sendable {
    /// For a saved file, whether this file system shows when a file is read.
    package var showsReads = false
    /// For a saved file, the lines that ran up to the end of the page; nil if they were not measured.
    package var coverage: LineCoverage?
    /// For a session, the `shellStep` of each saved file that was read while it ran.
    package var readSteps: [Int] = []
    /// The same for the files that it changed, moved or removed, so that nothing shows whether it read them.
    package var lostSteps: [Int] = []
    /// What the commands in the background printed meanwhile.
    package var backgroundOutput: [String] = []
    package var hasStoppedBackground = false

    package init() {}
}
