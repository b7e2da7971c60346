import DocgenText

/// What `--help` prints.
enum Help {
    private static let width = 80

    static var overview: String {
        """
        docgen: \(Subcommand.tagline)

        Usage: docgen COMMAND [OPTIONS]

        Commands:
        \(table(Subcommand.all.map { ($0.synopsis, $0.summary) }))

        Options:
        \(table([("-h, --help", "Show this help; after a command, its options"), ("--version", "Show the version")]))

        Exit codes:
        \(table(Subcommand.exitCodes))

        """
    }

    static func text(for command: Subcommand) -> String {
        let options = command.options.map { ($0.synopsis, $0.summary) } + [("-h, --help", "Show this help")]
        return """
            Usage: docgen \(command.synopsis)\(command.options.isEmpty ? "" : " [OPTIONS]")

            \(wrap(command.description, indent: 0))

            Options:
            \(table(options))

            """
    }

    private static func table(_ rows: [(String, String)]) -> String {
        let column = (rows.map(\.0.count).max() ?? 0) + 4
        return rows.map { term, meaning in
            "  " + term + String.spaces(column - 2 - term.count) + wrap(meaning, indent: column)
        }.joined(separator: "\n")
    }

    private static func wrap(_ text: String, indent: Int) -> String {
        var lines: [String] = []
        for word in text.components(" ") {
            if let last = lines.last, indent + last.count + 1 + word.count <= width {
                lines[lines.count - 1] += " " + word
            } else {
                lines.append(word)
            }
        }
        return lines.joined(separator: "\n" + String.spaces(indent))
    }
}
