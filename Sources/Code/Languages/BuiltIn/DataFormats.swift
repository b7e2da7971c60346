import DocgenText

extension Language {
    package static let json = Language(
        name: "json", title: "JSON", commentStarts: ["//"], abilities: [.parses],
        source: SourceRules(join: { program in
            // JSON has no comments, so the markers cannot stay.
            program.lines.removeAll { $0.text.trimmed.removingPrefix("//")?.trimmed.hasPrefix("snippet.") == true }
        }))

    package static let yaml = Language(
        name: "yaml", title: "YAML", aliases: ["yml"], commentStarts: ["#"], abilities: [.parses])

    static let toml = Language(
        name: "toml", title: "TOML", base: python.name, commentStarts: ["#"], abilities: [.parses],
        recipe: Recipe(
            tool: tomlTool, check: ["-c", tomlParser],
            errorForms: ["{message} (at line {line}, column {column})", "{message} (at end of document)"],
            arrange: { _, _ in Recipe.Layout(fileName: "main.toml") }))

    private static var tomlTool: ToolInquiry {
        var tool = ToolInquiry.python
        tool.product = "tomllib of Python"
        tool.oldest = "3.11"
        return tool
    }

    private static let tomlParser = """
        import sys, tomllib
        try:
            tomllib.load(open("main.toml", "rb"))
        except tomllib.TOMLDecodeError as error:
            sys.exit(f"this is not valid TOML: {error}")
        """
}
