import DocgenDiagnostics
import DocgenDialects
import DocgenLexing
import DocgenPlatform
import DocgenSwiftCode
import DocgenText

extension DocComment {
    var mayDescribeParameters: Bool { lines.contains { $0.contains("arameter") } }

    /// A note for each parameter that it describes, and that its declaration does not have.
    func staleParameters(of declaration: SwiftStatement, in source: SwiftSource, file: Path) -> [Diagnostic] {
        guard declaration.kind == .function || declaration.kind == .macro else { return [] }
        let tokens = source.tokens
        // A closure's own parameters may be described too.
        let inner = declaration.parameters.flatMap(\.tokens).filter { tokens.text(at: $0 + 1) == ":" }
        let known = Set(source.names(at: inner + declaration.parameters.map(\.label) + declaration.innerNames))
        let names = source.names(at: declaration.parameters.map(\.name))
        return describedParameters.filter { !known.contains($0.name) }.map { name, line in
            .note(
                .unknownParameter, "this describes a parameter '\(name)', but the declaration has none of that name",
                at: Location(file, line: line),
                hint: names.isEmpty ? "it has no parameters" : "its parameters are " + names.joined(separator: ", "))
        }
    }

    /// Those of `- Parameter name:`, and the items of a list under `- Parameters:`.
    private var describedParameters: [(name: String, line: Int)] {
        var found: [(name: String, line: Int)] = []
        var fences = FenceTracker()
        var list: (indent: Int, itemIndent: Int?)?
        for (number, line) in zip(lineNumbers, lines) where !fences.pass(line) && !line.trimmed.isEmpty {
            let indent = line.indentation.utf8.count
            if let open = list, indent <= open.indent { list = nil }
            let (bullet, item) = line.firstWord
            guard ["-", "*", "+"].contains(bullet), let term = item.cut(at: ":")?.before.trimmed else { continue }
            var name: String?
            if let open = list {
                list?.itemIndent = open.itemIndent ?? indent
                if indent == list?.itemIndent { name = term }
            } else if indent < 4, term.lowercased() == "parameters" {
                list = (indent, nil)
            } else if indent < 4, term.firstWord.word.lowercased() == "parameter" {
                name = term.firstWord.rest
            }
            guard let name = name.map({ $0.enclosed(by: "`", "`") ?? $0 }), name.isName,
                !["returns", "throws", "note", "complexity"].contains(name.lowercased())
            else { continue }
            found.append((name, number))
        }
        return found
    }
}
