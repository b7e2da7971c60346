import DocgenPlatform

/// The folders that a symbolic link or an include may not leave.
package struct Boundary: Sendable {
    private let folders: [Path]

    package init(_ settings: Settings) { folders = [settings.root, settings.content].compactMap(\.resolved) }

    package func contains(_ resolved: Path) -> Bool { folders.contains(where: resolved.isInside) }
}
