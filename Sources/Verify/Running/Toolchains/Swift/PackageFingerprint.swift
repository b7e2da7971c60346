import DocgenChecks
import DocgenLanguages
import DocgenPlatform
import DocgenSettings

/// All that SwiftPM's answers about a package depend on. While it stays the same, SwiftPM need not be started.
struct PackageFingerprint {
    let text: String

    private let folders: [Path]
    private let digests: InputDigests

    init(of package: Path, host: Host) {
        folders = SwiftPackage.sourceFolders(of: package)
        digests = InputDigests(settings: host.settings, pages: [])
        let toolchain = try? SwiftCompiler(ToolchainSetup(name: Language.swift.name, host: host)).identity
        let passed = host.userEnvironment.filter { host.settings.examples.passedVariables.contains($0.key) }
        let parts = [
            package.string, host.docgenDigest, toolchain.map { Digest(encoding: $0).text } ?? UUID().uuidString,
            Digest(encoding: passed).text, digests.digest(ofPackage: folders, keepingLines: true),
        ]
        text = Digest(of: parts).text
    }

    /// False if a file was touched since. An answer may then be about other sources than the fingerprint says.
    var isCurrent: Bool { !folders.contains(where: digests.hasChanged) }
}
