import DocgenDiagnostics
import DocgenLanguages
import DocgenLexing
import DocgenPlatform
import DocgenText

/// The `srcDir` and `srcExclude` of a VitePress site. Its settings are a program, of which docgen reads only plain strings.
struct VitePressConfig: Equatable, Sendable {
    private static let extensions = ["js", "ts", "mjs", "mts", "cjs", "cts"]

    /// The files that it is read from.
    private(set) var files: [Path] = []
    /// Why it is not known which pages VitePress leaves out.
    private(set) var problems: [Diagnostic] = []
    private var patterns: [Glob] = []
    /// The folder of the pages, where the patterns start.
    private(set) var sourceFolder: Path

    init?(root: Path, content: Path) {
        let candidates = content.ancestors.filter { $0.isInside(root) } + [content, root, root / "docs"]
        guard let home = candidates.first(where: { ($0 / ".vitepress").exists }) else { return nil }
        sourceFolder = home
        // A site with several languages splits its settings into several files.
        files = [home / ".vitepress", home / ".vitepress/config"].flatMap(\.children)
            .filter { Self.extensions.contains($0.fileExtension) }
        var unreadFolder: [Diagnostic] = []
        var setsFolder = false
        for file in files {
            do throws(Diagnostic) {
                let script = Script(try SourceFile(reading: file))
                for index in script.places(of: "srcExclude") { patterns += try script.patterns(at: index) }
                for index in script.places(of: "srcDir") where script.isOutermostKey(at: index) {
                    setsFolder = setsFolder || script.hasValue(at: index)
                    guard let folder = script.value(at: index) else {
                        unreadFolder.append(script.refusal(at: index, "srcDir", hint: "write it as a plain string"))
                        continue
                    }
                    sourceFolder = Path(folder, from: home)
                }
            } catch {
                problems.append(error)
            }
        }
        // The folder around `.vitepress` may hold much more than the pages.
        if !patterns.isEmpty || (setsFolder && content == home && sourceFolder == home) { problems += unreadFolder }
    }

    func excludes(_ file: Path) -> Bool {
        guard !patterns.isEmpty, file.isInside(sourceFolder) else { return false }
        let path = file.relative(to: sourceFolder)
        return patterns.contains { $0.matches(path) || $0.matchesFolder(of: path) }
    }
}

private struct Script {
    private let source: SourceFile
    private let tokens: [CodeToken]

    init(_ source: SourceFile) {
        self.source = source
        tokens = Lexer(source.text, rules: .javascript).tokens
    }

    /// The index of the last token of each mention of a key, with or without quotes.
    func places(of key: String) -> [Int] {
        tokens.indices.compactMap { index in
            tokens[index].kind == .word && tokens[index].text == key
                ? index : string(at: index) == key ? index + 1 : nil
        }
    }

    /// Whether a key is VitePress's own, and no member of an object or option of a plugin.
    func isOutermostKey(at key: Int) -> Bool {
        var depth = tokens[key].depth
        for index in (0..<key).reversed() where tokens[index].kind == .open && tokens[index].depth < depth {
            if tokens.text(at: index - 1) == ":" { return false }
            depth = tokens[index].depth
        }
        return !tokens.isMember(at: key)
    }

    func hasValue(at key: Int) -> Bool { tokens.text(at: key + 1) == ":" }

    /// The string that a key is set to, if that is all of its value.
    func value(at key: Int) -> String? {
        hasValue(at: key) && endsValue(key + 4) ? string(at: key + 2) : nil
    }

    func patterns(at key: Int) throws(Diagnostic) -> [Glob] {
        let refusal = refusal(
            at: key, "srcExclude",
            hint: "write it as a list of plain strings, with no pattern but *, **, ?, [a] and {a,b}")
        guard hasValue(at: key), tokens.text(at: key + 2) == "[" else { throw refusal }
        var patterns: [String] = []
        var index = key + 3
        while let pattern = string(at: index) {
            guard !pattern.hasPrefix("!"), !pattern.contains("("), let expanded = Self.expandingBraces(of: pattern)
            else { throw refusal }
            patterns += expanded
            index += tokens.text(at: index + 2) == "," ? 3 : 2
        }
        guard tokens.text(at: index) == "]", endsValue(index + 1) else { throw refusal }
        return patterns.map(Glob.init)
    }

    func refusal(at index: Int, _ key: String, hint: String) -> Diagnostic {
        .error(
            .unsupportedSyntax, "docgen cannot read this '\(key)', so it does not know which pages are private",
            at: source.location(offset: tokens[min(index, tokens.count - 1)].offset), hint: hint)
    }

    private func endsValue(_ index: Int) -> Bool { [",", "}", "as", "satisfies"].contains(tokens.text(at: index)) }

    /// Nil for a string with an escape, whose value is not its text.
    private func string(at index: Int) -> String? {
        tokens.plainString(at: index, in: source.bytes).flatMap { $0.contains("\\") ? nil : $0 }
    }

    /// `a/{b,c}` gives `a/b` and `a/c`. Nil for a range, for braces that do not match, and for a flood of patterns.
    private static func expandingBraces(of pattern: String) -> [String]? {
        var pending = [pattern]
        var done: [String] = []
        while let next = pending.popLast() {
            guard let (start, after) = next.cut(at: "}") else {
                guard !next.contains("{") else { return nil }
                done.append(next)
                continue
            }
            var parts = start.components("{")
            guard let choices = parts.popLast()?.components(","), !parts.isEmpty, choices.count > 1,
                done.count + pending.count < 10_000
            else { return nil }
            pending += choices.map { parts.joined(separator: "{") + $0 + after }
        }
        return done
    }
}
