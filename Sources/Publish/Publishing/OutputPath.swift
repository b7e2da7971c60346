import DocgenPlatform
import DocgenText

/// A path below the output folder. It is compared by bytes, as file systems on Linux do and `String` does not.
struct OutputPath: Hashable, Comparable, Sendable {
    static let top = OutputPath(bytes: [])

    let bytes: [UInt8]

    private init(bytes: [UInt8]) { self.bytes = bytes }

    /// Nil for a path that could lead out of the folder, or to docgen's own files there.
    init?(_ path: some Collection<UInt8>) {
        bytes = Array(path)
        let names = bytes.split(separator: Self.slash, omittingEmptySubsequences: false)
        let isPlain = !names.contains { $0.count <= 2 && $0.allSatisfy { $0.is(".") } }
        let isReserved = [Manifest.name, OutputFolder.landingName].contains { names[0].elementsEqual($0.utf8) }
        guard isPlain, !isReserved, !bytes.contains(0) else { return nil }
    }

    static func < (left: OutputPath, right: OutputPath) -> Bool { left.bytes.lexicographicallyPrecedes(right.bytes) }

    /// Appends a name that a folder's listing gave.
    static func / (folder: OutputPath, name: String) -> OutputPath {
        OutputPath(bytes: (folder == top ? [] : folder.bytes + [slash]) + name.utf8)
    }

    /// All that is no folder in an output folder, apart from Git's files and those of a commit that was cut short.
    static func files(in output: Path) -> [OutputPath] {
        var files: [OutputPath] = []
        var folders = [top]
        while let folder = folders.popLast() {
            for name in (try? Files.names(in: folder.path(in: output))) ?? []
            where ![".git", OutputFolder.landingName].contains(name) {
                let address = folder / name
                if address.path(in: output).kind == .folder { folders.append(address) } else { files.append(address) }
            }
        }
        return files
    }

    var parent: OutputPath { OutputPath(bytes: Array(bytes[..<(bytes.lastIndex(of: Self.slash) ?? 0)])) }

    var text: String { String(bytes: bytes) }

    func path(in folder: Path) -> Path { folder / text }

    /// Whether the output has something other than a folder here, which moving in what is staged would change.
    func wouldChange(in output: Path, from staging: Path) -> Bool {
        guard let present = path(in: output).kind, present != .folder, path(in: staging).kind != nil else {
            return false
        }
        return !OutputFile.Content.copy(path(in: staging)).isStored(at: path(in: output))
    }

    private static let slash = UInt8(ascii: "/")
}
