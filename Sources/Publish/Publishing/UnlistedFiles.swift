import DocgenDiagnostics
import DocgenPlatform
import DocgenText

/// The files of an output folder that may be the user's own, or be left from a build whose manifest is damaged or gone.
struct UnlistedFiles {
    private let output: Path
    private var names: [String] = []

    init(in output: Path, listed: Set<OutputPath>) {
        self.output = output
        var folders = [OutputPath.top]
        while let folder = folders.popLast() {
            for name in (try? Files.names(in: folder.path(in: output))) ?? []
            where ![".git", OutputFolder.landingName].contains(name) {
                let address = folder / name
                if address.path(in: output).kind == .folder {
                    folders.append(address)
                } else if !listed.contains(address), !name.hasPrefix(".") {
                    names.append(address.text)
                }
            }
        }
    }

    /// Nil if there are none. `state` says what is wrong with the manifest.
    func warning(manifestIs state: String) -> Diagnostic? {
        guard !names.isEmpty else { return nil }
        var warning = Diagnostic.warning(
            .damagedManifest, "this manifest is \(state), so \(names.count.counting("file")) may be stale",
            at: Location(output / Manifest.name),
            hint: "delete those that are not your own; a build without --strict writes a new manifest")
        let pagesFirst = names.sorted { ($0.hasSuffix(".html") ? 0 : 1, $0) < ($1.hasSuffix(".html") ? 0 : 1, $1) }
        warning.details = pagesFirst
        return warning
    }
}
