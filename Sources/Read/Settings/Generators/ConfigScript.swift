import DocgenDiagnostics
import DocgenLexing
import DocgenText

/// Settings that are written in JavaScript. docgen runs none of it, and reads only plain strings.
struct ConfigScript {
    private let source: SourceFile
    private let tokens: [CodeToken]

    init(_ source: SourceFile) {
        self.source = source
        tokens = Lexer(source.text, rules: .javascript).tokens
    }

    /// The string that a key is set to, either in the outermost object or in the value of another key.
    func text(of key: String, in parent: String? = nil) -> String? {
        places(of: key, in: parent).lazy.compactMap(value).first
    }

    func places(of key: String, in parent: String?) -> [Int] {
        places(of: key).filter {
            hasValue(at: $0) && (parent == nil ? isOutermostKey(at: $0) : parentKey(of: $0) == parent)
        }
    }

    /// Where a key is first given a value.
    func mention(of key: String) -> Located? {
        places(of: key).first(where: hasValue).map { Located(text: key, location: location(at: $0)) }
    }

    /// The index of the last token of each mention of a key, with or without quotes.
    func places(of key: String) -> [Int] {
        tokens.indices.compactMap { index in
            tokens[index].kind == .word && tokens[index].text == key
                ? index : string(at: index) == key ? index + 1 : nil
        }
    }

    /// Whether a key is the generator's own, and no member of an object or option of a plugin.
    func isOutermostKey(at key: Int) -> Bool { parentKey(of: key) == nil && !tokens.isMember(at: key) }

    func hasValue(at key: Int) -> Bool { tokens.text(at: key + 1) == ":" }

    /// The string that a key is set to, if that is all of its value.
    func value(at key: Int) -> String? {
        hasValue(at: key) && endsValue(key + 4) ? string(at: key + 2) : nil
    }

    /// The list of strings that a key is set to, if that is all of its value.
    func strings(at key: Int) -> [String]? {
        guard hasValue(at: key), tokens.text(at: key + 2) == "[" else { return nil }
        var strings: [String] = []
        var index = key + 3
        while let string = string(at: index) {
            strings.append(string)
            index += tokens.text(at: index + 2) == "," ? 3 : 2
        }
        return tokens.text(at: index) == "]" && endsValue(index + 1) ? strings : nil
    }

    func location(at index: Int) -> Location { source.location(offset: tokens[min(index, tokens.count - 1)].offset) }

    /// The nearest key whose value holds this one.
    private func parentKey(of key: Int) -> String? {
        var depth = tokens[key].depth
        for index in (0..<key).reversed() where tokens[index].kind == .open && tokens[index].depth < depth {
            // Docusaurus takes the options of its docs from a preset, or from a pair of the plugin's name and an object.
            if index > 3, tokens.text(at: index - 1) == ",", string(at: index - 3)?.hasSuffix("content-docs") == true {
                return "docs"
            }
            if tokens.text(at: index - 1) == ":" {
                return index > 2 ? string(at: index - 3) ?? tokens.text(at: index - 2) : ""
            }
            depth = tokens[index].depth
        }
        return nil
    }

    private func endsValue(_ index: Int) -> Bool { [",", "}", "as", "satisfies"].contains(tokens.text(at: index)) }

    /// Nil for a string with an escape, whose value is not its text.
    private func string(at index: Int) -> String? {
        tokens.plainString(at: index, in: source.bytes).flatMap { $0.contains("\\") ? nil : $0 }
    }
}

extension ConfigScript {
    /// The globs that a key is set to. Those that cannot be read are an error, since they say which pages are private.
    func patterns(at key: Int, named name: String) throws(Diagnostic) -> [Glob] {
        let patterns = strings(at: key)?.map { pattern in
            pattern.hasPrefix("!") || pattern.contains("(") ? nil : Self.expandingBraces(of: pattern)
        }
        guard let patterns, !patterns.contains(nil) else {
            throw refusal(
                at: key, name,
                hint: "write it as a list of plain strings, with no pattern but *, **, ?, [a] and {a,b}")
        }
        return patterns.compactMap(\.self).joined().map(Glob.init)
    }

    func refusal(at index: Int, _ key: String, hint: String) -> Diagnostic {
        .error(
            .unsupportedSyntax, "docgen cannot read this '\(key)', so it does not know which pages are private",
            at: location(at: index), hint: hint)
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
