import DocgenLexing
import DocgenText

extension Language {
    package static let javascript = Language(
        name: "javascript", title: "JavaScript", aliases: ["js", "mjs"],
        abilities: [.parses, .runs, .joins, .answersVectors, .measuresLines],
        source: SourceRules(
            lexicalRules: .javascript, declaredNames: JavaScriptText.declaredNames,
            onlyDeclares: JavaScriptText.onlyDeclares,
            placeMarks: PlaceMarks(
                style: .braces(endsAtLineBreak: true, isScript: { _ in true }),
                // TypeScript takes this too, whether or not it has the types of Node.
                statement: #";Reflect.get(globalThis, 'process').stdout.write('\x1e{text}\n');"#,
                printers: ["console.log", "console.info"],
                obstacles: ["stdout.write ="]),
            join: JavaScriptText.dropRepeatedImports),
        errors: ErrorRules(
            undefinedNames: [
                .init(signs: ["ReferenceError: ", "is not defined"], askedForBy: ["ReferenceError", "not defined"]),
                .init(signs: ["TypeError: ", "is not a function"], askedForBy: ["TypeError", "not a function"]),
                .init(signs: ["TypeError: ", "is not a constructor"], askedForBy: ["TypeError", "not a constructor"]),
                .init(signs: ["SyntaxError: ", "does not provide an export"], askedForBy: ["SyntaxError", "export"]),
                .init(signs: ["[ERR_MODULE_NOT_FOUND]"], askedForBy: ["ERR_MODULE_NOT_FOUND", "Cannot find"]),
            ],
            removingNoise: JavaScriptText.removingForeignFrames, messages: JavaScriptText.messages))
}

private enum JavaScriptText {
    static func declaredNames(in code: String) -> Names {
        let tokens = Lexer(code, rules: .javascript).tokens
        var names = Names(declaredIn: tokens, by: ["function", "class", "const", "let", "var"])
        names.addImports(in: tokens)
        for (index, token) in tokens.enumerated() where token.kind == .word {
            if tokens.text(at: index - 1) == "*", tokens.text(at: index - 2) == "function", token.depth == 0 {
                names.free.insert(token.text)
            } else if tokens.isMember(at: index), tokens.text(at: index + 1) == "=" {
                if tokens.text(at: index - 2) == "globalThis" { names.free.insert(token.text) }
                if token.depth == 0 { names.members.insert(token.text) }
            }
        }
        return names
    }

    /// It reads TypeScript too.
    static func onlyDeclares(_ code: String) -> Bool {
        let tokens = Lexer(code, rules: .javascript).tokens
        return tokens.items(in: tokens.indices, endingAtLineBreaks: true).allSatisfy { item in
            let head = tokens.head(of: item, after: ["export", "default", "declare", "abstract", "async"])
            switch tokens.text(at: head) {
            case "function", "class", "interface", "enum": return true
            case "type": return tokens.text(at: head + 1).utf8.first?.isWordPart == true
            case "import": return tokens.text(at: head + 1) != "("
            case "{", "*": return tokens[item.lowerBound].text == "export"
            case "const", "let", "var":
                guard let sign = tokens.firstOuter("=", in: item) else { return true }
                return isFunction(
                    from: tokens.text(at: sign + 1) == "async" ? sign + 2 : sign + 1, to: item.upperBound, in: tokens)
            default: return false
            }
        }
    }

    private static func isFunction(from start: Int, to end: Int, in tokens: [CodeToken]) -> Bool {
        guard start < end else { return false }
        if ["function", "class"].contains(tokens[start].text) {
            return tokens[end - 1].text != ")" && tokens.text(at: end - 2) != ")"
        }
        return tokens.firstOuter("=>", in: start..<end) != nil
    }

    /// A module may import a name only once, yet each example should show its own imports.
    static func dropRepeatedImports(in program: inout Program) {
        var earlier: Set<String> = []
        var current: Set<String> = []
        let imports = Set(program.leadingLines(where: { $0.hasPrefix("import ") }, past: { $0.hasPrefix("//") }))
        for index in program.lines.indices {
            if program.lines[index].origin == .harness { earlier.formUnion(current) }
            guard imports.contains(index), let (clause, rest) = program.lines[index].text.cut(at: " from "),
                let module = ShellWords.split(rest.replacing(";", with: " ")).first, ShellWords.split(rest).count == 1
            else { continue }
            let list = String(clause.dropFirst("import".count)).trimmed
            let named = list.enclosed(by: "{", "}")
            let bindings = named?.components(",").map(\.trimmed) ?? [list]
            let key = { (binding: String) in "\(named != nil) \(binding) \(module)" }
            let fresh = bindings.filter { !earlier.contains(key($0)) }
            current.formUnion(bindings.map(key))
            guard fresh.count < bindings.count else { continue }
            program.lines[index].text = fresh.isEmpty ? "" : "import { \(fresh.joined(separator: ", ")) } from \(rest)"
        }
    }

    static func removingForeignFrames(from lines: [String]) -> [String] {
        lines.filter { line in
            let isForeign = line.contains("node:internal") || line.contains("docgen-")
            return !(line.hasPrefix("    at ") && isForeign) && !line.hasPrefix("Node.js v")
        }
    }

    /// Node prints the place, the source line and a caret before an uncaught error, and the frames after it.
    static func messages(of lines: [String], source: [String]) -> [String?] {
        let isPlace = lines.map { line in
            ["main.mjs:", "main.mts:", "file://", "node:", "/"].contains(where: line.hasPrefix)
                && Int(line.components(":").last ?? "") != nil
        }
        let source = Set(source)
        return lines.enumerated().map { index, line in
            let isQuoted = line.hasPrefix("  ") && !source.isDisjoint(with: [line.trimmed, line.trimmed + ";"])
            let isFrame = isPlace[index] || (index > 0 && isPlace[index - 1]) || line.hasPrefix("    at ")
            return isFrame || isQuoted ? nil : line
        }
    }
}
