import DocgenLexing

/// The names that are declared inside some statements, and the tokens in which each hides an outer namesake.
package struct SwiftScopes {
    private struct Binding {
        let scope: Range<Int>
        let isParameter: Bool
    }

    private let source: SwiftSource
    private var bindings: [String: [Binding]] = [:]
    /// The labels of parameters and the names of cases, which refer to nothing.
    private var labels: Set<Int> = []

    /// What the statements declare for the code around them does not count.
    package init(inside statements: [SwiftStatement], of source: SwiftSource) {
        self.source = source
        for statement in statements.withNested {
            addInnerNames(of: statement)
            for block in statement.blocks { addNames(in: block, of: statement) }
        }
    }

    /// Whether a name is known to mean nothing outside the statements.
    package func isLocal(_ index: Int) -> Bool { labels.contains(index) || !bindings(at: index).isEmpty }

    /// Whether a name has to stay as it is when its outer namesake is renamed. Other local names can go along with that.
    package func isFixed(_ index: Int) -> Bool {
        labels.contains(index) || bindings(at: index).contains(where: \.isParameter)
    }

    private func bindings(at index: Int) -> [Binding] {
        bindings[source.tokens[index].name, default: []].filter { $0.scope.contains(index) }
    }

    private mutating func add(_ index: Int, for scopes: Range<Int>..., isParameter: Bool = false) {
        // An operator overloads its namesakes, and does not hide them.
        guard source.tokens[index].kind == .word else { return }
        for scope in (isShorthand(index) ? [] : [index..<index + 1]) + scopes {
            bindings[source.tokens[index].name, default: []].append(Binding(scope: scope, isParameter: isParameter))
        }
    }

    /// `if let a {` needs the outer `a` too.
    private func isShorthand(_ index: Int) -> Bool {
        let text = source.tokens.text
        return ["if", "guard", "while", ","].contains(text(index - 2)) && ["let", "var"].contains(text(index - 1))
            && ["{", ",", "else"].contains(text(index + 1))
    }

    private mutating func addInnerNames(of statement: SwiftStatement) {
        if statement.kind == .enumCase { labels.formUnion(statement.names) }
        for parameter in statement.parameters {
            labels.insert(parameter.label)
            add(parameter.name, for: statement.body?.tokens ?? 0..<0, isParameter: true)
        }
        let parameters = Set((statement.parameters + statement.blocks.flatMap(\.parameters)).map(\.name))
        for index in statement.innerNames where !parameters.contains(index) && statement.kind != .caseLabel {
            let isGenericParameter = statement.kind.isDeclaration && statement.kind != .variable
            add(index, for: isGenericParameter ? statement.tokens : scope(ofPatternAt: index, in: statement))
        }
    }

    /// From the end of its clause to the end of its branch.
    private func scope(ofPatternAt index: Int, in statement: SwiftStatement) -> Range<Int> {
        let branch = statement.blocks.first { $0.kind != .closure && $0.tokens.lowerBound > index }?.tokens
        let header = statement.head..<(branch?.lowerBound ?? statement.tokens.upperBound)
        return endOfClause(around: index, in: header)..<(branch ?? statement.tokens).upperBound
    }

    private mutating func addNames(in block: SwiftStatement.Block, of owner: SwiftStatement) {
        for parameter in block.parameters {
            add(parameter.name, for: block.signature.upperBound..<block.tokens.upperBound, isParameter: true)
        }
        if let name = implicitParameter(of: block, in: owner) {
            bindings[name, default: []].append(Binding(scope: block.tokens, isParameter: true))
        }
        var end = block.tokens.upperBound
        for statement in block.statements.reversed() {
            if statement.kind == .caseLabel {
                for index in statement.innerNames { add(index, for: index..<end) }
                end = statement.tokens.lowerBound
            } else if statement.kind != .importing, statement.kind != .enumCase {
                for index in statement.names { add(index, declaredBy: statement, in: block.tokens.lowerBound..<end) }
            }
        }
    }

    /// A variable is not known in its own value, nor in the `else` of its `guard`.
    private mutating func add(_ index: Int, declaredBy statement: SwiftStatement, in block: Range<Int>) {
        guard !statement.isMember, statement.kind == .variable || statement.kind == .control else {
            return add(index, for: block)
        }
        let header = statement.kind == .control ? statement.header : statement.fromHead
        let laterClauses = endOfClause(around: index, in: header)..<header.upperBound
        add(index, for: laterClauses, statement.tokens.upperBound..<block.upperBound)
    }

    private func implicitParameter(of block: SwiftStatement.Block, in owner: SwiftStatement) -> String? {
        if source.tokens.text(at: block.tokens.lowerBound - 1) == "catch" { return "error" }
        guard owner.kind == .accessor, owner.parameters.isEmpty else { return nil }
        return ["set": "newValue", "willSet": "newValue", "didSet": "oldValue"][owner.keyword]
    }

    private func endOfClause(around index: Int, in header: Range<Int>) -> Int {
        source.outerTokens(in: header).first { $0 > index && [",", "where"].contains(source.tokens[$0].text) }
            ?? header.upperBound
    }
}
