import DocgenPlatform

/// The folders that a symbolic link or an include may not leave.
struct Boundary: Sendable {
    private let folders: [Path]

    init(_ settings: Settings) { folders = [settings.root, settings.content].compactMap(\.resolved) }

    func contains(_ resolved: Path) -> Bool { folders.contains(where: resolved.isInside) }
}
