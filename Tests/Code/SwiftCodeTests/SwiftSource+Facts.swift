import DocgenSwiftCode

extension SwiftSource {
    /// What was read, in the form in which `SwiftParserOracle` prints it.
    var facts: Set<String> {
        let fact = { (kind: String, tokens: Range<Int>) in
            "\(kind) \(span(of: tokens).lowerBound) \(span(of: tokens).upperBound)"
        }
        var facts: Set<String> = []
        for statement in statements.withNested where statement.kind != .directive || statement.keyword == "#warning" {
            facts.insert(fact("statement", statement.tokens))
            facts.formUnion(statement.blocks.filter { $0.kind == .closure }.map { fact("closure", $0.tokens) })
            facts.formUnion(statement.names.map { fact("name", $0..<$0 + 1) })
            facts.formUnion(statement.innerNames.map { fact("inner", $0..<$0 + 1) })
        }
        return facts
    }
}
