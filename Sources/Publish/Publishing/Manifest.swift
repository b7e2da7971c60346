import DocgenHashing
import DocgenPlatform
import DocgenText

/// The files that docgen wrote to an output folder, one on a line. Anyone may have changed the list since.
struct Manifest: Equatable, Sendable {
    static let name = ".docgen-manifest"

    private static let header = Array("docgen manifest 1".utf8)
    private static let escapes: [(byte: UInt8, letter: UInt8)] = [(0x5C, 0x5C), (0x0A, 0x6E), (0x0D, 0x72)]

    var addresses: Set<OutputPath> = []
    /// Whether each line is a slash and the digest of an address. The manifest is uploaded with the site, where it must not
    /// give away an unlisted page.
    var concealsAddresses = false
    /// Whether it has a digest that no file of the output folder matches.
    private(set) var listsMissingFiles = false

    var bytes: [UInt8] {
        var text = Self.header + [.newline]
        guard !concealsAddresses else {
            return text
                + addresses.map(Self.concealing).sorted { $0.lexicographicallyPrecedes($1) }.flatMap { $0 + [.newline] }
        }
        for address in addresses.sorted() {
            for byte in address.bytes {
                if byte < 0x20 || byte == 0x5C, let escape = Self.escapes.first(where: { $0.byte == byte }) {
                    text += [0x5C, escape.letter]
                } else {
                    text.append(byte)
                }
            }
            text.append(.newline)
        }
        return text
    }

    private static func concealing(_ address: OutputPath) -> [UInt8] {
        Array("/\(Digest(of: address.bytes).text)".utf8)
    }
}

extension Manifest {
    /// Takes what it can trust: nothing of another version, no line that is cut short, and nothing of Git's.
    init(parsing stored: [UInt8], of output: Path) {
        // Git may have changed the line ends of a published branch.
        let lines = stored.split(separator: .newline, omittingEmptySubsequences: false).dropLast()
            .map { $0.last == 0x0D ? $0.dropLast() : $0 }
        guard lines.first?.elementsEqual(Self.header) == true else { return }
        addresses = Set(
            lines.dropFirst().lazy.filter { !$0.starts(with: ".git/".utf8) }.compactMap {
                OutputPath(Self.unescape($0))
            })
        var digests = Set(lines.filter { $0.starts(with: "/".utf8) }.map(Array.init))
        guard !digests.isEmpty else { return }
        addresses.formUnion(OutputPath.files(in: output).filter { digests.remove(Self.concealing($0)) != nil })
        concealsAddresses = true
        listsMissingFiles = !digests.isEmpty
    }

    /// Whether stored bytes are no whole manifest of this version, so that they may leave out a file of docgen's.
    static func isDamaged(_ stored: [UInt8]) -> Bool {
        let first = stored.prefix { $0 != .newline && $0 != 0x0D }
        return !first.elementsEqual(header) || stored.last != .newline || stored.contains(0)
            || !String(bytes: stored).utf8.elementsEqual(stored)
    }

    private static func unescape(_ line: ArraySlice<UInt8>) -> ArraySlice<UInt8> {
        guard line.contains(0x5C) else { return line }
        var rest = line
        var name = ArraySlice<UInt8>()
        while let byte = rest.popFirst() {
            let escape = byte == 0x5C ? escapes.first { $0.letter == rest.first } : nil
            if escape != nil { rest.removeFirst() }
            name.append(escape?.byte ?? byte)
        }
        return name
    }
}
