import DocgenLanguages
import DocgenLexing
import DocgenPlatform
import DocgenText

extension SwiftOutline {
    private static let memberOperators = Set("+ - * / % == != < <= > >= += -= *= /=".components(" "))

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

    /// Returns what follows the attributes and modifiers that are known to be safe.
    mutating func readModifiers(_ whole: Range<Int>, scope: Scope) throws(BatchDoubt) -> Range<Int> {
        var range = whole
        if tokens.text(at: range.lowerBound) == "@", range.count > 2 {
            let name = range.lowerBound + 1
            let hasArguments = tokens.text(at: name + 1) == "(" && tokens.touchesNext(name)
            let end = hasArguments ? tokens.closer(of: name + 1) + 1 : name + 1
            if !["discardableResult", "propertyWrapper"].contains(tokens[name].text) {
                // Only a property may have a wrapper, and its name has to be known like any other.
                guard scope.body == .members, tokens[name].text.first?.isUppercase == true else {
                    throw BatchDoubt("the attribute '\(tokens[name].text)'")
                }
                try readExpression(name..<end, in: whole, scope: scope)
            }
            range = end..<range.upperBound
        }
        let ofMembers = ["static", "mutating", "override", "required", "convenience", "lazy", "private", "prefix"]
        while let first = range.first {
            let word = tokens[first].text
            let next = tokens.text(at: first + 1)
            let isOfMember = ofMembers.contains(word) || (word == "class" && ["func", "var"].contains(next))
            guard word == "final" || word == "indirect" || (scope.body == .members && isOfMember) else { break }
            range = range.dropFirst(word == "private" && next == "(" ? 4 : 1)
        }
        // Which declarations may show a private type depends on how far their own type can be seen.
        if tokens[whole.lowerBound..<range.lowerBound].contains(where: { $0.text == "private" }),
            !["let", "var", "func", "init", "subscript"].contains(tokens.text(at: range.lowerBound))
        {
            throw BatchDoubt("a private type")
        }
        return range
    }

    mutating func readVariable(_ range: Range<Int>, scope: Scope) throws(BatchDoubt) {
        let sign = tokens.firstOuter("=", in: range)
        let isSingle = tokens.firstOuter(",", in: range) == nil && tokens.text(at: range.lowerBound + 1) != "("
        guard scope.body != .topLevel || isSingle else { throw BatchDoubt("a top-level variable that is not one name") }
        guard tokens.text(at: range.lowerBound + 1) != "(" else {
            return try readExpression(range, in: range, scope: scope, isHeader: true)
        }
        try declare(range, scope: scope)
        // The further names of `var x = 0, y = 0`.
        for item in split(range).dropFirst() where [":", "=", ","].contains(tokens.text(at: item.lowerBound + 1)) {
            otherDeclaredNames.insert(tokens[item.lowerBound].text)
        }
        guard let open = tokens.firstOuter("{", in: range), sign == nil || startsAccessor(at: open + 1) else {
            return try readExpression(range.dropFirst(2), in: range, scope: scope)
        }
        guard scope.body == .members else { throw BatchDoubt("a computed or observed variable outside a type") }
        try readExpression(range.lowerBound + 2..<open, in: range, scope: scope)
        var inner = scope.entering(.statements)
        inner.isInFunction = true
        try readAccessors(at: open, of: range, scope: inner)
    }

    mutating func readFunction(_ range: Range<Int>, scope: Scope) throws(BatchDoubt) {
        let keyword = tokens[range.lowerBound].text
        if keyword == "func", scope.body == .members,
            Self.memberOperators.contains(tokens.text(at: range.lowerBound + 1))
        {
            // An operator takes `inout` operands with no `&`, so two accesses could overlap unseen.
            guard tokens[range].count(where: { $0.text == "inout" }) < 2 else {
                throw BatchDoubt("an operator that changes both operands")
            }
            operators.append(range.lowerBound)
        } else if keyword == "func" {
            try declare(range, scope: scope)
        }
        let open = tokens.firstOuter("{", in: range)
        guard let parameters = tokens.firstOuter("(", in: range), parameters < open ?? .max,
            open != nil || scope.isInProtocol
        else { throw BatchDoubt("a function with no body") }
        var inner = scope.entering(.statements)
        inner.isInFunction = true
        try readGenericParameters(range.lowerBound + (keyword == "func" ? 2 : 1)..<parameters, in: range, scope: inner)
        let close = tokens.closer(of: parameters)
        let names = try readParameters(parameters + 1..<close, in: range, scope: inner)
        try readExpression(close + 1..<(open ?? range.upperBound), in: range, scope: inner)
        inner.parameters.formUnion(names)
        guard let open else { return }
        if keyword == "subscript" { return try readAccessors(at: open, of: range, scope: inner) }
        try readBody(at: open, of: range, scope: inner)
    }

    /// Reads a type, a protocol or an extension.
    mutating func readType(_ range: Range<Int>, scope: Scope) throws(BatchDoubt) {
        try declare(range, scope: scope)
        guard let open = tokens.firstOuter("{", in: range) else { throw BatchDoubt("a type with no body") }
        let keyword = tokens[range.lowerBound].text
        var inner = scope.entering(.members)
        inner.isInType = true
        inner.isInProtocol = keyword == "protocol"
        if keyword == "extension" { inner.isInExtension = true }
        // An extension uses the name that follows it.
        try readGenericParameters(range.lowerBound + (keyword == "extension" ? 1 : 2)..<open, in: range, scope: inner)
        try readBody(at: open, of: range, scope: inner)
    }

    private func startsAccessor(at index: Int) -> Bool {
        ["get", "set", "willSet", "didSet"].contains(tokens.text(at: index))
    }

    /// Reads the body of a property or a subscript: `get` and its like, each with or without a block, or statements.
    private mutating func readAccessors(at open: Int, of declaration: Range<Int>, scope: Scope) throws(BatchDoubt) {
        let close = tokens.closer(of: open)
        guard startsAccessor(at: open + 1), close + 1 == declaration.upperBound else {
            return try readBody(at: open, of: declaration, scope: scope)
        }
        otherDeclaredNames.formUnion(["newValue", "oldValue"])
        var index = open + 1
        while index < close {
            guard startsAccessor(at: index) else { throw BatchDoubt("an accessor in an unknown form") }
            index += 1
            if tokens[index].text == "(", tokens.closer(of: index) == index + 2 {
                otherDeclaredNames.insert(tokens[index + 1].text)
                index += 3
            }
            if tokens[index].text == "{" {
                try readBlock(index + 1..<tokens.closer(of: index), scope: scope)
                index = tokens.closer(of: index) + 1
            } else if !scope.isInProtocol {
                throw BatchDoubt("an accessor with no body")
            }
        }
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
