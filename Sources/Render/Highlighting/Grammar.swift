import DocgenText

/// What tells one language of words, strings and comments from the next.
struct Grammar: Sendable {
    /// What a listed word is.
    enum Role: Sendable {
        case always(Token.Kind)
        /// A keyword before another word or a brace, and otherwise a name.
        case softKeyword
        /// A keyword that gives the next word its kind.
        case declaring(Token.Kind)
    }

    /// Text between an opener and a closer: mostly a string or a comment.
    struct Span: Sendable {
        let kind: Token.Kind
        let opener: [UInt8]
        /// Empty if the line's end closes it.
        let closer: [UInt8]
        var spansLines = false
        var nests = false
        /// Whether it holds one character only, since the opener has other uses.
        var isCharacter = false
        var escape: [UInt8] = []
        /// What starts code inside it. The last byte is the bracket whose partner ends that code.
        var interpolation: [UInt8] = []
        var hasDollarNames = false

        static func comment(_ opener: String, _ closer: String = "", nests: Bool = false) -> Span {
            Span(
                kind: .comment, opener: Array(opener.utf8), closer: Array(closer.utf8), spansLines: !closer.isEmpty,
                nests: nests)
        }

        static func string(
            _ opener: String, _ closer: String? = nil, spansLines: Bool = false, escape: String = "\\",
            interpolation: String = "", hasDollarNames: Bool = false
        ) -> Span {
            Span(
                kind: .string, opener: Array(opener.utf8), closer: Array((closer ?? opener).utf8),
                spansLines: spansLines, escape: Array(escape.utf8), interpolation: Array(interpolation.utf8),
                hasDollarNames: hasDollarNames)
        }

        static func verbatim(_ kind: Token.Kind, _ opener: String, _ closer: String) -> Span {
            Span(kind: kind, opener: Array(opener.utf8), closer: Array(closer.utf8))
        }

        static let character = Span(
            kind: .string, opener: Array("'".utf8), closer: Array("'".utf8), isCharacter: true, escape: Array("\\".utf8)
        )
        static let slashComments = [comment("//"), comment("/*", "*/")]
        static let nestingSlashComments = [comment("//"), comment("/*", "*/", nests: true)]
        static let quotes = [string("\""), string("'")]
    }

    struct Traits: OptionSet {
        let rawValue: UInt8

        /// A name that starts with a capital is a type.
        static let capitalizedTypes = Traits(rawValue: 1)
        /// A name that is all capitals is a constant.
        static let capitalConstants = Traits(rawValue: 2)
        static let regexLiterals = Traits(rawValue: 4)
        static let quotedKeys = Traits(rawValue: 8)
        static let hyphenatedWords = Traits(rawValue: 16)
        /// A line that starts with a square bracket names a table.
        static let tableHeaders = Traits(rawValue: 32)

        static let usual: Traits = [.capitalizedTypes, .capitalConstants]
    }

    /// A name is a key or a label if it follows one of `openers` and `separator` follows it.
    typealias Keys = (openers: StaticString, separator: Unicode.Scalar)

    let words: WordTable<Role>
    /// The spans by their opener's first byte, longest opener first.
    let spans: [[Span]]
    /// The kind of a word that starts with this byte, such as `@`.
    let sigils: [Token.Kind?]
    let keys: Keys?
    let traits: Traits

    /// Lists of words are separated by white space.
    init(
        keywords: String = "", softKeywords: String = "", functionDeclarers: String = "", typeDeclarers: String = "",
        constants: String = "", types: String = "", spans: [Span], sigils: [Unicode.Scalar: Token.Kind] = [:],
        keys: Keys? = nil, traits: Traits = .usual
    ) {
        words = WordTable([
            (keywords, .always(.keyword)), (softKeywords, .softKeyword), (functionDeclarers, .declaring(.function)),
            (typeDeclarers, .declaring(.type)), (constants, .always(.constant)), (types, .always(.type)),
        ])
        let ordered = spans.sorted { $0.opener.count > $1.opener.count }
        self.spans = (0...UInt8.max).map { byte in ordered.filter { $0.opener.first == byte } }
        self.sigils = (0...UInt8.max).map { sigils[Unicode.Scalar($0)] }
        self.keys = keys
        self.traits = traits
    }
}

/// Words by a 64-bit hash of their bytes, so that looking one up makes no string.
struct WordTable<Meaning: Sendable>: Sendable {
    private var meanings: [UInt64: Meaning] = [:]

    init(_ lists: [(words: String, meaning: Meaning)]) {
        for (words, meaning) in lists {
            for word in Array(words.utf8).split(whereSeparator: \.isWhitespace) { meanings[Self.hash(word)] = meaning }
        }
    }

    subscript(word: ArraySlice<UInt8>) -> Meaning? { meanings[Self.hash(word)] }

    private static func hash(_ word: ArraySlice<UInt8>) -> UInt64 {
        word.reduce(0xCBF2_9CE4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }
    }
}
