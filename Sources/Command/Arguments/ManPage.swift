import DocgenText

/// docgen(1), in roff.
enum ManPage {
    private static let environment = [
        ("NO_COLOR", "When it is set and not empty, nothing is printed in colour"),
        ("GITHUB_ACTIONS", "When it is true, each error and warning is also printed as an annotation"),
        ("GITHUB_STEP_SUMMARY", "On GitHub Actions, a summary of the errors is added to this file"),
    ]

    static var text: String {
        var lines = [#".TH DOCGEN 1 "" "docgen \#(version)" "User Commands""#]
        lines += [".SH NAME", #"docgen \- "# + escape(Subcommand.tagline), ".SH SYNOPSIS"]
        lines += Subcommand.all.flatMap { [".B docgen", escape($0.synopsis), ".br"] }
        lines += [".B docgen", escape("--help | --version")]
        lines += [".SH COMMANDS"]
        for command in Subcommand.all {
            lines += [".SS " + escape(command.synopsis), escape(command.description)]
            lines += list(command.options.map { ($0.synopsis, $0.summary) })
        }
        lines += [".SH EXIT STATUS"] + list(Subcommand.exitCodes)
        lines += [".SH ENVIRONMENT"] + list(environment)
        lines += [
            ".SH NOTES",
            "Examples run in a sandbox that guards against accidents. Check only documents that you trust.",
        ]
        return lines.joined(separator: "\n") + "\n"
    }

    private static func list(_ rows: [(String, String)]) -> [String] {
        rows.flatMap { [".TP", ".B " + escape($0.0), escape($0.1) + "."] }
    }

    private static func escape(_ text: String) -> String { text.replacing("-", with: #"\-"#) }
}
