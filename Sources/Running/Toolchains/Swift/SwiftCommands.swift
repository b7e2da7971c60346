import DocgenPlatform
import DocgenText

/// The commands with which the Swift driver would build `main.swift`, made to run in the program's own folder.
struct SwiftCommands: Sendable {
    private var frontend: [String]
    /// These end with the linker.
    private let later: [[String]]
    /// Where `-c`, the object file and the target stand in `frontend`.
    private let action: Int
    private let output: Int
    private let target: Int

    /// Reads what `swiftc -###` prints; nil if that is not of the known shape.
    init?(_ printed: String) {
        let commands = printed.lines.map(ShellWords.split)
        guard commands.count >= 2, commands.allSatisfy({ $0.first?.hasPrefix("/") == true }),
            let action = commands[0].firstIndex(of: "-c"), let output = commands[0].dropLast().lastIndex(of: "-o"),
            let target = commands[0].dropLast().firstIndex(of: "-target"), commands[0][output + 1].hasPrefix("/")
        else { return nil }
        let temporary = Path(commands[0][output + 1]).parent.string + "/"
        let local = commands.map { $0.map { $0.replacing(temporary, with: "") } }
        frontend = local[0]
        later = Array(local.dropFirst())
        self.action = action
        self.output = output + 1
        self.target = target + 1
    }

    var frontendProgram: Path { Path(frontend[0]) }

    /// An optimizer moves code, and would move probes with it.
    var canMeasure: Bool { !SwiftFlags(frontend).optimize }

    func adding(_ flags: [String]) -> SwiftCommands {
        var commands = self
        commands.frontend += flags
        return commands
    }

    func steps(upTo stage: SwiftCompiler.Stage, linking objects: [String]) -> [[String]] {
        guard stage != .link else { return [frontend] + linking(objects) }
        var words = frontend + ["-typo-correction-limit", "0"]
        words[action] = stage == .parse ? "-parse" : "-typecheck"
        return [words]
    }

    /// The first half of a build: it writes LLVM's text to `main.ll`, with the place of each instruction.
    var emittingText: [String] {
        var words = frontend + ["-gline-tables-only"]
        words[action] = "-emit-ir"
        words[output] = "main.ll"
        return words
    }

    /// The second half, from `main.ll` to the executable.
    func stepsFromText(linking objects: [String]) -> [[String]] {
        let arguments = ["-frontend", "-c", "main.ll", "-module-name", "main", "-target", frontend[target]]
        return [[frontend[0]] + arguments + ["-o", frontend[output]]] + linking(objects)
    }

    private func linking(_ objects: [String]) -> [[String]] { later.dropLast() + later.suffix(1).map { $0 + objects } }
}
