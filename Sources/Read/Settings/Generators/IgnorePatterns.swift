import DocgenText

/// Patterns in the style of `.gitignore`, as MkDocs reads them.
///
/// Unlike git, MkDocs lets a later `!` pattern bring back a file of a folder that is excluded. Where its versions
/// disagree on a path, the path is excluded.
package struct IgnorePatterns: Equatable, Sendable {
    private struct Pattern: Equatable {
        let glob: Glob
        let isNegated: Bool
        let needsFolder: Bool

        init?(_ line: String) {
            let text = line.hasSuffix("\\ ") ? line : line.trimmedEnd
            guard !text.hasPrefix("#") else { return nil }
            isNegated = text.hasPrefix("!")
            var parts = (text.removingPrefix("!") ?? text).components("/")
            needsFolder = parts.last == ""
            if needsFolder { parts.removeLast() }
            guard parts.contains(where: { !$0.isEmpty }) else { return nil }
            // Only a pattern with a slash before its end starts at the top.
            if parts.count == 1 { parts.insert("**", at: 0) }
            if !needsFolder, parts.last == "**" { parts.append("*") }
            glob = Glob(parts.joined(separator: "/"))
        }
    }

    private let patterns: [Pattern]

    package init(_ lines: [String]) { patterns = lines.compactMap(Pattern.init) }

    /// Whether they exclude the file at a relative path.
    package func excludes(_ path: String) -> Bool {
        var byName = false
        var byFolder = false
        for pattern in patterns {
            if !pattern.needsFolder, pattern.glob.matches(path) {
                byName = !pattern.isNegated
                if pattern.isNegated { byFolder = false }
            } else if pattern.glob.matchesFolder(of: path) {
                byFolder = !pattern.isNegated
            }
        }
        return byName || byFolder
    }
}
