import DocgenDiagnostics
import DocgenLanguages
import DocgenMachine
import DocgenPlatform
import DocgenProcesses
import DocgenText

/// The Cargo package or the Go module whose code the examples of its language can use.
protocol LanguagePackage: Sendable {
    /// The files and folders on this machine that it is built from.
    var sources: [Path] { get }

    /// Builds it, and says how to compile an example against it.
    func build() throws(Diagnostic) -> PackageUse
}

struct PackageUse: Sendable {
    var flags: [String] = []
    var variables: [String: String] = [:]
    /// Where the compiler has to be started; nil for the example's own folder.
    var folder: Path?
}

/// Runs a package manager in the folder of the site's package.
struct PackageManager: Sendable {
    let words: [String]
    let folder: Path
    let setup: ToolchainSetup
    var variables: [String: String] = [:]

    /// Returns its standard output. Fetching dependencies may need the user's proxy and credentials.
    func run(_ arguments: [String]) throws(Diagnostic) -> [UInt8] {
        let user = setup.machine.environment.ofUser.filter { $0.key != "TMPDIR" }
        let result = try setup.machine.runTool(words + arguments, in: folder, adding: user.merging(variables) { $1 })
        guard !result.succeeded else { return result.output }
        let lines = String(bytes: result.errors).lines.filter {
            !["Compiling", "Locking", "Updating"].contains($0.firstWord.word)
        }
        let place = lines.lazy.compactMap { line -> Location? in
            let parts = line.components(":")
            let file = Path(parts[0], from: folder)
            return parts.count > 3 && !line.contains("warning") && file.exists
                ? Int(parts[1]).map { Location(file, line: $0) } : nil
        }.first
        throw .error(
            .packageBroken, "the package that \(setup.name) examples use does not build",
            at: place ?? Location(folder / (setup.language.recipe?.packageManifest ?? "")), details: Excerpt.of(lines),
            fault: place == nil ? .setup : .content)
    }
}
