import DocgenMachine
import DocgenPlatform
import DocgenProcesses
import DocgenText

/// Links a Swift program with the toolchain's own lld, which is started directly.
///
/// The driver's way starts three programs, and costs more than compiling a small example. Clang is asked once for the
/// linker's command, and the libraries that a program needs are read from its object file.
struct DirectLinker: Sendable {
    private static let placeholder = "-lDocgenPlaceholder"
    /// In the driver's order, which decides where the loader looks for the libraries that these need in turn.
    private static let runtimeLibraries = [
        "swiftSwiftOnoneSupport", "swiftCore", "swift_Concurrency", "swift_StringProcessing", "swift_RegexParser",
        "swiftGlibc", "BlocksRuntime", "dispatch", "swiftDispatch", "Foundation", "FoundationEssentials",
        "FoundationInternationalization", "m", "pthread", "util", "dl",
    ].map { "-l" + $0 }

    private let words: [String]
    private let objectFile: String

    /// Nil unless the toolchain has a clang and an lld of its own, and links through an autolink file, as on Linux.
    init?(replacing commands: SwiftCommands, machine: Machine) {
        let tools = commands.frontendProgram.parent
        guard let link = commands.linking([]).last, Path(link[0]) == tools / "clang",
            (tools / "ld.lld").exists, let list = link.firstIndex(where: { $0.hasSuffix(".autolink") }),
            let folder = try? machine.scratch.makeFolder(containing: [commands.objectFile: ""])
        else { return nil }
        var question = link + ["-fuse-ld=lld", "-###"]
        question[list] = Self.placeholder
        guard let answer = try? machine.runTool(question, in: folder), answer.succeeded else { return nil }
        words = ShellWords.split(answer.text.lines.last ?? "")
        guard words.first?.hasSuffix("/ld.lld") == true, words.contains(Self.placeholder) else { return nil }
        objectFile = commands.objectFile
    }

    /// Nil unless the folder's object file names its libraries, and all are of the runtime.
    func command(in folder: Path, linking objects: [String]) -> [String]? {
        guard let bytes = try? Files.read(folder / objectFile),
            let entries = ELFFile(bytes: bytes).section(named: ".swift1_autolink_entries")
        else { return nil }
        let named = Set(entries.split(separator: 0).map { String(bytes: $0) })
        guard named.isSubset(of: Self.runtimeLibraries) else { return nil }
        let libraries = Self.runtimeLibraries.filter(named.contains)
        return words.flatMap { $0 == Self.placeholder ? libraries : [$0] } + objects + ["--threads=1"]
    }
}

/// An object file in the 64-bit, little-endian form of ELF.
private struct ELFFile {
    private static let signature: [UInt8] = [0x7F] + "ELF".utf8 + [2, 1]
    private static let headerSize = 64

    let bytes: [UInt8]

    func section(named name: String) -> ArraySlice<UInt8>? {
        guard bytes.starts(with: Self.signature) else { return nil }
        let table = number(at: 0x28, length: 4)
        let headers = (0..<number(at: 0x3C, length: 2)).map { table + $0 * Self.headerSize }
        let names = contents(ofHeaderAt: table + number(at: 0x3E, length: 2) * Self.headerSize)
        let header = headers.first { names.dropFirst(number(at: $0, length: 4)).starts(with: name.utf8 + [0]) }
        return header.map(contents)
    }

    private func contents(ofHeaderAt header: Int) -> ArraySlice<UInt8> {
        bytes.dropFirst(number(at: header + 0x18, length: 4)).prefix(number(at: header + 0x20, length: 4))
    }

    private func number(at offset: Int, length: Int) -> Int {
        bytes.dropFirst(offset).prefix(length).reversed().reduce(0) { $0 << 8 | Int($1) }
    }
}
