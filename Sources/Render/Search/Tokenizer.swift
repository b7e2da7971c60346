import DocgenText

/// A word as the index spells it. Its bytes are valid only while it is being visited.
struct Word {
    /// A longer word is indexed by this many of its first characters.
    static let lengthLimit = 24
    static let emptyHash: UInt64 = 0xCBF2_9CE4_8422_2325

    let bytes: UnsafeBufferPointer<UInt8>
    /// FNV-1a. Words are told apart by this alone: were two to collide, the browser's check of the text would notice.
    let hash: UInt64

    @inline(__always) static func hash(_ hash: UInt64, adding byte: UInt8) -> UInt64 {
        (hash ^ UInt64(byte)) &* 0x100_0000_01B3
    }
}

/// Finds the words of a text.
///
/// An identifier loses its underscores and is indexed from each of its parts on, so `code_challenge_method` and
/// `codeChallengeMethod` both give `codechallengemethod`, `challengemethod` and `method`. Since every query word may be
/// a prefix, any run of parts finds it. Text without spaces gives each character with the next. A name with a
/// symbol, such as `C#`, is indexed both with it and without.
struct Tokenizer {
    private enum Class { case lower, upper, underscore, unspaced, ignored, separator }

    /// The most parts that one word is split into. Keys and hashes change case often, and nobody searches for their
    /// middles.
    private static let partLimit = 8

    private var folded: [UInt8] = []
    /// Where each part starts in `folded`.
    private var parts: [Int] = []

    @inline(__always) mutating func scan(_ text: UnsafeBufferPointer<UInt8>, visit: (Word) -> Void) {
        var index = 0
        while index < text.count {
            // Most words are already in their plain spelling, and are neither copied nor read twice.
            let start = index
            var hash = Word.emptyHash
            while index < text.count, text[index] &- 0x61 < 26 || text[index].isDigit {
                hash = Word.hash(hash, adding: text[index])
                index += 1
            }
            if index - start > Word.lengthLimit || (index < text.count && text[index].isWordPart) {
                index = scanUnusualWord(text, from: start, visit: visit)
            } else {
                if index > start { visit(Word(bytes: UnsafeBufferPointer(rebasing: text[start..<index]), hash: hash)) }
                index += 1
            }
        }
        for name in SymbolNames.ranges(in: text) {
            folded = text[name].map { $0.lowercased }
            parts = [0]
            visitParts(lengthLimit: Word.lengthLimit, visit: visit)
        }
    }

    /// Returns where to go on, which is always past `start`.
    private mutating func scanUnusualWord(
        _ text: UnsafeBufferPointer<UInt8>, from start: Int, visit: (Word) -> Void
    ) -> Int {
        folded.removeAll(keepingCapacity: true)
        parts.removeAll(keepingCapacity: true)
        var index = start
        var previous = Class.separator
        var isUnspaced = false
        while index < text.count {
            let (scalar, length) = Self.decode(text, at: index)
            let kind = Self.classify(scalar)
            let isLetter = kind == .lower || kind == .upper || kind == .unspaced
            if isLetter, !folded.isEmpty, isUnspaced != (kind == .unspaced) { break }
            index += length
            if kind == .separator { break }
            if isLetter {
                isUnspaced = kind == .unspaced
                let precedesLower = index < text.count && text[index] &- 0x61 < 26
                let startsPart = previous == .underscore || (kind == .upper && (previous == .lower || precedesLower))
                if isUnspaced || folded.isEmpty || (startsPart && parts.count < Self.partLimit) {
                    parts.append(folded.count)
                }
                append(scalar)
            }
            if kind != .ignored { previous = kind }
        }
        visitParts(lengthLimit: isUnspaced ? 2 : Word.lengthLimit, visit: visit)
        return index
    }

    private mutating func append(_ scalar: Unicode.Scalar) {
        guard scalar.isASCII else { return folded.append(contentsOf: Folding.plainSpelling(of: scalar).utf8) }
        // This bit makes a capital small, and digits have it already.
        folded.append(UInt8(scalar.value) | 0x20)
    }

    private func visitParts(lengthLimit: Int, visit: (Word) -> Void) {
        folded.withUnsafeBufferPointer { folded in
            for start in parts {
                var end = start
                var length = 0
                var hash = Word.emptyHash
                while end < folded.count {
                    if !UTF8.isContinuation(folded[end]) { length += 1 }
                    if length > lengthLimit { break }
                    hash = Word.hash(hash, adding: folded[end])
                    end += 1
                }
                visit(Word(bytes: UnsafeBufferPointer(rebasing: folded[start..<end]), hash: hash))
            }
        }
    }

    private static func decode(_ text: UnsafeBufferPointer<UInt8>, at index: Int) -> (Unicode.Scalar, length: Int) {
        if text[index].isASCII { return (Unicode.Scalar(text[index]), 1) }
        var parser = UTF8.ForwardParser()
        var bytes = text[index...].makeIterator()
        guard case .valid(let encoded) = parser.parseScalar(from: &bytes) else { return (" ", 1) }
        return (UTF8.decode(encoded), encoded.count)
    }

    private static func classify(_ scalar: Unicode.Scalar) -> Class {
        if scalar.isASCII {
            let byte = UInt8(scalar.value)
            return !byte.isWordPart ? .separator : byte.is("_") ? .underscore : byte &- 0x41 < 26 ? .upper : .lower
        }
        if Folding.ignored.contains(where: { $0.contains(scalar.value) }) { return .ignored }
        switch scalar.properties.generalCategory {
        case .uppercaseLetter: return .upper
        case .lowercaseLetter, .titlecaseLetter, .modifierLetter, .otherLetter, .decimalNumber, .letterNumber,
            .otherNumber, .nonspacingMark, .spacingMark, .enclosingMark:
            return Folding.unspaced.contains { $0.contains(scalar.value) } ? .unspaced : .lower
        default: return .separator
        }
    }
}
