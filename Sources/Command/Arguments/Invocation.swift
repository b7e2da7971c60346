import DocgenChecks
import DocgenDiagnostics
import DocgenPlatform
import DocgenText

let version = "2.0.0"

/// What a command line asks for.
package struct Invocation: Equatable, Sendable {
    package enum Action: Equatable, Sendable {
        case build, check, test, mutate, serve, initialize
        /// Help, the version, a completion script or the man page.
        case show(String)
    }

    package enum Template: String, Sendable { case guide, api, recipe }

    package internal(set) var action = Action.show("")
    package internal(set) var paths: [Path] = []
    /// For the paths that were given as `FILE:LINE`, those lines.
    package internal(set) var lines: [Path: Set<Int>] = [:]
    package internal(set) var excluded: [String] = []
    package internal(set) var output: Path?
    package internal(set) var overwrites = false
    package internal(set) var template: Template?
    package internal(set) var url: String?
    package internal(set) var languages: [String] = []
    package internal(set) var updates = false
    package internal(set) var shard: Shard?
    package internal(set) var port: UInt16 = 8000
    package internal(set) var isStrict = false
    package internal(set) var usesCache = true
    package internal(set) var isolates = false
    package internal(set) var isVerbose = false
    /// Nil leaves it to the settings.
    package internal(set) var usesSandbox: Bool?
    package internal(set) var accepts = false
    package internal(set) var acceptsNames = false
    package internal(set) var leastPercentCaught: Double?
    package internal(set) var jobs = Worker.usualJobCount
    /// For reading and rendering, which wait for nothing. More threads than cores would only get in each other's way.
    package var threads: Int { min(jobs, Worker.coreCount) }
    /// Where to write each report, by the name of its format.
    package internal(set) var reports: [String: Path] = [:]
    /// What is wrong with the command line. The rest of it is still read, so that a report can list these errors.
    package internal(set) var diagnostics: [Diagnostic] = []

    /// The folder that `build`, `serve` and `init` work on, as does `check` when it is given no path.
    package var folder: Path { paths.first ?? .workingDirectory }

    /// The command that checks the same files, and accepts their stand-in names.
    package var commandToAcceptNames: String {
        let operands = paths.map { $0.relative(to: .workingDirectory) }.map { name in
            name.utf8.allSatisfy { $0.isNamePart || "./".utf8.contains($0) } ? name : ShellWords.quoted(name)
        }
        return (["docgen", action == .test ? "test" : "check"] + operands + ["--accept-names"]).joined(separator: " ")
    }
}
