import DocgenDiagnostics
import DocgenPlatform

package struct ExampleSettings: Equatable, Sendable {
    /// Every language that is on, by its usual name: optional ones and runners too.
    package internal(set) var languages: Set<String> = ["swift"]
    package internal(set) var optional: Set<String> = []
    /// False while `languages` is the default, because neither the settings nor the command line name any.
    package internal(set) var hasChosenLanguages = false
    package internal(set) var timeout: Double = 10
    package internal(set) var package: Path?
    package var measuresLines = true
    package var sandbox = SandboxUse.on
    /// Whether every example may use the network.
    package internal(set) var usesNetwork = false
    var asksForInference = false
    package internal(set) var passedVariables: [String] = []
    /// Those that the settings give a value, which is then no secret.
    package internal(set) var fixedVariables: [String: String] = [:]
    package internal(set) var toolchains: [String: ToolchainSettings] = [:]
    package internal(set) var runners: [String: RunnerSettings] = [:]
    /// For some languages, the file that runs before each example.
    package internal(set) var preludes: [String: Input] = [:]

    /// A time limit; nil unless the text is a number above 0.
    package static func seconds(_ text: String) -> Double? { Double(text).flatMap { $0 > 0 && $0.isFinite ? $0 : nil } }
}

/// Whether examples run in the sandbox, and what could turn it off.
package enum SandboxUse: Sendable {
    case off, on
    /// Only the command line can turn it off.
    case onWhateverTheSettings
    case always
}

package struct ToolchainSettings: Equatable, Encodable, Sendable {
    package internal(set) var command: String?
    package internal(set) var flags: [String] = []
    /// Nil unless the site lists them. An empty list says that there are none.
    package internal(set) var inputs: [Input]?
    package internal(set) var paths: [Input] = []
    /// For Rust and Go, the Cargo package or the Go module that examples can use.
    package internal(set) var package: Input?

    package init() {}
}

/// A file or folder that a setting names.
package struct Input: Equatable, Encodable, Sendable {
    /// The path from the site's root, or from `~`.
    let name: String
    @Provenance package var path: Path
    @Provenance package var setting: Location
}

package struct RunnerSettings: Equatable, Encodable, Sendable {
    package let command: String
    package let fileExtension: String
    package let inputs: [Input]?
}
