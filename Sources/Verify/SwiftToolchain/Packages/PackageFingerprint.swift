import DocgenCaching
import DocgenChecks
import DocgenDiagnostics
import DocgenHashing
import DocgenLanguages
import DocgenMachine
import DocgenPlatform
import DocgenSettings
import DocgenToolchains

/// All that SwiftPM's answers about a package depend on. While it stays the same, SwiftPM need not be started.
struct PackageFingerprint {
    let text: String

    let folders: [Path]
    private let digests: InputDigests

    init(of package: SwiftPackage) throws(Diagnostic) {
        let machine = package.machine
        let files = try package.files()
        folders = files.folders
        digests = InputDigests(settings: machine.settings, pages: [], reports: machine.options.reports)
        let toolchain = try? SwiftCompiler(ToolchainSetup(name: Language.swift.name, machine: machine)).identity
        let passed = machine.settings.examples.passedEnvironment
        let parts = [
            package.folder.string, Digest.ofDocgen(rememberedIn: machine.cache),
            toolchain.map { Digest(encoding: $0).text } ?? UUID().uuidString,
            Digest(encoding: passed).text, digests.digest(of: files, keepingLines: true) ?? UUID().uuidString,
        ]
        text = Digest(of: parts).text
    }

    /// False if a file was touched since. An answer may then be about other sources than the fingerprint says.
    var isCurrent: Bool { !folders.contains(where: digests.hasChanged) }
}
