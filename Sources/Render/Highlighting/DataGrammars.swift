extension Grammar {
    static let json = Grammar(
        constants: "true false null", spans: Span.slashComments + Span.quotes, keys: ("{,\n", ":"), traits: .quotedKeys)

    static let toml = Grammar(
        constants: "true false inf nan",
        spans: [
            .comment("#"), .string("\""), .string("'", escape: ""), .string("\"\"\"", spansLines: true),
            .string("'''", spansLines: true, escape: ""),
        ],
        keys: ("{,.\n", "="), traits: [.quotedKeys, .hyphenatedWords, .tableHeaders])

    static let css = Grammar(
        constants: "auto inherit initial none transparent unset", spans: [.comment("/*", "*/")] + Span.quotes,
        sigils: ["@": .keyword, "!": .keyword, "#": .constant], keys: ("{;(", ":"), traits: .hyphenatedWords)

    static let sql = Grammar(
        keywords: inBothCases(
            """
            add all alter and as asc begin between by case check column commit constraint create default delete desc
            distinct drop else end exists foreign from group having if in index inner insert into is join key left like
            limit not offset on or order outer primary references returning right rollback select set table then union
            unique update using values view when where with
            """),
        constants: inBothCases("true false null"),
        types: inBothCases("bigint blob boolean char date decimal int integer real serial text timestamp uuid varchar"),
        spans: [.comment("--"), .comment("/*", "*/"), .string("'", spansLines: true, escape: ""), .string("\"")],
        sigils: ["$": .variable, "@": .variable], traits: [])

    static let dockerfile = Grammar(
        keywords: """
            ADD ARG AS CMD COPY ENTRYPOINT ENV EXPOSE FROM HEALTHCHECK LABEL ONBUILD RUN SHELL STOPSIGNAL USER VOLUME
            WORKDIR
            """,
        spans: [.comment("#")] + Span.quotes, sigils: ["$": .variable], traits: .hyphenatedWords)

    private static func inBothCases(_ words: String) -> String { words + " " + words.uppercased() }
}
