import DocgenCaching
import DocgenChecks
import DocgenLanguages
import DocgenMachine
import DocgenPlatform
import DocgenSettings
import DocgenToolchains

/// All that SwiftPM's answers about a package depend on. While it stays the same, SwiftPM need not be started.
struct PackageFingerprint {
    let text: String

    private let folders: [Path]
    private let digests: InputDigests

    init(of package: Path, machine: Machine) {
        folders = ExampleInputs.folders(ofPackage: package)
        digests = InputDigests(settings: machine.settings, pages: [])
        let toolchain = try? SwiftCompiler(ToolchainSetup(name: Language.swift.name, machine: machine)).identity
        let passed = machine.settings.examples.passedEnvironment
        let parts = [
            package.string, Digest.ofDocgen(rememberedIn: machine.cache),
            toolchain.map { Digest(encoding: $0).text } ?? UUID().uuidString,
            Digest(encoding: passed).text, digests.digest(ofPackage: folders, keepingLines: true),
        ]
        text = Digest(of: parts).text
    }

    /// False if a file was touched since. An answer may then be about other sources than the fingerprint says.
    var isCurrent: Bool { !folders.contains(where: digests.hasChanged) }
}
