extension [UInt8] {
    /// The text as a terminal would show it: without colour codes, and with what was overwritten gone.
    package var asShownByTerminal: [UInt8] {
        guard contains(where: TerminalScreen.isControl) else { return self }
        var screen = TerminalScreen()
        screen.write(self[...])
        return screen.text
    }
}

/// As much of a terminal as progress bars use. Lines never wrap, and bytes that are not UTF-8 are kept.
private struct TerminalScreen {
    private static let bell: UInt8 = 0x07
    private static let backspace: UInt8 = 0x08
    private static let carriageReturn: UInt8 = 0x0D
    private static let escape: UInt8 = 0x1B
    /// How far the cursor can be sent past the end of a line, so that a few bytes cannot ask for gigabytes.
    private static let width = 132

    /// Each cell is the bytes of one character, with the first in the lowest place.
    private var rows: [[UInt32]] = [[]]
    private var row = 0
    private var column = 0

    static func isControl(_ byte: UInt8) -> Bool {
        byte == escape || byte == carriageReturn || byte == backspace || byte == bell
    }

    var text: [UInt8] {
        var text: [UInt8] = []
        for (index, cells) in rows.enumerated() {
            if index > 0 { text.append(.newline) }
            for var cell in cells {
                repeat {
                    text.append(UInt8(truncatingIfNeeded: cell))
                    cell >>= 8
                } while cell != 0
            }
        }
        return text
    }

    mutating func write(_ bytes: ArraySlice<UInt8>) {
        var rest = bytes
        while let byte = rest.popFirst() {
            switch byte {
            case .newline:
                row += 1
                column = 0
                if row == rows.count { rows.append([]) }
            case Self.carriageReturn: column = 0
            case Self.backspace: column = max(column - 1, 0)
            case Self.bell: break
            case Self.escape: obeySequence(from: &rest)
            default:
                let more = rest.prefix(byte.isASCII ? 0 : 3).prefix(while: UTF8.isContinuation)
                rest = rest[more.endIndex...]
                put(more.reversed().reduce(0) { $0 << 8 | UInt32($1) } << 8 | UInt32(byte))
            }
        }
    }

    private mutating func put(_ cell: UInt32) {
        rows[row] += repeatElement(UInt32(UInt8.space), count: max(column + 1 - rows[row].count, 0))
        rows[row][column] = cell
        column += 1
    }

    /// Takes what follows an escape byte, by the grammar of ECMA-48.
    private mutating func obeySequence(from rest: inout ArraySlice<UInt8>) {
        let kind = rest.first ?? .newline
        if kind.is("]") {
            // A title or a link's target. One that is never ended takes no more than its line.
            rest = rest.drop { $0 != Self.bell && $0 != Self.escape && $0 != .newline }
            return
        }
        let isCommand = kind.is("[")
        let parameters = rest.dropFirst(isCommand ? 1 : 0).prefix { (0x20...(isCommand ? 0x3F : 0x2F)).contains($0) }
        rest = rest[parameters.endIndex...]
        guard let final = rest.first, (0x30...0x7E).contains(final) else { return }
        rest.removeFirst()
        if isCommand { obey(Unicode.Scalar(final), number: Int(UInt16(String(bytes: parameters)) ?? 0)) }
    }

    private mutating func obey(_ command: Unicode.Scalar, number: Int) {
        let count = max(number, 1)
        let lastColumn = max(rows[row].count, Self.width)
        switch command {
        case "A", "F": row = max(row - count, 0)
        case "B", "E": row = min(row + count, rows.count - 1)
        case "C": column = min(column + count, lastColumn)
        case "D": column = max(column - count, 0)
        case "G": column = min(count - 1, lastColumn)
        case "K" where number == 1:
            for index in rows[row].indices.prefix(column + 1) { rows[row][index] = UInt32(UInt8.space) }
        case "K": rows[row].removeLast(max(rows[row].count - (number == 2 ? 0 : column), 0))
        case "J" where number == 0:
            obey("K", number: 0)
            rows.removeSubrange((row + 1)...)
        default: break
        }
        if command == "E" || command == "F" { column = 0 }
        column = min(column, max(rows[row].count, Self.width))
    }
}
