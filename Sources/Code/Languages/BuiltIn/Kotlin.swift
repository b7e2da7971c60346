import DocgenLexing
import DocgenText

extension Language {
    package static let kotlin = Language(
        name: "kotlin", title: "Kotlin", aliases: ["kt", "kts"],
        abilities: [.parses, .compiles, .runs, .joins, .answersVectors, .measuresLines],
        source: SourceRules(
            lexicalRules: .kotlin, declaredNames: KotlinText.declaredNames, onlyDeclares: KotlinText.onlyDeclares,
            declaresStart: KotlinText.hasMainWithCode,
            placeMarks: PlaceMarks(
                style: .braces(endsAtLineBreak: true, isScript: KotlinText.isScript),
                statement: #";kotlin.io.print("\u001e{text}\n");"#, printers: ["println", "print"],
                obstacles: ["setOut"]),
            join: KotlinText.hoistHeaders),
        errors: ErrorRules(
            undefinedNames: [.init(signs: ["nresolved reference"], askedForBy: ["nresolved"])],
            removingNoise: { lines in
                lines.filter { !($0.hasPrefix("\tat ") && ($0.contains(".reflect.") || $0.contains("DocgenLauncher"))) }
            },
            messages: { lines, _ in lines.map { $0.hasPrefix("\tat ") ? nil : $0 } }))
}

package enum KotlinText {
    private static let declarationStarts: Set<String> = [
        "import", "package", "fun", "val", "var", "class", "interface", "object", "typealias", "else", "catch",
        "finally",
    ]
    /// These are ordinary names too, unless another word follows.
    private static let modifiers: Set<String> = [
        "enum", "data", "sealed", "abstract", "open", "final", "annotation", "value", "inline", "const", "lateinit",
        "suspend", "tailrec", "infix", "operator", "external", "private", "internal", "public", "by", "where",
    ]
    /// The symbols that can end a statement. After any other, the next line continues it.
    private static let finalSymbols: Set<String> = ["?", ">", ">>", ">?", "*", ".*", "!!", "++", "--", ";"]

    /// Whether there are statements at the top level, which only a script may have.
    package static func isScript(_ tokens: [CodeToken]) -> Bool {
        tokens.indices.contains { startsStatement(at: $0, in: tokens) }
    }

    /// A property's initializer runs when the program starts. A constant has none.
    static func onlyDeclares(_ code: String) -> Bool {
        let tokens = Lexer(code, rules: .kotlin).tokens
        let hasProperty = tokens.indices.contains {
            tokens[$0].depth == 0 && ["val", "var"].contains(tokens[$0].text) && tokens.text(at: $0 - 1) != "const"
        }
        return !hasProperty && !isScript(tokens)
    }

    static func hasMainWithCode(_ code: String) -> Bool {
        let tokens = Lexer(code, rules: .kotlin).tokens
        return tokens.indices.contains { index in
            guard tokens[index].text == "main", tokens.text(at: index - 1) == "fun", tokens.text(at: index + 1) == "("
            else { return false }
            return tokens.text(at: tokens.closer(of: index + 1) + 2) != "}"
        }
    }

    static func declaredNames(in code: String) -> Names {
        let tokens = Lexer(code, rules: .kotlin).tokens
        var names = Names(declaredIn: tokens, by: ["class", "interface", "object", "typealias"])
        for (index, token) in tokens.enumerated() where token.depth == 0 && ["fun", "val", "var"].contains(token.text) {
            // Type parameters and a receiver may stand between the keyword and the name.
            let end = tokens[(index + 1)...].firstIndex {
                ["(", "=", "by", "get"].contains($0.text) || ($0.text == ":" && token.text != "fun") || $0.startsLine
            }
            guard let last = end.map({ $0 - 1 }) else { continue }
            if last == index {
                names.free.formUnion(tokens[(index + 1)...tokens.closer(of: index + 1)].map(\.text))
            } else if tokens.text(at: last - 1).hasSuffix(".") {
                names.members.insert(tokens[last].text)
            } else {
                names.free.insert(tokens[last].text)
            }
        }
        names.addImports(in: tokens)
        return names
    }

    /// The package and the imports must open the file, each once.
    static func hoistHeaders(in program: inout Program) {
        guard program.stepCount > 1 else { return }
        let starts = ["@file:", "package ", "import "]
        let header = program.leadingLines(
            where: { starts.contains(where: $0.hasPrefix) },
            past: { ["//", "/*", "*"].contains(where: $0.trimmed.hasPrefix) })
        let ordered = starts.flatMap { start in header.filter { program.lines[$0].text.hasPrefix(start) } }
        var seen: Set<String> = []
        program.hoist(ordered.filter { seen.insert(program.lines[$0].text.trimmed).inserted }, dropping: ordered)
    }

    private static func startsStatement(at index: Int, in tokens: [CodeToken]) -> Bool {
        let token = tokens[index]
        let before = tokens.text(at: index - 1)
        guard token.depth == 0, token.startsLine || before == ";", token.kind != .close, token.kind != .stringEnd else {
            return false
        }
        if index > 0, tokens[index - 1].kind == .symbol, !finalSymbols.contains(before) { return false }
        if modifiers.contains(token.text), tokens.text(at: index + 1).utf8.first?.isLetter == true { return false }
        if ["get", "set"].contains(token.text), token.indent != 0 { return false }
        return token.kind != .symbol && token.text != "{" && !declarationStarts.contains(token.text)
    }
}
