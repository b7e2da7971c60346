import DocgenDiagnostics
import DocgenPlatform
import DocgenText

extension Invocation {
    /// Reads the words that follow the program's name.
    package init(parsing words: [String]) {
        self.init()
        guard let first = words.first else {
            action = .show(Help.overview + "\n")
            refuse("no command is given")
            return
        }
        if first == "--version" {
            action = .show("docgen \(version)\n")
        } else if first == "help" || first.asksForHelp {
            guard words.count > 1, !words[1].hasPrefix("-") else {
                action = .show(Help.overview)
                return
            }
            if let command = command(named: words[1]) { action = .show(Help.text(for: command)) }
        } else if let command = command(named: first) {
            if words.prefix(while: { $0 != "--" }).contains(where: \.asksForHelp) {
                action = .show(Help.text(for: command))
            } else {
                action = command.action()
                take(operands: takeOptions(words.dropFirst(), of: command), of: command)
            }
        }
    }

    private mutating func command(named name: String) -> Subcommand? {
        if let command = Subcommand.all.first(where: { $0.name == name }) { return command }
        let hint = Spelling.hint(for: name, among: Subcommand.all.map(\.name) + ["help", "--help", "--version"])
        refuse(
            name.hasPrefix("-") ? "a command must come before '\(name)'" : "unknown command '\(name)'",
            hint: hint ?? "'docgen --help' lists the commands")
        return nil
    }

    /// Applies the options, and returns the other words.
    private mutating func takeOptions(_ words: ArraySlice<String>, of command: Subcommand) -> [String] {
        var words = words
        var operands = [String]()
        while let word = words.popFirst() {
            if word == "--" { return operands + words }
            guard word.hasPrefix("-") else {
                operands.append(word)
                continue
            }
            let parts = word.cut(at: "=")
            let flag = parts?.before ?? word
            guard let option = command.options.first(where: { $0.flag == flag }) else {
                refuse(unknown: flag, of: command)
                if parts == nil, words.first?.hasPrefix("-") == false { words.removeFirst() }
                continue
            }
            let takesNext = option.value != nil && words.first?.hasPrefix("--") == false
            apply(option, value: parts?.after ?? (takesNext ? words.popFirst() : nil))
        }
        return operands
    }

    private mutating func apply(_ option: Option, value: String?) {
        if option.value == nil, value != nil { return refuse("'\(option.flag)' takes no value") }
        if option.value != nil, value?.isEmpty != false {
            return refuse("'\(option.flag)' needs a value", hint: "write '\(option.synopsis)'")
        }
        if !option.apply(&self, value ?? ""), case .text(_, let expected) = option.value {
            refuse("'\(option.flag)' takes \(expected), not '\(value ?? "")'")
        }
    }

    private mutating func take(operands: [String], of command: Subcommand) {
        let usage = "usage: docgen \(command.synopsis)"
        switch command.operands {
        case .none: break
        case .folder, .paths:
            // An unset variable in a script must not come to mean the working directory.
            if operands.contains("") { refuse("an empty argument is no path", hint: usage) }
            let places = operands.map {
                command.operands == .paths ? Self.place(named: $0) : (path: Path($0), line: nil)
            }
            paths = places.map(\.path)
            for case let (path, line?) in places { lines[path, default: []].insert(line) }
            for case let (path, nil) in places { lines = lines.filter { !$0.key.isInside(path) } }
        case .shell:
            guard let script = Completions.scripts.first(where: { $0.key == operands.first })?.value else {
                return refuse("'\(command.name)' needs one of \(Completions.shells.joined(separator: ", "))")
            }
            action = .show(script())
        }
        let limit = command.operands == .paths ? .max : command.operands == .none ? 0 : 1
        if operands.count > limit { refuse("unexpected argument '\(operands[limit])'", hint: usage) }
    }

    /// Reads `FILE:LINE` and `FILE:LINE:COLUMN`, as errors give them, unless a file has that whole name.
    private static func place(named operand: String) -> (path: Path, line: Int?) {
        let parts = operand.components(":").dropLast(while: \.isEmpty)
        let numbers = parts.dropFirst().suffix(2).suffix { $0.leadingNumber != nil && Int($0) != nil }
        let file = Path(parts[..<numbers.startIndex].joined(separator: ":"))
        guard let line = numbers.first, !Path(operand).exists, Files.status(of: file)?.kind == .file else {
            return (Path(operand), nil)
        }
        return (file, Int(line))
    }

    private mutating func refuse(unknown flag: String, of command: Subcommand) {
        let owner = Subcommand.all.first { $0.options.contains { $0.flag == flag } }
        refuse(
            "'\(command.name)' has no option '\(flag)'",
            hint: owner.map { "it belongs to 'docgen \($0.name)'" }
                ?? Spelling.hint(for: flag, among: command.options.map(\.flag))
                ?? "'docgen \(command.name) --help' lists the options")
    }

    private mutating func refuse(_ message: String, hint: String? = nil) {
        diagnostics.append(.error(.invalidArguments, message, at: nil, hint: hint, fault: .setup))
    }
}

extension String {
    fileprivate var asksForHelp: Bool { self == "--help" || self == "-h" }
}
