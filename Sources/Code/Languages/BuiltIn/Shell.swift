import DocgenText

extension Language {
    package static let shell = Language(
        name: "sh", title: "Shell", aliases: ["bash", "shell"], commentStarts: ["#"],
        abilities: [.parses, .runs, .joins, .answersVectors, .measuresLines],
        source: SourceRules(
            declaredNames: ShellText.declaredNames, namesInCall: ShellText.usedNames,
            onlyDeclares: { ShellOutline($0)?.onlyDeclares == true },
            // The function keeps `$?`, its last argument keeps `$_`, and `&& :` keeps `-e` from acting on that status.
            placeMarks: PlaceMarks(
                style: .shell, statement: #"__docgen_mark '{text}' "$_" && : "$_""#, printers: ["echo", "printf"],
                obstacles: ["PIPESTATUS", "export -f", "declare -f", "typeset -f"])),
        errors: ErrorRules(
            lineSeparators: [": line "],
            undefinedNames: [
                .init(signs: [": command not found"], askedForBy: ["command not found"]),
                .init(signs: [": line ", ": unbound variable"], askedForBy: ["unbound"]),
            ],
            messages: { lines, _ in lines.map { ShellText.isEchoedCommand($0) ? nil : $0 } }))
}

private enum ShellText {
    static func usedNames(in call: String) -> Names {
        let words = call.utf8.split { !$0.isNamePart }.map { String(bytes: $0) }
        return Names(free: Set(words + words.flatMap { $0.components("-") }))
    }

    static func declaredNames(in code: String) -> Names {
        var names = Names()
        for line in code.lines where !line.trimmed.hasPrefix("#") {
            for command in line.utf8.split(whereSeparator: { $0.is(";") || $0.is("&") }) {
                let text = String(bytes: command).trimmed
                let declaration = ["function ", "export ", "readonly "].lazy.compactMap(text.removingPrefix).first
                let start = (declaration ?? text).trimmed.utf8
                let name = start.prefix(while: \.isNamePart)
                let rest = start.dropFirst(name.count)
                if declaration != nil || rest.first?.is("=") == true
                    || rest.drop(while: \.isBlank).first?.is("(") == true
                {
                    names.free.insert(String(bytes: name))
                }
            }
        }
        return names
    }

    /// `set -x` echoes each command.
    static func isEchoedCommand(_ line: String) -> Bool {
        line.hasPrefix("+") && line.drop { $0 == "+" }.hasPrefix(" ")
    }
}
