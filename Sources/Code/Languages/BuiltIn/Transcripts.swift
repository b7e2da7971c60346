// These show both what is sent and what comes back. None has comments, and none can hide lines.

extension Language {
    package static let http = Language(
        name: "http", title: "HTTP", form: .http, commentStarts: [], abilities: [.parses, .runs])

    package static let console = Language(
        name: "console", title: "Terminal session",
        aliases: ["shell-session", "shellsession", "sh-session", "bash-session", "terminal"], form: .shellSession,
        base: shell.name, commentStarts: [],
        abilities: [.runs])

    package static let pycon = Language(
        name: "pycon", title: "Python session", aliases: ["python-console", "python-repl"], form: .pythonSession,
        base: python.name, commentStarts: [],
        abilities: [.runs])
}
