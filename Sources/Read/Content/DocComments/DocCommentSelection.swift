import DocgenPlatform
import DocgenSettings
import DocgenText

/// What the compiler and SwiftPM say of the source files of a package's libraries. Every path is resolved.
package struct LibrarySources: Codable, Sendable {
    package let root: Path
    package var folders: [Path] = []
    package var excluded: [Path] = []
    /// For each file, the lines of the public declarations and of their doc comments.
    package var publicLines: [Path: Set<Int>] = [:]

    package init(root: Path) { self.root = root }
}

/// What `docgen test` reads of a folder, beside its Markdown.
package struct DocCommentSelection: Sendable {
    private static let changeLogs: Set<String> = [
        "changelog", "changes", "history", "news", "releases", "releasenotes",
    ]
    private static let testData: Set<String> = ["fixtures", "inputs", "resources", "snapshots", "testdata"]

    /// Nil outside a package, where every doc comment counts.
    private let sources: LibrarySources?

    package init(sources: LibrarySources?) { self.sources = sources }

    func publicLines(of file: Path) -> Set<Int>? { sources.map { $0.publicLines[file.resolved ?? file] ?? [] } }

    func isSnippet(_ file: Path) -> Bool {
        sources.map { (file.resolved ?? file).isInside($0.root / "Snippets") } == true
    }

    func reads(_ file: Path) -> Bool {
        guard file.fileExtension == "swift" else { return false }
        guard let sources else { return true }
        let real = file.resolved ?? file
        let isCompiled =
            sources.folders.contains(where: real.isInside) && !sources.excluded.contains(where: real.isInside)
            && Catalog.folder(around: real) == nil
        return isCompiled || sources.publicLines[real] != nil || isSnippet(file)
    }

    /// A change log shows what no longer exists, and a package inside another has libraries of its own.
    func leavesOut(_ path: Path) -> Bool {
        let name = String(bytes: path.stem.lowercased().utf8.filter(\.isLetter))
        if Self.changeLogs.contains(name), path.isMarkdown || name.hasPrefix("changelog") { return true }
        guard Files.status(of: path)?.kind == .folder else {
            return !path.isMarkdown && !reads(path) && path.fileExtension != "docc"
        }
        guard let sources else { return false }
        let isInTests = (path.parent.resolved ?? path).isInside(sources.root / "Tests")
        return (path / "Package.swift").exists
            || (isInTests
                && (Self.testData.contains(name) || Files.status(of: path, followingLinks: false)?.kind == .link))
    }
}
