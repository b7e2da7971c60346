import DocgenPlatform
import DocgenText

/// The commands with which the Swift driver would build `main.swift`, made to run in the program's own folder.
struct SwiftCommands: Sendable {
    /// The file that names a batch's other source files.
    static let batchList = "batch-files"

    /// A quicker way to link, if there is one.
    var directLinker: DirectLinker?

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

    var objectFile: String { frontend[output] }

    /// An optimizer moves code, and would move probes with it.
    var canMeasure: Bool { !SwiftFlags(frontend).optimize }

    func adding(_ flags: [String]) -> SwiftCommands {
        var commands = self
        commands.frontend += flags
        return commands
    }

    /// The same for a batch, whose other files are compiled together with `main.swift`. The compiler's checks of its
    /// own work take a quarter of its time, and a batch has only the plainest code.
    var forBatch: SwiftCommands {
        var commands = adding(["-sil-verify-none", "-disable-llvm-verify"])
        commands.frontend = commands.frontend.map { $0 == "-primary-file" ? "@" + Self.batchList : $0 }
        return commands
    }

    /// The first command of a build. On the way to linking, it makes the object file.
    func compiling(upTo stage: SwiftCompiler.Stage) -> [String] {
        guard stage != .link else { return frontend }
        var words = frontend + ["-typo-correction-limit", "0"]
        words[action] = stage == .parse ? "-parse" : "-typecheck"
        return words
    }

    /// The first half of a build: it writes LLVM's text to `main.ll`, with the place of each instruction.
    var emittingText: [String] {
        var words = frontend + ["-gline-tables-only"]
        words[action] = "-emit-ir"
        words[output] = "main.ll"
        return words
    }

    /// The second half, from `main.ll` to the object file. Clang would start sooner, but miscompiles async code.
    var assemblingText: [String] {
        [
            frontend[0], "-frontend", "-c", "main.ll", "-module-name", "main", "-target", frontend[target], "-o",
            objectFile,
        ]
    }

    /// The driver's commands from the object file to the executable.
    func linking(_ objects: [String]) -> [[String]] { later.dropLast() + later.suffix(1).map { $0 + objects } }
}
