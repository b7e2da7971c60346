import DocgenPlatform
import DocgenText

extension Settings {
    /// The git work tree that holds the site, or else the site's root. It never contains the home folder, so it is
    /// nil for a site that lies directly in that folder or above it.
    package var project: Path? {
        let home = Path.home?.resolved
        return [root.nearestFolder(containing: ".git"), root].compactMap { $0 }.first {
            !$0.isRoot && home?.isInside($0.resolved ?? $0) != true
        }
    }

    /// The project, and the repository that it points to if it is a linked work tree or a submodule.
    package var projectFolders: [Path] {
        guard let project else { return [] }
        let text = { (file: Path) in (try? Files.read(file, limit: 4096)).map { String(bytes: $0).trimmed } }
        guard let own = text(project / ".git")?.removingPrefix("gitdir: ").map({ Path($0, from: project) }) else {
            return [project]
        }
        return [project, own, Path(text(own / "commondir") ?? ".", from: own)]
    }
}
