import DocgenLanguages
import DocgenText

/// How the commands of one session start. Its first command decides, so that no line of output is taken for one.
struct Prompt: Sendable {
    private let kind: TerminalSession.Kind
    private let sign: String
    /// What stands before the prompt, and before each line below it.
    let margin: String

    /// Nil unless the line starts with a prompt.
    init?(starting line: String, in kind: TerminalSession.Kind) {
        let margin = line.indentation
        let all = (kind == .shell ? ["$", "%"] : [">>>"]).map { Prompt(kind: kind, sign: $0, margin: margin) }
        guard let prompt = all.first(where: { $0.command(in: line) != nil }) else { return nil }
        self = prompt
    }

    private init(kind: TerminalSession.Kind, sign: String, margin: String) {
        self.kind = kind
        self.sign = sign
        self.margin = margin
    }

    /// Whether some code is written as a session: its first line, comments aside, has a prompt.
    static func opens(_ lines: [String], as kind: TerminalSession.Kind) -> Bool {
        lines.first { !$0.isBlankOrComment }.flatMap { Prompt(starting: $0, in: kind) } != nil
    }

    /// What follows the prompt; nil if the line has none. doctest lets each prompt have its own margin.
    func command(in line: String) -> String? {
        var rest = String(line.dropFirst(line.indentation.count))
        guard kind == .shell else { return Self.text(of: rest, after: sign) }
        guard line.indentation.count <= margin.count else { return nil }
        if rest.hasPrefix("("), let (name, after) = rest.cut(at: ") "), !name.contains(" ") { rest = after }
        return Self.text(of: rest, after: sign) ?? afterLoginName(in: rest)
    }

    /// What follows the prompt of a further line; nil if the line has none.
    func continuation(in line: String) -> String? {
        kind == .shell ? Self.text(of: withoutMargin(line), after: ">") : Self.text(of: line.trimmed, after: "...")
    }

    func withoutMargin(_ line: String) -> String { line.removingPrefix(margin) ?? line }

    /// Reads `ada@laptop:~/kit$ ls`.
    private func afterLoginName(in line: String) -> String? {
        guard let (start, command) = (line + " ").cut(at: sign + " "), !start.contains(" "),
            let (user, place) = start.cut(at: "@"), user.isName, place.contains(":")
        else { return nil }
        return String(command.dropLast())
    }

    private static func text(of line: String, after sign: String) -> String? {
        line.trimmedEnd == sign ? "" : line.removingPrefix(sign + " ")
    }
}

extension String {
    var isBlankOrComment: Bool { trimmed.isEmpty || trimmed.hasPrefix("#") }
}

extension Language {
    /// The language of the session that some lines of this language are written as; nil if they have no prompts.
    package func session(writtenIn lines: [String]) -> Language? {
        guard source.placeMarks != nil else { return nil }
        return [Language.console, .pycon].first { session in
            session.base == name && TerminalSession.Kind(session.form).map { Prompt.opens(lines, as: $0) } == true
        }
    }
}
