import DocgenLexing
import DocgenText

extension Language {
    package static let javascript = Language(
        name: "javascript", title: "JavaScript", aliases: ["js"],
        abilities: [.parses, .runs, .joins, .answersVectors, .measuresLines],
        source: SourceRules(
            declaredNames: JavaScriptText.declaredNames,
            usedNames: { Names(usedBy: Lexer($0, rules: .javascript).tokens) },
            join: JavaScriptText.dropRepeatedImports),
        errors: ErrorRules(
            undefinedNames: [
                .init(signs: ["ReferenceError: ", "is not defined"], askedForBy: ["ReferenceError", "not defined"]),
                .init(signs: ["TypeError: ", "is not a function"], askedForBy: ["TypeError", "not a function"]),
                .init(signs: ["TypeError: ", "is not a constructor"], askedForBy: ["TypeError", "not a constructor"]),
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
