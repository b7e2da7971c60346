import DocgenDiagnostics
import DocgenPlatform
import DocgenText

/// The files of an output folder that may be the user's own, or be left from a build whose manifest is now damaged.
struct UnlistedFiles {
    private let output: Path
    private var names: [String] = []

    init(in output: Path, listed: Set<OutputPath>) {
        self.output = output
        var folders = [OutputPath.top]
        while let folder = folders.popLast() {
            for name in (try? Files.names(in: folder.path(in: output))) ?? [] where !name.hasPrefix(".") {
                let address = folder / name
                if address.path(in: output).kind == .folder {
                    folders.append(address)
                } else if !listed.contains(address) {
                    names.append(String(bytes: address.bytes))
                }
            }
        }
    }

    var diagnostic: Diagnostic {
        let place = Location(output / Manifest.name)
        guard !names.isEmpty else {
            return .note(.damagedManifest, "this manifest is damaged and is written anew; no page is stale", at: place)
        }
        var warning = Diagnostic.warning(
            .damagedManifest, "this manifest is damaged, so \(names.count.counting("file")) may be stale", at: place,
            hint:
                "delete those that are not your own; with --strict, also delete the manifest and pass --overwrite once")
        let pagesFirst = names.sorted { ($0.hasSuffix(".html") ? 0 : 1, $0) < ($1.hasSuffix(".html") ? 0 : 1, $1) }
        warning.details = pagesFirst
        return warning
    }
}
