import DocgenLanguages
import DocgenLexing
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

    private static let typeKeywords: Set<String> = ["struct", "class", "enum", "actor", "protocol", "typealias"]
    private static let valueTypes: Set<String> = [
        "Array", "Set", "Dictionary", "String", "Int", "Double", "true", "false",
    ]

    let tokens: Range<Int>
    let lines: Range<Int>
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

    /// Statements that share a line are one unit, as are an attribute and its declaration, and all of an `#if`.
    static func all(in source: SwiftSource) -> [SwiftUnit] {
        var groups: [[SwiftStatements.Item]] = []
        var openConditions = 0
        for item in source.items where source.tokens[item.tokens.lowerBound].depth == 0 {
            let goesOn = groups.last?.last.map {
                openConditions > 0 || source.keyword(of: $0).isEmpty
                    || source.lines(of: $0.tokens).overlaps(source.lines(of: item.tokens))
            }
            if goesOn == true { groups[groups.count - 1].append(item) } else { groups.append([item]) }
            if source.keyword(of: item) == "#" {
                openConditions += ["if": 1, "endif": -1][source.tokens.text(at: item.head + 1)] ?? 0
            }
        }
        return groups.map { SwiftUnit($0, in: source) }
    }

    private init(_ items: [SwiftStatements.Item], in source: SwiftSource) {
        tokens = items[0].tokens.lowerBound..<items[items.count - 1].tokens.upperBound
        lines = source.lines(of: tokens)
        for item in items where item.head + 1 < item.tokens.upperBound { read(item, in: source) }
        let locals = LocalNames(in: tokens, of: source.tokens).names.subtracting(declared)
        for index in tokens where source.tokens.isFreeName(at: index) && !locals.contains(source.tokens[index].text) {
            uses.insert(Use(name: source.tokens[index].text, labels: source.tokens.labels(afterNameAt: index)))
        }
    }

    var onlyDeclares: Bool { kind != .variable && kind != .statement }

    /// For an extension of a type that a program has. A conformance, an initializer and a subscript are used unnamed.
    func isNeeded(byProgramWith words: Set<String>) -> Bool {
        inherited.count > 1 || memberNames.contains { $0 == "init" || $0 == "subscript" || words.contains($0) }
    }

    private mutating func read(_ item: SwiftStatements.Item, in source: SwiftSource) {
        let tokens = source.tokens
        let keyword = tokens[item.head].text
        let nameIndex = item.head + (tokens[item.head + 1].text == "`" ? 2 : 1)
        let name = tokens.text(at: nameIndex)
        let header =
            item.head..<(tokens.firstOuter("{", in: item.head..<item.tokens.upperBound) ?? item.tokens.upperBound)
        switch keyword {
        case "import": kind = kind == .statement ? .importing : kind
        case _
        where (keyword == "extension" || Self.typeKeywords.contains(keyword)) && tokens[item.head + 1].kind == .word:
            kind = keyword == "extension" ? .extending : .type
            if kind == .type { declared.append(name) }
            readMembers(of: item, header: header, in: source)
        case "func", "operator", "precedencegroup", "macro":
            kind = .function
            declared.append(name)
            signature = keyword == "func" ? tokens.signature(ofHeader: header) : keyword
            let parameters = header.first { tokens[$0].text == "(" }.map(tokens.parameters) ?? []
            labels = parameters.map(\.label)
            requiredLabels = parameters.filter(\.isRequired).map(\.label)
        case "let", "var", "guard":
            let names = LocalNames.bound(in: item.head..<item.tokens.upperBound, of: tokens)
            guard !names.isEmpty else { return }
            kind = .variable
            declared += names
            isConstant = keyword != "var"
            guard let sign = tokens.firstOuter("=", in: item.tokens), sign + 1 < tokens.count else { return }
            let start = tokens[sign + 1]
            isPlainValue = (start.kind != .word && start.text != "{") || Self.valueTypes.contains(start.text)
        default: break
        }
    }

    private mutating func readMembers(of item: SwiftStatements.Item, header: Range<Int>, in source: SwiftSource) {
        let tokens = source.tokens
        let clause = tokens.firstOuter("where", in: header) ?? header.upperBound
        let constraints = tokens[clause..<header.upperBound].map(\.text).joined()
        if kind == .extending { inherited = [tokens[item.head + 1].text] }
        let isGeneric = tokens.text(at: item.head + 2).hasPrefix("<")
        let colon = (item.head..<clause).last {
            tokens[$0].text == ":" && (!isGeneric || tokens[$0 - 1].text.hasSuffix(">"))
        }
        let conformances = colon.map { tokens[$0..<clause].filter { $0.kind == .word }.map(\.text) } ?? []
        inherited += conformances
        memberSignatures.formUnion(conformances)
        for index in header.upperBound..<item.tokens.upperBound
        where tokens[index].depth == 1 && !tokens.isMember(at: index) {
            let word = tokens[index].text
            let isNamed = ["func", "var", "let", "case"].contains(word) || Self.typeKeywords.contains(word)
            guard isNamed || word == "init" || word == "subscript" else { continue }
            let name = isNamed ? tokens.text(at: index + 1) : word
            let end = (index + 1..<item.tokens.upperBound).first { tokens[$0].depth <= 1 && tokens[$0].text == "{" }
            let isOverloadable = word == "func" || !isNamed
            memberNames.insert(name)
            memberSignatures.insert(
                name + constraints + (isOverloadable ? tokens.signature(ofHeader: index..<(end ?? index + 1)) : ""))
            if word == "var", tokens.text(at: index - 1) == "static" { hasStaticVariable = true }
        }
    }

    /// Whether this may change what one of its names refers to.
    func mayChange(_ name: String, declaredBy declaration: SwiftUnit, in tokens: [CodeToken]) -> Bool {
        let isPrint = tokens[self.tokens.lowerBound].text == "print"
        return self.tokens.contains { index in
            guard tokens[index].text == name, tokens.isFreeName(at: index) else { return false }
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
