import DocgenPlatform
import DocgenText

/// A pattern for paths: `*` and `?` within a name, and `**` for any number of folders.
package struct Glob: Equatable, Sendable {
    private let parts: [String]

    package init(_ pattern: String) { parts = pattern.components("/").filter { !$0.isEmpty && $0 != "." } }

    package func matches(_ path: String) -> Bool { matches(path.components("/")) }

    /// Whether it matches a file, or a folder that the file is in.
    package func covers(_ path: String) -> Bool { matches(path) || matchesFolder(of: path) }

    /// Whether it matches one of the folders that lead to a file.
    package func matchesFolder(of path: String) -> Bool {
        let names = path.components("/")
        return names.indices.dropFirst().contains { matches(Array(names[..<$0])) }
    }

    private func matches(_ names: [String]) -> Bool {
        matchesWithWildcards(names, parts, isWildcard: { $0 == "**" }) { fnmatch($1, $0, 0) == 0 }
    }
}
