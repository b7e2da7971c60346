import DocgenPlatform
import DocgenText

/// Finds the names whose symbol is part of their meaning: `C#`, `C++`, `.NET` and `.env`.
enum SymbolNames {
    static func ranges(in text: UnsafeBufferPointer<UInt8>) -> [Range<Int>] {
        var names: [Range<Int>] = []
        let byte = { text.indices.contains($0) ? text[$0] : UInt8.space }
        let isInName = { (byte: UInt8) in byte.isLetter || byte.isDigit }
        func addName(before index: Int, symbolLength: Int) {
            let start = text[..<index].lastIndex { !isInName($0) }.map { $0 + 1 } ?? 0
            if start < index { names.append(start..<index + symbolLength) }
        }
        // In `page#anchor` and `file.txt`, the symbol only joins two words.
        forEachIndex(of: "#", in: text) { if !isInName(byte($0 + 1)) { addName(before: $0, symbolLength: 1) } }
        forEachIndex(of: "+", in: text) { if byte($0 + 1).is("+") { addName(before: $0, symbolLength: 2) } }
        forEachIndex(of: ".", in: text) { index in
            let initial = byte(index + 1)
            guard initial.isLetter, initial < UInt8(ascii: "a") || !isInName(byte(index - 1)) else { return }
            names.append(index..<(text[(index + 1)...].firstIndex { !isInName($0) } ?? text.count))
        }
        return names
    }

    /// `memchr` reads many bytes at a time, so these passes add little to the tokenizer's own.
    private static func forEachIndex(
        of symbol: Unicode.Scalar, in text: UnsafeBufferPointer<UInt8>, visit: (Int) -> Void
    ) {
        guard let base = text.baseAddress else { return }
        var index = 0
        while let found = memchr(base + index, Int32(symbol.value), text.count - index) {
            index = UnsafeRawPointer(found) - UnsafeRawPointer(base)
            visit(index)
            index += 1
        }
    }
}
