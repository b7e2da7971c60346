import DocgenText

extension Language {
    /// A language that a site adds by giving a command for it. docgen knows nothing of its text.
    package static func runner(named name: String) -> Language {
        Language(
            name: name, title: name.withCapital, commentStarts: usualCommentStarts, abilities: [.runs],
            errors: runnerErrors)
    }

    private static let runnerErrors = ErrorRules(
        lineSeparators: [":", " line ", "\", line "],
        // The wording of Perl, Ruby and PHP.
        undefinedNames: ["Undefined subroutine", "(NameError)", "(NoMethodError)", "Call to undefined"].map {
            .init(signs: [$0], askedForBy: ["ndefined", "uninitialized", "NameError", "NoMethodError"])
        },
        messages: { lines, source in
            // Any tool may quote the source, in any layout, so every line that contains a whole line of it is left out.
            let quotable = source.filter { $0.contains("\"") || $0.contains("'") }
            return lines.map { line in quotable.contains(where: line.contains) ? nil : line }
        })
}
