import DocgenLanguages
import DocgenLexing
import DocgenSwiftCode
import DocgenText

extension SwiftOutline {
    private static let memberOperators = Set("+ - * / % == != < <= > >= += -= *= /=".components(" "))
    private static let memberModifiers: Set<String> = [
        "static", "class", "mutating", "override", "required", "convenience", "lazy", "private", "prefix",
    ]

    /// Checks the attributes and the modifiers.
    mutating func checkOpening(of statement: SwiftStatement, scope: Scope) throws(BatchDoubt) {
        guard statement.attributes.count <= 1 else { throw BatchDoubt("several attributes") }
        if let attribute = statement.attributes.first,
            !["discardableResult", "propertyWrapper"].contains(attribute.name)
        {
            // Only a property may have a wrapper, and its name has to be known like any other.
            guard scope.body == .members, attribute.name.first?.isUppercase == true else {
                throw BatchDoubt("the attribute '\(attribute.name)'")
            }
            try checkExpression(attribute.tokens.dropFirst(), in: statement, scope: scope)
        }
        guard !statement.modifiers.isEmpty else { return }
        for word in statement.modifiers where word != "final" && word != "indirect" {
            guard scope.body == .members, Self.memberModifiers.contains(word) else { throw BatchDoubt("'\(word)'") }
        }
        // There it could also be a variable.
        let first = statement.attributes.last?.tokens.upperBound ?? statement.tokens.lowerBound
        if source.lines(of: first..<statement.head + 1).count > 1 {
            throw BatchDoubt("a modifier on a line of its own")
        }
        // Which declarations may show a private type depends on how far their own type can be seen.
        if statement.modifiers.contains("private"), statement.kind != .variable, statement.kind != .function {
            throw BatchDoubt("a private type")
        }
    }

    mutating func checkDeclaration(_ statement: SwiftStatement, scope: Scope) throws(BatchDoubt) {
        if let body = statement.body, body.tokens.upperBound != statement.tokens.upperBound {
            throw BatchDoubt("code after a declaration's body")
        }
        switch (statement.keyword, scope.body) {
        case ("get", _), ("set", _), ("willSet", _), ("didSet", _): try checkAccessor(statement, scope: scope)
        case ("let", _), ("var", _): try checkVariable(statement, scope: scope)
        case ("func", _), ("init", .members), ("subscript", .members): try checkFunction(statement, scope: scope)
        case ("struct", _), ("class", _), ("enum", _), ("protocol", .topLevel), ("extension", .topLevel):
            try checkType(statement, scope: scope)
        case ("typealias", _), ("associatedtype", .members):
            try declare(statement, scope: scope)
            try checkExpression(statement.fromHead.dropFirst(2), in: statement, scope: scope)
        case ("case", .members): try checkEnumCases(statement, scope: scope)
        default: throw BatchDoubt("'\(statement.keyword)' in this place")
        }
    }

    /// Notes the name that follows the keyword.
    private mutating func declare(_ statement: SwiftStatement, scope: Scope) throws(BatchDoubt) {
        guard let name = tokens[statement.fromHead].dropFirst().first, name.isPlainWord else {
            throw BatchDoubt("a declaration with no plain name")
        }
        declarations.append(
            Declaration(keyword: statement.keyword, name: name.text, scope: scope, tokens: statement.fromHead))
    }

    private mutating func checkVariable(_ statement: SwiftStatement, scope: Scope) throws(BatchDoubt) {
        let isTuple = tokens.text(at: statement.head + 1) == "("
        if scope.body == .topLevel, isTuple || source.first(",", in: statement.fromHead) != nil {
            return try checkSeveralGlobals(statement, scope: scope)
        }
        if isTuple { return try checkExpression(statement.fromHead, in: statement, scope: scope, isHeader: true) }
        try declare(statement, scope: scope)
        try checkExpression(statement.header.dropFirst(2), in: statement, scope: scope)
        guard let body = statement.body else { return }
        guard scope.body == .members, body.kind == .accessors || body.kind == .function else {
            throw BatchDoubt("a variable with branches, or with a body outside a type")
        }
        try check(body.statements, scope: scope.enteringFunction())
    }

    /// As in `let (a, b) = pair` and `var a = 1, b = 2`. Each must have its value at once.
    private mutating func checkSeveralGlobals(_ statement: SwiftStatement, scope: Scope) throws(BatchDoubt) {
        for item in source.items(in: statement.fromHead.dropFirst()) {
            let pattern = item.prefix { index in
                (statement.names.contains(index) && tokens[index].isPlainWord)
                    || ["(", ",", ")", "_"].contains(tokens[index].text)
            }
            let rest = pattern.endIndex..<item.upperBound
            guard statement.body == nil, source.first("=", in: item) != nil,
                [":", "="].contains(tokens.text(at: rest.lowerBound)),
                tokens[rest.lowerBound].depth == tokens[statement.head].depth
            else { throw BatchDoubt("several top-level variables in an unknown form") }
            declarations += pattern.filter(statement.names.contains).map {
                Declaration(keyword: statement.keyword, name: tokens[$0].text, scope: scope, tokens: statement.fromHead)
            }
            try checkExpression(rest, in: statement, scope: scope)
        }
    }

    private mutating func checkFunction(_ statement: SwiftStatement, scope: Scope) throws(BatchDoubt) {
        let isNamed = statement.keyword == "func"
        if isNamed, scope.body == .members, Self.memberOperators.contains(tokens.text(at: statement.head + 1)) {
            // An operator takes `inout` operands with no `&`, so two accesses could overlap unseen.
            guard tokens[statement.tokens].count(where: { $0.text == "inout" }) < 2 else {
                throw BatchDoubt("an operator that changes both operands")
            }
            operators.append(statement.head)
        } else if isNamed {
            try declare(statement, scope: scope)
        }
        let header = statement.header.dropFirst(isNamed ? 2 : 1)
        guard let open = source.first("(", in: header), statement.body != nil || scope.isInProtocol else {
            throw BatchDoubt("a function with no body")
        }
        var inner = scope.enteringFunction()
        try checkExpression(header.lowerBound..<open, in: statement, scope: inner)
        try checkParameters(statement.parameters, andResultIn: open..<header.upperBound, of: statement, scope: &inner)
        try check(statement.body?.statements ?? [], scope: inner)
    }

    /// Checks a type, a protocol or an extension.
    private mutating func checkType(_ statement: SwiftStatement, scope: Scope) throws(BatchDoubt) {
        try declare(statement, scope: scope)
        guard let body = statement.body else { throw BatchDoubt("a type with no body") }
        var inner = scope.entering(.members)
        inner.isInType = true
        inner.isInProtocol = statement.keyword == "protocol"
        if statement.kind == .extending { inner.isInExtension = true }
        // An extension uses the name that follows it.
        try checkExpression(
            statement.header.dropFirst(statement.kind == .extending ? 1 : 2), in: statement, scope: inner)
        try check(body.statements, scope: inner)
    }

    /// It may give its value a name, as in `set(name)`, and have nothing else before its body.
    private mutating func checkAccessor(_ statement: SwiftStatement, scope: Scope) throws(BatchDoubt) {
        guard statement.header.count == 1 + 3 * statement.parameters.count, statement.body != nil || scope.isInProtocol
        else { throw BatchDoubt("an accessor in an unknown form") }
        otherDeclaredNames.formUnion(["newValue", "oldValue"])
        try check(statement.body?.statements ?? [], scope: scope)
    }

    private mutating func checkEnumCases(_ statement: SwiftStatement, scope: Scope) throws(BatchDoubt) {
        for item in source.items(in: statement.fromHead.dropFirst()) {
            guard tokens[item.lowerBound].isPlainWord else { throw BatchDoubt("a case with no plain name") }
            for index in item where tokens.text(at: index + 1) == ":" { otherDeclaredNames.insert(tokens[index].text) }
            try checkExpression(item.dropFirst(), in: statement, scope: scope)
        }
    }

    /// Checks a signature that has `label name: Type = value` for each parameter, and adds their names to the scope.
    /// Those of a closure need no types and no parentheses.
    mutating func checkParameters(
        _ parameters: [SwiftStatement.Parameter], andResultIn signature: Range<Int>, of statement: SwiftStatement,
        scope: inout Scope
    ) throws(BatchDoubt) {
        var start = signature.lowerBound
        for parameter in parameters {
            let words = tokens[parameter.tokens.lowerBound...parameter.name]
            guard words.count <= 2, words.allSatisfy(\.isPlainWord) else { throw BatchDoubt("an unknown parameter") }
            otherDeclaredNames.formUnion(words.map(\.text))
            try checkExpression(start..<words.startIndex, in: statement, scope: scope)
            start = words.endIndex
        }
        try checkExpression(start..<signature.upperBound, in: statement, scope: scope)
        scope.parameters.formUnion(source.names(at: parameters.map(\.name)))
    }
}

extension CodeToken {
    /// A word of ASCII letters, digits and underscores. Other characters may be operators or spaces to Swift.
    var isPlainWord: Bool { kind == .word && text.utf8.allSatisfy { $0.isASCII && $0.isWordPart } }
}
