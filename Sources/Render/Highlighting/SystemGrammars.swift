extension Grammar {
    /// C, C++ and Objective-C.
    static let cFamily = Grammar(
        keywords: """
            auto break case catch const constexpr continue default do else extern for goto if inline noexcept private
            protected public register restrict return self sizeof static switch template this throw try typedef typename
            using virtual volatile while
            """,
        softKeywords: "delete explicit namespace new override", typeDeclarers: "class enum struct union",
        constants: "true false nil nullptr",
        types: """
            bool char double float int long short signed unsigned void size_t ssize_t int8_t int16_t int32_t int64_t
            uint8_t uint16_t uint32_t uint64_t
            """,
        spans: Span.slashComments + [.string("\""), .string("@\"", "\""), .character],
        sigils: ["#": .attribute, "@": .keyword])

    static let go = Grammar(
        keywords: """
            break case chan const continue default defer else fallthrough for go goto if import interface map package
            range return select struct switch var
            """,
        functionDeclarers: "func", typeDeclarers: "type", constants: "true false nil iota",
        types: """
            any bool byte error float32 float64 int int8 int16 int32 int64 rune string uint uint8 uint16 uint32 uint64
            """,
        spans: Span.slashComments + [.string("\""), .character, .string("`", spansLines: true, escape: "")],
        keys: ("{,", ":"), traits: [])

    static let rust = Grammar(
        keywords: """
            as async await break const continue crate dyn else extern for if impl in let loop match mod move mut pub ref
            return self Self static super unsafe use where while
            """,
        functionDeclarers: "fn", typeDeclarers: "enum struct trait type", constants: "true false",
        types: "bool char f32 f64 i8 i16 i32 i64 i128 isize str u8 u16 u32 u64 u128 usize",
        spans: Span.nestingSlashComments
            + [.string("\"", spansLines: true), .character, .verbatim(.attribute, "#[", "]")]
            + ["", "#", "##"].map { .string("r\($0)\"", "\"" + $0, spansLines: true, escape: "") },
        sigils: ["'": .attribute], keys: ("{,", ":"))
}
