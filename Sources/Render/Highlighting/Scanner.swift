import DocgenText

/// A cursor over code. It moves only by making tokens, so they cover the code whatever a language's rules do.
struct Scanner {
    private let bytes: [UInt8]
    private(set) var tokens: [Token] = []
    private(set) var position = 0
    /// Where the language that is being scanned ends.
    private(set) var end: Int

    init(_ bytes: [UInt8]) {
        self.bytes = bytes
        end = bytes.count
        tokens.reserveCapacity(bytes.count / 5)
    }

    var isAtEnd: Bool { position >= end }
    var current: UInt8 { self[position] }
    var lineEnd: Int { index(from: position) { $0 != .newline } }

    /// The byte at an index, or a newline outside the code, which spares the rules their bounds checks.
    subscript(index: Int) -> UInt8 { index >= 0 && index < end ? bytes[index] : .newline }

    subscript(range: Range<Int>) -> ArraySlice<UInt8> { bytes[range] }

    /// Makes a token of the bytes before `stop`, and of the rest of a character that it would split.
    mutating func take(_ kind: Token.Kind, to stop: Int) {
        let stop = index(from: min(stop, end), while: UTF8.isContinuation)
        guard stop > position else { return }
        if let last = tokens.last, last.kind == kind {
            tokens[tokens.count - 1] = Token(kind: kind, range: last.range.lowerBound..<stop)
        } else {
            tokens.append(Token(kind: kind, range: position..<stop))
        }
        position = stop
    }

    mutating func take(_ kind: Token.Kind, count: Int = 1) { take(kind, to: position + count) }

    mutating func take(_ kind: Token.Kind, while isPart: (UInt8) -> Bool) {
        take(kind, to: index(from: position, while: isPart))
    }

    /// Takes everything up to and including a closer, or else the rest.
    mutating func take(_ kind: Token.Kind, through closer: String) {
        take(kind, to: index(of: closer) + closer.utf8.count)
    }

    /// Scans the bytes before `stop` as if nothing followed them.
    mutating func scan(to stop: Int, with rules: (inout Scanner) -> Void) {
        let outerEnd = end
        end = min(stop, end)
        rules(&self)
        take(.plain, to: end)
        end = outerEnd
    }

    /// Scans each line without its end.
    mutating func scanLines(with rules: (inout Scanner) -> Void) {
        while !isAtEnd {
            scan(to: lineEnd, with: rules)
            take(.plain)
        }
    }

    /// The first index from `start` on whose byte fails the test, or the end.
    @inline(__always) func index(from start: Int, while isPart: (UInt8) -> Bool) -> Int {
        var index = start
        while index < end, isPart(bytes[index]) { index += 1 }
        return index
    }

    /// Where a text next starts, or the end.
    func index(of text: String) -> Int { (position..<end).first { has(text.utf8, at: $0) } ?? end }

    func has(_ text: String) -> Bool { has(text.utf8, at: position) }

    func has(_ text: some Collection<UInt8>, at start: Int) -> Bool {
        var index = start
        for byte in text {
            guard index < end, bytes[index] == byte else { return false }
            index += 1
        }
        return true
    }
}

extension UInt8 {
    var isCapital: Bool { self &- 0x41 < 26 }

    @inline(__always) func isAny(of characters: StaticString) -> Bool {
        UnsafeBufferPointer(start: characters.utf8Start, count: characters.utf8CodeUnitCount).contains(self)
    }
}
