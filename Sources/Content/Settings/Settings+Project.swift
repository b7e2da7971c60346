import DocgenPlatform

extension Settings {
    /// The git work tree that holds the site, or else the site's root. It never contains the home folder, so it is
    /// nil for a site that lies directly in that folder or above it.
    package var project: Path? {
        let home = Path.home?.resolved
        return [root.nearestFolder(containing: ".git"), root].compactMap { $0 }.first {
            !$0.isRoot && home?.isInside($0.resolved ?? $0) != true
        }
    }
}
