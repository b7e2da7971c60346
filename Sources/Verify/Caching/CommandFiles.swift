import DocgenPlatform
import DocgenText

/// What a shell command shows of the files that it runs.
struct CommandFiles {
    private static let shells: Set<String> = ["sh", "bash", "dash", "zsh", "ksh"]

    private let words: [String]
    /// For each word, the file or folder of the site that it names.
    private let paths: [Path?]

    init(_ command: String, root: Path) { self.init(words: ShellWords.split(command), root: root) }

    init(words: [String], root: Path) {
        self.words = words
        // A path may be the value in `--app=server.py`, or be absolute.
        let values = words.map { word in
            let value = word.cut(at: "=")?.after ?? word
            return value.removingPrefix(root.string + "/").map { "./" + $0 } ?? value
        }
        paths = ShellWords.paths(among: values, from: root)
    }

    var named: [Path] { paths.compactMap { $0 } }

    /// A runner starts in an empty folder, so it reaches the site's files only by naming them.
    var showsAllThatARunnerRuns: Bool {
        let outside = zip(words, paths).dropFirst().contains { $1 == nil && $0.hasPrefix("/") && $0 != "/dev/null" }
        return !outside && !startsShellScript && !words.contains { $0.contains("$") || $0.contains("`") }
    }

    /// A service starts in the site's root, where any word could lead to a file. So only the plain forms
    /// `PROGRAM ARGUMENTS` and `INTERPRETER SCRIPT ARGUMENTS` show what runs.
    var showsAllThatAServiceRuns: Bool {
        let isPlain = words.allSatisfy { word in
            let rest = word.replacing("${PORT}", with: "").replacing("$PORT", with: "")
            return !rest.utf8.contains(where: "$`;&|()<*?\n".utf8.contains) && !rest.contains("PATH=")
        }
        let command = Array(zip(words, paths)).drop { word, _ in word == "exec" || word == "env" || word.contains("=") }
        guard isPlain, !startsShellScript, let (_, program) = command.first else { return false }
        if let program, !program.isInstalledTool { return true }
        let script = command.dropFirst().first { word, _ in !word.hasPrefix("-") }?.1
        return !words.contains("-m") && script.flatMap { Files.status(of: $0) }?.kind == .file
    }

    /// A shell script can start anything.
    private var startsShellScript: Bool {
        if !named.isEmpty, words.contains(where: { Self.shells.contains(Path($0).name) }) { return true }
        return named.contains { path in
            let start = String(bytes: (try? Files.read(path, limit: 80)) ?? []).lines.first ?? ""
            return start.removingPrefix("#!")?.components(" ").contains { Self.shells.contains(Path($0).name) } == true
        }
    }
}

extension Path {
    /// Whether a package manager put this here, as with `.venv/bin/python`. It is then none of the site's own code.
    var isInstalledTool: Bool {
        parent.name == ".bin" || (parent.parent / "pyvenv.cfg").exists
    }
}
