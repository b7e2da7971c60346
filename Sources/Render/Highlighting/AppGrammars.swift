extension Grammar {
    static let swift = Grammar(
        keywords: """
            as async await break case catch continue default defer deinit do else fallthrough fileprivate for guard if
            import in init inout internal is let nonisolated operator precedencegroup private public repeat rethrows
            return self Self static subscript super switch throw throws try var where while willSet didSet
            """,
        softKeywords: """
            actor any borrowing consuming convenience dynamic each final get indirect infix isolated lazy macro mutating
            nonmutating open optional override package postfix prefix required sending set some unowned weak
            """,
        functionDeclarers: "func", typeDeclarers: "associatedtype class enum extension protocol struct typealias",
        constants: "true false nil",
        spans: Span.nestingSlashComments + [
            .verbatim(.plain, "`", "`"), .string("#/", "/#", spansLines: true, escape: ""),
        ]
            + ["", "#", "##", "###"].flatMap { hashes in
                ["\"", "\"\"\""].map { quote in
                    Span.string(
                        hashes + quote, quote + hashes, spansLines: quote.count > 1, escape: "\\" + hashes,
                        interpolation: "\\\(hashes)(")
                }
            },
        sigils: ["@": .attribute, "#": .attribute, "$": .variable], keys: ("(,", ":"), traits: .capitalizedTypes)

    static let kotlin = Grammar(
        keywords: """
            as break catch constructor continue do else finally for if import in is package return super this throw try
            val var when while
            """,
        softKeywords: """
            abstract actual annotation by companion const crossinline data enum expect external final infix init inline
            inner internal lateinit noinline open operator out override private protected public reified sealed suspend
            tailrec value vararg where
            """,
        functionDeclarers: "fun", typeDeclarers: "class interface object typealias", constants: "true false null",
        spans: Span.nestingSlashComments + [
            .character, .string("\"", interpolation: "${", hasDollarNames: true),
            .string("\"\"\"", spansLines: true, escape: "", interpolation: "${", hasDollarNames: true),
        ],
        sigils: ["@": .attribute], keys: ("(,", "="))

    static let java = Grammar(
        keywords: """
            abstract assert break case catch continue default do else extends final finally for if implements import
            instanceof native new package private protected public return static super switch synchronized this throw
            throws transient try volatile while
            """,
        softKeywords: "def permits record sealed var yield", typeDeclarers: "class enum interface",
        constants: "true false null", types: "boolean byte char double float int long short void",
        spans: Span.slashComments + Span.quotes + [.string("\"\"\"", spansLines: true)], sigils: ["@": .attribute])

    static let cSharp = Grammar(
        keywords: """
            abstract as async await base break case catch const continue default delegate do else event finally for
            foreach if in internal is lock namespace new out override params private protected public readonly ref
            return sealed static switch this throw try typeof using var virtual while
            """,
        softKeywords: "get init partial record required set when where yield",
        typeDeclarers: "class enum interface struct",
        constants: "true false null",
        types: "bool byte char decimal double float int long object string uint ulong void",
        spans: Span.slashComments + Span.quotes + [
            .string("$\"", "\"", interpolation: "{"), .string("@\"", "\"", spansLines: true, escape: ""),
            .string("\"\"\"", spansLines: true, escape: ""),
        ],
        sigils: ["#": .attribute])
}
