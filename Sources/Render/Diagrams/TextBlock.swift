import DocgenText

/// A label broken into lines, with its size in pixels.
struct TextBlock {
    static let fontSize = 13
    static let lineHeight = 18

    let lines: [String]
    let width: Int

    var height: Int { lines.count * Self.lineHeight }

    /// Breaks lines that are wider than `limit`, where the text allows it.
    init(_ label: Label, within limit: Int, isBold: Bool = false) {
        lines = label.lines.flatMap { Self.wrap($0, within: limit) }
        width = (lines.map(Self.width).max() ?? 0) * (isBold ? 112 : 100) / 100
    }

    /// The reader's font is unknown, so this estimates a wide one.
    static func width(of text: String) -> Int { (text.reduce(0) { $0 + $1.hundredthsOfEm } * fontSize + 99) / 100 }

    /// As few lines as fit, of even length.
    private static func wrap(_ line: String, within limit: Int) -> [String] {
        let total = width(of: line)
        guard total > limit else { return [line] }
        let pieces = unbreakablePieces(of: line).map { (text: $0, width: width(of: $0)) }
        let widest = max(limit, pieces.map(\.width).max() ?? 0)
        let fewest = fill(pieces, within: widest)
        let narrower = stride(from: total / fewest.count, to: widest, by: max(8, widest / 16))
        return narrower.lazy.map { fill(pieces, within: $0) }.first { $0.count <= fewest.count } ?? fewest
    }

    private static func fill(_ pieces: [(text: String, width: Int)], within limit: Int) -> [String] {
        var lines = [""]
        var used = 0
        for piece in pieces {
            if used > 0, used + piece.width > limit {
                lines.append("")
                used = 0
            }
            lines[lines.count - 1] += piece.text
            used += piece.width
        }
        return lines.map(\.trimmed)
    }

    /// A line may break after a space, between wide characters, and between the parameters of an address.
    private static func unbreakablePieces(of line: String) -> [String] {
        var pieces = [""]
        var previous: Character = "-"
        for character in line {
            let startsParameter = (character == "&" || character == "?") && pieces[pieces.count - 1].utf8.count > 6
            if character != " ", previous == " " || startsParameter || (previous.isWide && character.isLetter) {
                pieces.append("")
            }
            pieces[pieces.count - 1].append(character)
            previous = character
        }
        return pieces
    }
}

extension Character {
    /// Whether this is East Asian text or an emoji, which take a square.
    fileprivate var isWide: Bool {
        switch unicodeScalars.first?.value ?? 0 {
        case 0x1100...0x115F, 0x2600...0x27BF, 0x2E80...0xD7A3, 0xF900...0xFAFF, 0xFE30...0xFF60, 0x1F000...: true
        default: false
        }
    }

    fileprivate var hundredthsOfEm: Int {
        guard let byte = asciiValue else {
            return isWide ? (isLetter ? 102 : 120) : isUppercase ? 76 : isLetter ? 66 : 90
        }
        if "ijlI.,:;'|! ".utf8.contains(byte) { return 31 }
        if "frt()[]-/\\\"".utf8.contains(byte) { return 39 }
        if "mwMW@%&+=<>#".utf8.contains(byte) { return 88 }
        return isUppercase ? 69 : 60
    }
}
