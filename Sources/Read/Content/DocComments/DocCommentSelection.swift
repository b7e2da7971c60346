import DocgenPlatform
import DocgenSettings
import DocgenText

/// What `docgen test` reads of a folder, beside its Markdown.
package struct DocCommentSelection: Sendable {
    private static let changeLogs: Set<String> = [
        "changelog", "changes", "history", "news", "releases", "releasenotes",
    ]

    /// By resolved path. Nil outside a package, where every doc comment counts.
    let documentedLines: [Path: Set<Int>]?

    package init(documentedLines: [Path: Set<Int>]?) { self.documentedLines = documentedLines }

    func lines(of file: Path) -> Set<Int>? { documentedLines.map { $0[file.resolved ?? file] ?? [] } }

    func reads(_ file: Path) -> Bool { file.fileExtension == "swift" && lines(of: file)?.isEmpty != true }

    /// A change log shows what no longer exists, and a package inside another has libraries of its own.
    func leavesOut(_ path: Path) -> Bool {
        if documentedLines != nil, (path / "Package.swift").exists { return true }
        let name = String(bytes: path.stem.lowercased().utf8.filter(\.isLetter))
        return Self.changeLogs.contains(name) && (path.isMarkdown || name.hasPrefix("changelog"))
    }
}
