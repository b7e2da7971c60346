import DocgenLexing
import DocgenSwiftCode
import DocgenText

/// A top-level statement or declaration of a listing: the least that another listing can borrow.
struct SwiftUnit {
    enum Kind { case importing, type, function, variable, extending, statement }

    /// A name that is not declared inside the unit.
    struct Use: Hashable {
        let name: String
        /// The labels of the arguments if it is called, with `_` for none.
        let labels: [String]?
    }

    /// The words of a declaration whose value is known to refer to nothing else.
    private static let plainWords: Set<String> = [
        "let", "var", "Array", "Set", "Dictionary", "String", "Character", "Int", "Double", "Bool", "true", "false",
        "nil",
    ]
    private static let unnamedMembers = SwiftVocabulary.words(
        "callAsFunction dynamicallyCall hash init projectedValue subscript wrappedValue")
    private static let readingOperators: Set<String> = [
        "+", "-", "*", "/", "%", "==", "!=", "<", ">", "<=", ">=", "&&", "||", "!", "?", "??", ":", ",", ";", "=", "+=",
        "-=", "*=", "/=", "...", "..<",
    ]

    let statements: [SwiftStatement]
    let tokens: Range<Int>
    let lines: Range<Int>
    let isMain: Bool
    private(set) var kind = Kind.statement
    private(set) var declared: [String] = []
    /// For a function, its parameters and its result, by which overloads differ.
    private(set) var signature = ""
    /// The same without its result.
    private(set) var parameterSignature = ""
    private(set) var labels: [String] = []
    private(set) var requiredLabels: [String] = []
    /// For a type or an extension: what it extends, inherits from or conforms to. The extended type comes first.
    private(set) var inherited: [String] = []
    /// For an extension, what `where Self:` names. It has the members of those too.
    private(set) var requiredOfSelf: [String] = []
    private(set) var memberNames: Set<String> = []
    private(set) var nestedTypeNames: Set<String> = []
    /// What two extensions of one type cannot both have.
    private(set) var memberSignatures: Set<String> = []
    private(set) var isConstant = false
    /// Whether a variable is known to be of a value type, which only an assignment or a mutating call can change.
    private(set) var isPlainValue = false
    private(set) var hasStaticVariable = false
    private(set) var uses: Set<Use> = []

    /// Statements that share a line are one unit, as is all of an `#if`.
    static func all(in source: SwiftSource) -> [SwiftUnit] {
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
        self.statements = statements
        tokens = statements[0].tokens.lowerBound..<statements[statements.count - 1].tokens.upperBound
        lines = source.lines(of: tokens)
        isMain = statements.contains(where: \.isMain)
        for statement in statements where statement.fromHead.count > 1 { read(statement, in: source) }
        let scopes = SwiftScopes(inside: statements, of: source)
        // To declare a function is not to call one of its overloads.
        let functionNames = statements.filter { $0.kind == .function }.flatMap(\.names).filter {
            source.tokens[$0].kind == .word
        }
        for index in tokens
        where source.tokens.isGlobalName(at: index, unless: scopes.isLocal) && !functionNames.contains(index) {
            uses.insert(Use(name: source.tokens[index].name, labels: source.tokens.labels(afterNameAt: index)))
        }
    }

    /// Whether a use with these labels, or one that is no call, can mean it.
    func accepts(_ written: [String]?) -> Bool {
        guard kind == .function, let written, !labels.isEmpty else { return true }
        return Set(written).isSubset(of: labels) && Set(written).isSuperset(of: requiredLabels)
    }

    /// Whether a name that stands alone in it may be a member that it does not declare.
    var mayInheritMembers: Bool { !inherited.isEmpty }

    var onlyDeclares: Bool { kind != .variable && kind != .statement }

    /// For an extension of a type that a program has. A conformance, an operator and some members are used unnamed.
    func isNeeded(byProgramWith words: Set<String>) -> Bool {
        inherited.count > 1
            || memberNames.contains {
                words.contains($0) || Self.unnamedMembers.contains($0) || $0.hasPrefix("build")
                    || $0.isOperatorName
            }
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
            let header = statement.kind == .function ? SwiftSignature(of: statement, in: source) : nil
            signature = header?.text ?? statement.keyword
            parameterSignature = header?.parameters ?? statement.keyword
            labels = source.names(at: statement.parameters.map(\.label))
            // One that has a default, is variadic or can be a trailing closure need not stand between the parentheses.
            let required = statement.parameters.filter {
                !tokens[$0.tokens].contains { ["=", "...", "->"].contains(where: $0.text.hasSuffix) }
            }
            requiredLabels = source.names(at: required.map(\.label))
        default:
            kind = .variable
            isConstant = statement.keyword != "var"
            isPlainValue =
                statements.count == 1
                && statement.tokens.allSatisfy {
                    statement.names.contains($0)
                        || (tokens[$0].kind == .word
                            ? Self.plainWords.contains(tokens[$0].text) : tokens[$0].text != "{")
                }
        }
        declared += source.names(at: statement.names)
    }

    private mutating func readMembers(of type: SwiftStatement, in source: SwiftSource) {
        let tokens = source.tokens
        let clause = source.first("where", in: type.header) ?? type.header.upperBound
        let constraints = tokens[clause..<type.header.upperBound].map(\.text).joined()
        requiredOfSelf = source.items(in: (clause..<type.header.upperBound).dropFirst())
            .filter { tokens[$0].map(\.text).starts(with: ["Self", ":"]) }.flatMap {
                tokens[$0].dropFirst(2).map(\.name)
            }
        let colon = source.first(":", in: type.head..<clause) ?? clause
        let conformances = tokens[colon..<clause].filter { $0.kind == .word }.map(\.name)
        inherited = (kind == .extending ? [tokens[type.head + 1].name] : inherited) + conformances
        memberSignatures.formUnion(conformances)
        for member in type.body?.statements ?? [] {
            let isFunction = member.kind == .function
            let names = isFunction && member.names.isEmpty ? [member.keyword] : source.names(at: member.names)
            let signature = isFunction ? SwiftSignature(of: member, in: source).text : ""
            memberNames.formUnion(names)
            if member.kind == .type { nestedTypeNames.formUnion(names) }
            memberSignatures.formUnion(names.map { $0 + constraints + signature })
        }

        hasStaticVariable =
            hasStaticVariable
            || [type].withNested.contains {
                $0.kind == .variable && $0.modifiers.contains(where: ["static", "class"].contains)
            }
    }

    /// Whether the use of a name at an index may change the variable that this unit declares. Only a plain value is known
    /// to be safe from being read, and `ownMembers`, which the page adds, may do anything.
    func mayBeChanged(byUseAt index: Int, in tokens: [CodeToken], ownMembers: Set<String>) -> Bool {
        guard isPlainValue else { return true }
        let chain = index..<tokens.endOfChain(afterNameAt: index)
        // A constant without a value gets one later.
        if tokens.isAssigned(chain) { return true }
        guard !isConstant else { return false }
        let neighbours = [index - 1, chain.upperBound].filter {
            tokens.indices.contains($0) && tokens[$0].kind == .symbol
        }
        return tokens[chain].contains { ["(", "{"].contains($0.text) || ownMembers.contains($0.name) }
            || neighbours.contains { !Self.readingOperators.contains(tokens[$0].text) }
    }

    /// What two declarations in one scope cannot share.
    var declarationKeys: [String] { declared.filter { $0.utf8.first?.isWordPart == true }.map { $0 + " " + signature } }
}

extension String {
    var isOperatorName: Bool { utf8.first?.isWordPart == false }
}
