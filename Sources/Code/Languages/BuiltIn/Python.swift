import DocgenLexing
import DocgenText

extension Language {
    package static let python = Language(
        name: "python", title: "Python", aliases: ["py", "py3", "python3"], commentStarts: ["#"],
        abilities: [.parses, .runs, .joins, .answersVectors, .measuresLines],
        source: SourceRules(
            lexicalRules: .python, declaredNames: PythonText.declaredNames, onlyDeclares: PythonText.onlyDeclares,
            placeMarks: PlaceMarks(
                style: .indented, statement: #"__import__('os').write(1, b'\x1e{text}\n')"#, printers: ["print"],
                obstacles: ["dup2", "getsource"]), join: PythonText.hoistFutureImports),
        errors: ErrorRules(
            lineSeparators: ["\", line ", ":"], endsWithInnermostFrame: true,
            undefinedNames: [
                .init(signs: ["NameError: ", "is not defined"], askedForBy: ["NameError", "not defined"]),
                .init(
                    signs: ["AttributeError: ", "has no attribute"], askedForBy: ["AttributeError", "no attribute"],
                    unless: "'NoneType' object"),
                .init(signs: ["ImportError: No module"], askedForBy: ["ImportError", "No module"]),
                .init(signs: ["UnboundLocalError: "], askedForBy: ["UnboundLocalError", "local variable"]),
                .init(signs: ["ModuleNotFoundError: "], askedForBy: ["ModuleNotFoundError", "No module"]),
                .init(signs: ["ImportError: cannot import name"], askedForBy: ["ImportError", "cannot import"]),
            ],
            removingNoise: PythonText.removingHarnessFrames, messages: { lines, _ in PythonText.messages(of: lines) }))
}

private enum PythonText {
    static func declaredNames(in code: String) -> Names {
        var names = Names()
        var bodyBelow: Int?
        let tokens = Lexer(code, rules: .python).tokens
        for statement in tokens.logicalLines.map({ Array(tokens[$0]) }) {
            let indent = statement[0].indent ?? 0
            if let outer = bodyBelow, indent > outer { continue }
            bodyBelow = nil
            if let keyword = statement.prefix(2).firstIndex(where: { ["def", "class"].contains($0.text) }) {
                names.free.insert(statement.text(at: keyword + 1))
                bodyBelow = indent
                continue
            }
            names.addImports(in: statement)
            for part in statement.split(whereSeparator: { $0.text == ";" }) {
                guard let sign = part.lastIndex(where: { $0.depth == 0 && $0.text.hasPrefix("=") && $0.text != "==" })
                else { continue }
                names.free.formUnion(part[..<sign].prefix { $0.text != ":" }.filter { $0.kind == .word }.map(\.text))
            }
        }
        return names
    }

    static func onlyDeclares(_ code: String) -> Bool {
        let tokens = Lexer(code, rules: .python).tokens
        return tokens.logicalLines.filter { tokens[$0.lowerBound].indent == 0 }.allSatisfy { line in
            let isText = tokens[line].allSatisfy { $0.kind == .stringStart || $0.kind == .stringEnd }
            let isImport =
                ["import", "from"].contains(tokens[line.lowerBound].text) && tokens.firstOuter(";", in: line) == nil
            return isText || isImport || ["def", "class", "async", "@"].contains(tokens[line.lowerBound].text)
        }
    }

    /// A future import must come before every other statement, apart from the docstring.
    static func hoistFutureImports(in program: inout Program) {
        guard program.stepCount > 1, program.lines.contains(where: { $0.text.contains("__future__") }) else { return }
        var moved: [Int] = []
        for (step, indexes) in program.indexesByStep.enumerated() {
            let header = header(of: indexes.map { program.lines[$0].text }.joined(separator: "\n"))
            moved += indexes[(step == 0 ? 0 : header.lowerBound)..<header.upperBound]
        }
        program.hoist(moved)
    }

    /// The lines of the future imports that open some code. They start below its docstring, and may be none.
    private static func header(of code: String) -> Range<Int> {
        let tokens = Lexer(code, rules: .python).tokens
        let lines = tokens.lineIndexes(in: code)
        var statements = tokens.logicalLines[...]
        var start = 0
        if let first = statements.first, tokens[first].prefix(2).contains(where: { $0.kind == .stringStart }),
            tokens[first].dropFirst().allSatisfy({ $0.kind == .stringStart || $0.kind == .stringEnd })
        {
            start = lines[statements.removeFirst().upperBound - 1] + 1
        }
        let imports = statements.prefix { tokens[$0].prefix(2).map(\.text) == ["from", "__future__"] }
        return start..<(imports.last.map { lines[$0.upperBound - 1] + 1 } ?? start)
    }

    static func removingHarnessFrames(from lines: [String]) -> [String] {
        var isInHarness = false
        return lines.filter { line in
            if line.hasPrefix("  File \"") {
                isInHarness = line.hasPrefix("  File \"docgen_")
            } else if !line.hasPrefix("    ") {
                isInHarness = false
            }
            return !isInHarness
        }
    }

    /// A traceback names each frame and indents its source below it. So does a warning.
    static func messages(of lines: [String]) -> [String?] {
        var quotingBelow: Int?
        return lines.map { line in
            let margin = line.utf8.prefix { $0.isBlank || $0.is("|") }.count
            if let outer = quotingBelow, margin > outer { return nil }
            let isFrame = line.dropFirst(margin).hasPrefix("File \"")
            quotingBelow = isFrame || (line.contains(".py:") && line.contains("Warning: ")) ? margin : nil
            return isFrame ? nil : line
        }
    }
}
