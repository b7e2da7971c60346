import DocgenPlatform

extension Settings {
    /// The name of an output folder for a new site, which nothing in its root has yet.
    ///
    /// Pages at the top of the root rule out `public`, where other generators keep the files that they copy.
    package static func unusedOutputName(in root: Path, hasPagesAtTop: Bool = false) -> String {
        let usual = hasPagesAtTop ? ["_site"] : [usualOutputName, "_site"]
        let isUnused = { Files.status(of: root / $0, followingLinks: false) == nil }
        return usual.first(where: isUnused) ?? (2...).lazy.map { "_site-\($0)" }.first(where: isUnused) ?? "_site"
    }

    package static var usualOutputName: String { Settings(root: Path("/")).output.name }
}
