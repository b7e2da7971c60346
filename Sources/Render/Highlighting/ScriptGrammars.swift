import DocgenText

extension Grammar {
    static let javaScript = ecmaScript()

    static let typeScript = ecmaScript(
        softKeywords: """
            abstract asserts declare enum implements infer interface is keyof namespace override private protected
            public readonly satisfies type
            """,
        types: "any bigint boolean never number object string symbol unknown")

    private static func ecmaScript(softKeywords: String = "", types: String = "") -> Grammar {
        Grammar(
            keywords: """
                async await break case catch const continue debugger default delete do else export extends finally for
                if import in instanceof let new return static super switch this throw try typeof var void while yield
                """,
            softKeywords: "as from get of set using " + softKeywords, functionDeclarers: "function",
            typeDeclarers: "class", constants: "true false null undefined NaN Infinity", types: types,
            spans: Span.slashComments + Span.quotes + [.string("`", spansLines: true, interpolation: "${")],
            sigils: ["@": .attribute, "#": .property], keys: ("{,;", ":"), traits: [.usual, .regexLiterals])
    }

    static let python = Grammar(
        keywords: """
            and as assert async await break continue del elif else except finally for from global if import in is lambda
            nonlocal not or pass raise return self try while with yield
            """,
        softKeywords: "case match type", functionDeclarers: "def", typeDeclarers: "class", constants: "True False None",
        types: "bool bytearray bytes dict float frozenset int list object set str tuple",
        spans: [.comment("#")]
            + ["", "b", "u", "r", "rb", "br", "f", "rf", "fr"].flatMap { prefix in
                ["\"", "'", "\"\"\"", "'''"].map { quote in
                    Span.string(
                        prefix + quote, quote, spansLines: quote.count > 1,
                        interpolation: prefix.contains("f") ? "{" : "")
                }
            },
        sigils: ["@": .attribute], keys: ("(,", "="))

    static let ruby = Grammar(
        keywords: """
            alias and begin break case do else elsif end ensure for if in include next not or private raise redo require
            rescue retry return self super then unless until when while yield
            """,
        functionDeclarers: "def", typeDeclarers: "class module", constants: "true false nil",
        spans: [.comment("#"), .string("\"", interpolation: "#{"), .string("'")],
        sigils: ["@": .variable, "$": .variable], keys: ("{(,", ":"), traits: [.usual, .regexLiterals])

    static let php = Grammar(
        keywords: """
            abstract as break case catch const continue default do echo else elseif extends final finally fn for foreach
            if implements instanceof match namespace new private protected public readonly require require_once return
            static switch throw try use while yield
            """,
        functionDeclarers: "function", typeDeclarers: "class enum interface trait", constants: "true false null",
        types: "array bool float int mixed string void",
        spans: Span.slashComments + [.comment("#"), .string("\"", hasDollarNames: true), .string("'")],
        sigils: ["$": .variable])
}
