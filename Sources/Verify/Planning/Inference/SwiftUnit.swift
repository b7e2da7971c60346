import DocgenLexing
import DocgenSwiftCode

/// A top-level statement or declaration of a listing: the least that another listing can borrow.
struct SwiftUnit {
    enum Kind { case importing, type, function, variable, extending, statement }

    /// A name that is not declared inside the unit.
    struct Use: Hashable {
        let name: String
        /// The labels of the arguments if it is called, with `_` for none.
        let labels: [String]?
    }

    private static let valueTypes: Set<String> = [
        "Array", "Set", "Dictionary", "String", "Int", "Double", "true", "false",
    ]

    let tokens: Range<Int>
    let lines: Range<Int>
    let isMain: Bool
    private(set) var kind = Kind.statement
    private(set) var declared: [String] = []
    /// For a function, its parameters and its result, by which overloads differ.
    private(set) var signature = ""
    private(set) var labels: [String] = []
    private(set) var requiredLabels: [String] = []
    /// For a type or an extension: what it extends, inherits from or conforms to. The extended type comes first.
    private(set) var inherited: [String] = []
    private(set) var memberNames: Set<String> = []
    /// What two extensions of one type cannot both have.
    private(set) var memberSignatures: Set<String> = []
    private(set) var isConstant = false
    /// Whether a variable is known to be of a value type, which only an assignment or a mutating call can change.
    private(set) var isPlainValue = false
    private(set) var hasStaticVariable = false
    private(set) var uses: Set<Use> = []

    /// Statements that share a line are one unit, as is all of an `#if`. Code that does not balance has no units.
    static func all(in source: SwiftSource) -> [SwiftUnit] {
        guard source.isBalanced else { return [] }
        var groups: [[SwiftStatement]] = []
        var openConditions = 0
        for statement in source.statements {
            let goesOn = groups.last?.last.map {
                openConditions > 0 || source.lines(of: $0.tokens).overlaps(source.lines(of: statement.tokens))
            }
            if goesOn == true { groups[groups.count - 1].append(statement) } else { groups.append([statement]) }
            openConditions += ["#if": 1, "#endif": -1][statement.keyword] ?? 0
        }
        return groups.map { SwiftUnit($0, in: source) }
    }

    private init(_ statements: [SwiftStatement], in source: SwiftSource) {
        tokens = statements[0].tokens.lowerBound..<statements[statements.count - 1].tokens.upperBound
        lines = source.lines(of: tokens)
        isMain = statements.contains(where: \.isMain)
        for statement in statements where statement.fromHead.count > 1 { read(statement, in: source) }
        let locals = Self.localNames(in: statements, of: source).subtracting(declared)
        for index in tokens where source.tokens.isFreeName(at: index) && !locals.contains(source.tokens[index].name) {
            uses.insert(Use(name: source.tokens[index].name, labels: source.tokens.labels(afterNameAt: index)))
        }
    }

    /// The names that some statements declare at any depth, and do not also need from outside. Scopes are not told
    /// apart.
    private static func localNames(in statements: [SwiftStatement], of source: SwiftSource) -> Set<String> {
        let tokens = source.tokens
        var names: Set<String> = []
        var alsoOuter: Set<String> = []
        for statement in statements.withNested where statement.kind != .importing && statement.kind != .enumCase {
            for index in statement.names + statement.innerNames {
                let name = tokens[index].name
                names.insert(name)
                guard statement.kind == .variable || statement.kind == .control else { continue }
                // `if let a {`, `let a = a + 1` and `for a in a` need the outer `a` too.
                let isShorthand =
                    statement.kind == .control && ["let", "var"].contains(tokens[index - 1].text)
                    && ["{", ",", "else"].contains(tokens.text(at: index + 1))
                let line = (index + 1..<statement.tokens.upperBound).prefix {
                    !tokens[$0].startsLine && !["{", "}"].contains(tokens[$0].text)
                }
                let isLoopVariable =
                    statement.keyword == "for" && !statement.blocks.contains { $0.tokens.contains(index) }
                let value = line.drop { tokens[$0].text != (isLoopVariable ? "in" : "=") }.prefix {
                    tokens[$0].text != "where"
                }
                if isShorthand || value.contains(where: { tokens[$0].name == name && tokens.isFreeName(at: $0) }) {
                    alsoOuter.insert(name)
                }
            }
        }
        return names.subtracting(alsoOuter)
    }

    var onlyDeclares: Bool { kind != .variable && kind != .statement }

    /// For an extension of a type that a program has. A conformance, an initializer and a subscript are used unnamed.
    func isNeeded(byProgramWith words: Set<String>) -> Bool {
        inherited.count > 1 || memberNames.contains { $0 == "init" || $0 == "subscript" || words.contains($0) }
    }

    private mutating func read(_ statement: SwiftStatement, in source: SwiftSource) {
        let tokens = source.tokens
        switch statement.kind {
        case .importing: return kind = kind == .statement ? .importing : kind
        case .type, .alias, .extending:
            kind = statement.kind == .extending ? .extending : .type
            readMembers(of: statement, in: source)
        case _ where statement.names.isEmpty, .enumCase: return
        case .function, .macro, .operatorDeclaration:
            kind = .function
            signature = statement.kind == .function ? tokens.signature(ofHeader: statement.header) : statement.keyword
            labels = source.names(at: statement.parameters.map(\.label))
            // One that has a default, is variadic or can be a trailing closure need not stand between the parentheses.
            let required = statement.parameters.filter {
                !tokens[$0.tokens].contains { ["=", "...", "->"].contains(where: $0.text.hasSuffix) }
            }
            requiredLabels = source.names(at: required.map(\.label))
        default:
            kind = .variable
            isConstant = statement.keyword != "var"
            guard let sign = source.first("=", in: statement.fromHead), sign + 1 < tokens.count else { break }
            let start = tokens[sign + 1]
            isPlainValue = (start.kind != .word && start.text != "{") || Self.valueTypes.contains(start.text)
        }
        declared += source.names(at: statement.names)
    }

    private mutating func readMembers(of type: SwiftStatement, in source: SwiftSource) {
        let tokens = source.tokens
        let clause = source.first("where", in: type.header) ?? type.header.upperBound
        let constraints = tokens[clause..<type.header.upperBound].map(\.text).joined()
        let colon = source.first(":", in: type.head..<clause) ?? clause
        let conformances = tokens[colon..<clause].filter { $0.kind == .word }.map(\.name)
        inherited = (kind == .extending ? [tokens[type.head + 1].name] : inherited) + conformances
        memberSignatures.formUnion(conformances)
        for member in type.body?.statements ?? [] {
            let isFunction = member.kind == .function
            let names = isFunction && member.names.isEmpty ? [member.keyword] : source.names(at: member.names)
            let signature = isFunction ? tokens.signature(ofHeader: member.header) : ""
            memberNames.formUnion(names)
            memberSignatures.formUnion(names.map { $0 + constraints + signature })
            if member.keyword == "var", member.modifiers.contains("static") { hasStaticVariable = true }
        }
    }

    /// Whether this may change what one of its names refers to.
    func mayChange(_ name: String, declaredBy declaration: SwiftUnit, in tokens: [CodeToken]) -> Bool {
        let isPrint = tokens[self.tokens.lowerBound].text == "print"
        return self.tokens.contains { index in
            guard tokens[index].name == name, tokens.isFreeName(at: index) else { return false }
            var end = index + 1
            var hasCall = false
            while end < self.tokens.upperBound {
                if tokens[end].kind == .open, tokens[end].text != "\\(",
                    tokens.touchesNext(end - 1) || (tokens[end].text == "{" && end > index + 1)
                {
                    hasCall = hasCall || tokens[end].text != "["
                    end = tokens.closer(of: end) + 1
                } else if tokens.isMember(at: end + 1) {
                    end += 2
                } else if ["!", "?"].contains(tokens[end].text), tokens.touchesNext(end - 1) {
                    end += 1
                } else {
                    break
                }
            }
            if tokens.text(at: index - 1) == "&" || (end < tokens.count && tokens[end].isAssignment) { return true }
            // A tuple may be assigned to as a whole.
            if tokens[self.tokens.lowerBound].text == "(", self.tokens.contains(where: { tokens[$0].isAssignment }) {
                return true
            }
            if declaration.isPlainValue { return hasCall && !declaration.isConstant }
            return hasCall || (end == index + 1 && !isPrint && declaration.kind == .variable)
        }
    }
}
