import DocgenText

extension Language {
    package static let json = Language(
        name: "json", title: "JSON", abilities: [.parses],
        source: SourceRules(join: { program in
            // JSON has no comments, so the markers cannot stay.
            program.lines.removeAll { $0.text.trimmed.removingPrefix("//")?.trimmed.hasPrefix("snippet.") == true }
        }))
}
