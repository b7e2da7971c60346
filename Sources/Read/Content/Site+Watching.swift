import DocgenDiagnostics
import DocgenPlatform

extension Site {
    /// The files that pages include, or would if they existed.
    package var includedFiles: [Path] { pages.flatMap(\.includedFiles) }
}

extension Settings {
    /// Whether `exclude` leaves this path out of the content.
    package func excludes(_ path: Path) -> Bool {
        !exclude.isEmpty && path.isInside(content) && exclude.contains { $0.matches(path.relative(to: content)) }
    }
}
