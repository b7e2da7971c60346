import DocgenLanguages
import DocgenPlatform
import DocgenText

extension SwiftOutline {
    /// Notes the name that follows the range's first token.
    mutating func declare(_ range: Range<Int>, scope: Scope) throws(BatchDoubt) {
        guard range.count > 1, tokens[range.lowerBound + 1].isPlainWord else {
            throw BatchDoubt("a declaration with no plain name")
        }
        declarations.append(
            Declaration(
                keyword: tokens[range.lowerBound].text, name: tokens[range.lowerBound + 1].text, scope: scope,
                tokens: range))
    }

    mutating func readVariable(_ range: Range<Int>, scope: Scope) throws(BatchDoubt) {
        let sign = tokens.firstOuter("=", in: range)
        let isSingle = tokens.firstOuter(",", in: range) == nil && tokens.text(at: range.lowerBound + 1) != "("
        // A global has room before it has a value, so using it too early is no error.
        guard scope.body != .topLevel || (isSingle && sign != nil) else {
            throw BatchDoubt("a top-level variable that is not one name with a value")
        }
        guard tokens.text(at: range.lowerBound + 1) != "(" else {
            return try readExpression(range, in: range, scope: scope, isHeader: true)
        }
        try declare(range, scope: scope)
        guard sign == nil, let open = tokens.firstOuter("{", in: range) else {
            return try readExpression(range.dropFirst(2), in: range, scope: scope)
        }
        guard scope.body == .members else { throw BatchDoubt("a computed variable outside a type") }
        try readExpression(range.lowerBound + 2..<open, in: range, scope: scope)
        var inner = scope.entering(.statements)
        inner.isInFunction = true
        try readBody(at: open, of: range, scope: inner)
    }

    mutating func readFunction(_ range: Range<Int>, scope: Scope) throws(BatchDoubt) {
        let isInitializer = tokens[range.lowerBound].text == "init"
        if !isInitializer { try declare(range, scope: scope) }
        guard let parameters = tokens.firstOuter("(", in: range), let open = tokens.firstOuter("{", in: range),
            parameters < open
        else {
            throw BatchDoubt("a function with no body")
        }
        var inner = scope.entering(.statements)
        inner.isInFunction = true
        try readGenericParameters(range.lowerBound + (isInitializer ? 1 : 2)..<parameters, in: range, scope: inner)
        let close = tokens.closer(of: parameters)
        let names = try readParameters(parameters + 1..<close, in: range, scope: inner)
        try readExpression(close + 1..<open, in: range, scope: inner)
        inner.parameters.formUnion(names)
        try readBody(at: open, of: range, scope: inner)
    }

    mutating func readType(_ range: Range<Int>, scope: Scope) throws(BatchDoubt) {
        try declare(range, scope: scope)
        guard let open = tokens.firstOuter("{", in: range) else { throw BatchDoubt("a type with no body") }
        var inner = scope.entering(.members)
        inner.isInType = true
        try readGenericParameters(range.lowerBound + 2..<open, in: range, scope: inner)
        try readBody(at: open, of: range, scope: inner)
    }

    mutating func readEnumCases(_ range: Range<Int>, scope: Scope) throws(BatchDoubt) {
        for item in split(range.dropFirst()) {
            guard let name = item.first, tokens[name].isPlainWord else { throw BatchDoubt("a case with no plain name") }
            otherDeclaredNames.insert(tokens[name].text)
            for index in item where tokens.text(at: index + 1) == ":" { otherDeclaredNames.insert(tokens[index].text) }
            try readExpression(item.dropFirst(), in: range, scope: scope)
        }
    }

    /// Reads `label name: Type = value` for each parameter, and returns the names. A closure's need no type.
    mutating func readParameters(
        _ range: Range<Int>, in statement: Range<Int>, scope: Scope
    ) throws(BatchDoubt) -> [String] {
        var names: [String] = []
        for parameter in split(range) {
            let colon = tokens.firstOuter(":", in: parameter) ?? parameter.upperBound
            let words = tokens[parameter.lowerBound..<colon]
            guard let name = words.last, words.count <= 2, words.allSatisfy(\.isPlainWord) else {
                throw BatchDoubt("a parameter in an unknown form")
            }
            otherDeclaredNames.formUnion(words.map(\.text))
            names.append(name.text)
            try readExpression(colon..<parameter.upperBound, in: statement, scope: scope)
        }
        return names
    }

    /// Reads what stands between a name and its parameters or body, such as `<T: Equatable>: Hashable`.
    private mutating func readGenericParameters(
        _ range: Range<Int>, in statement: Range<Int>, scope: Scope
    ) throws(BatchDoubt) {
        if range.first.map({ tokens[$0].text }) == "<" {
            let list = range.prefix { !tokens[$0].text.hasPrefix(">") }
            for index in list where ["<", ","].contains(tokens[index - 1].text) {
                otherDeclaredNames.insert(tokens[index].text)
            }
        }
        try readExpression(range, in: statement, scope: scope)
    }

    private mutating func readBody(at open: Int, of declaration: Range<Int>, scope: Scope) throws(BatchDoubt) {
        let close = tokens.closer(of: open)
        guard close + 1 == declaration.upperBound else { throw BatchDoubt("code after a declaration's body") }
        try readBlock(open + 1..<close, scope: scope)
    }

    /// The parts between the commas that no bracket of the range encloses.
    private func split(_ range: Range<Int>) -> [Range<Int>] {
        guard let first = range.first else { return [] }
        let commas = range.filter { tokens[$0].text == "," && tokens[$0].depth == tokens[first].depth }
        return zip([first] + commas.map { $0 + 1 }, commas + [range.upperBound]).map { $0..<$1 }
    }
}

extension CodeToken {
    /// A word of ASCII letters, digits and underscores. Other characters may be operators or spaces to Swift.
    var isPlainWord: Bool { kind == .word && text.utf8.allSatisfy { $0.isASCII && $0.isWordPart } }
}
