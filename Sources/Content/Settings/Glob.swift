import DocgenPlatform
import DocgenText

/// A pattern for paths: `*` and `?` within a name, and `**` for any number of folders.
package struct Glob: Equatable, Sendable {
    private let parts: [String]

    package init(_ pattern: String) { parts = pattern.components("/").filter { !$0.isEmpty && $0 != "." } }

    package func matches(_ path: String) -> Bool {
        matchesWithWildcards(path.components("/"), parts, isWildcard: { $0 == "**" }) { fnmatch($1, $0, 0) == 0 }
    }
}
