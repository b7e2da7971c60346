import DocgenChecks
import DocgenLanguages
import DocgenLexing
import DocgenSwiftCode
import DocgenText

/// A Swift program in which stand-ins are replaced by things that the compiler knows. No line changes its place.
struct StandInProgram {
    /// An error at its place in the code as it was written.
    struct Located {
        var error: CompilerError
        let complaint: SwiftComplaint
        /// Nil for an error in docgen's own code.
        let token: Int?
    }

    /// The type of a value that nothing says more about.
    static let anyType = "__docgen_Value"
    private static let guessPrefix = "__docgen_as_"
    /// The first overload settles a string interpolation, which would otherwise be ambiguous.
    private static let anyValue = """
        struct \(anyType): Swift.Error, Swift.Hashable, Swift.Codable, Swift.CustomStringConvertible { let description: Swift.String }
        func __docgen_any() -> \(anyType) { Swift.fatalError() }
        @_disfavoredOverload func __docgen_any<T>() -> T { Swift.fatalError() }
        """

    let written: Program
    let source: SwiftSource
    private let statements: [SwiftStatement]
    private let lineIndexes: [CodePosition: Int]
    private var bytes: [UInt8]
    /// What stands before the byte at each offset.
    private var insertions: [Int: String] = [:]
    private var declarations: Set<String> = []

    init(_ program: Program) {
        written = program
        source = SwiftSource(program.text)
        statements = source.statements.withNested
        bytes = source.bytes
        lineIndexes = Dictionary(
            program.lines.enumerated().compactMap { index, line in line.origin.position.map { ($0, index) } }
        ) { $1 }
    }

    var program: Program {
        var program = written
        let lines = String(bytes: bytes).splicing(insertions.map { ($0.key..<$0.key, $0.value) }).lines
        for (index, text) in zip(program.lines.indices, lines) { program.lines[index].text = text }
        program.prepend(harness: declarations.sorted().joined(separator: "\n"))
        return program
    }

    /// For an error in `program`.
    func locating(_ error: CompilerError) -> Located {
        let message = error.message.replacing(Self.guessPrefix, with: "")
        guard let line = error.origin.position.flatMap({ lineIndexes[$0] }), let column = error.column,
            !source.tokens.isEmpty
        else {
            return Located(
                error: CompilerError(message, at: error.origin), complaint: SwiftComplaint(message), token: nil)
        }
        let start = source.start(ofLine: line)
        var offset = start + column - 1
        for (place, text) in insertions.filter({ $0.key >= start }).sorted(by: <) where place < offset {
            offset = max(place, offset - text.utf8.count)
        }
        return Located(
            error: CompilerError(message, at: error.origin, column: offset - start + 1),
            complaint: SwiftComplaint(message),
            token: max(source.tokens.partitionPoint { $0.offset > offset } - 1, 0))
    }

    func position(ofToken index: Int) -> CodePosition? {
        written.origin(ofLine: source.line(ofToken: index) + 1).position
    }

    func column(ofToken index: Int) -> Int {
        source.tokens[index].offset - source.start(ofLine: source.line(ofToken: index)) + 1
    }

    /// The statements that hold a token, from the outermost to the innermost.
    func statements(around token: Int) -> [SwiftStatement] { statements.filter { $0.tokens.contains(token) } }

    /// The tokens of the innermost statement that holds one, apart from the statements inside it.
    func neighbours(of token: Int) -> [Int] {
        guard let statement = statements(around: token).last else { return [token] }
        let inner = statement.blocks.flatMap(\.statements).map(\.tokens)
        return statement.tokens.filter { index in !inner.contains { $0.contains(index) } }
    }

    mutating func remove(statementAround token: Int) {
        if let statement = statements(around: token).last { blank(source.span(of: statement.tokens)) }
    }

    /// Makes a name refer to a variable of some type. Returns false if it cannot.
    mutating func declare(nameAt index: Int, as type: String) -> Bool {
        let token = source.tokens[index]
        guard token.text == token.name, canRewrite(nameAt: index) else { return false }
        insertions[token.offset] = Self.guessPrefix
        declarations.insert(
            "nonisolated var \(Self.guessPrefix)\(token.name): \(type) { get { Swift.fatalError() } set {} }")
        return true
    }

    /// Puts a value of any type in the place of a name and of the members that follow it. Returns false if that would hide
    /// code which can be checked, or give a variable a type that the author never meant.
    mutating func replaceWithAnyValue(nameAt index: Int) -> Bool {
        let tokens = source.tokens
        let chain = index..<tokens.endOfChain(afterNameAt: index)
        let hasOnlyLiterals = chain.allSatisfy {
            tokens[$0].depth == tokens[index].depth
                ? tokens[$0].text != "{" : tokens[$0].kind != .word || tokens.text(at: $0 + 1) == ":"
        }
        let statement = statements(around: index).last
        let isUntypedValue =
            statement.map {
                $0.kind == .variable && tokens[index].depth == tokens[$0.head].depth
                    && source.first(":", in: $0.head..<index) == nil
            } == true
        let isFollowedByMore =
            tokens.touchesNext(chain.upperBound - 1) && tokens.text(at: chain.upperBound) == "<"
            || (tokens.text(at: chain.upperBound) == "{" && statement?.kind != .control)
        guard canRewrite(nameAt: index), hasOnlyLiterals, !isUntypedValue, !isFollowedByMore, !tokens.isAssigned(chain)
        else { return false }
        let span = source.span(of: chain)
        blank(span)
        bytes[span.upperBound - 1] = UInt8(ascii: ")")
        insertions[span.lowerBound] = "__docgen_any("
        declarations.insert(Self.anyValue)
        return true
    }

    /// Lets the compiler see the value of a `return` that stands outside a function. Returns false if it has none.
    mutating func discardValue(ofReturnAt index: Int) -> Bool {
        guard source.tokens[index].text == "return", let statement = statements(around: index).last,
            statement.tokens.count > 1
        else { return false }
        bytes.replaceSubrange(source.span(of: index..<index + 1), with: "_ =   ".utf8)
        return true
    }

    /// Lets the compiler see what is assigned to a name, or to a member of it. Returns false if nothing is.
    mutating func discardValue(assignedToNameAt index: Int) -> Bool {
        let end = source.tokens.endOfChain(afterNameAt: index)
        guard source.tokens.text(at: end) == "=", statements(around: index).last?.tokens.lowerBound == index else {
            return false
        }
        blank(source.span(of: index..<end))
        bytes[source.span(of: index..<end).upperBound - 1] = UInt8(ascii: "_")
        return true
    }

    /// Makes a name a type, where any type may do: as a generic argument, or before `.self`. Returns false elsewhere.
    mutating func declareType(nameAt index: Int) -> Bool {
        let tokens = source.tokens
        let isArgument = tokens.text(at: index - 1).hasSuffix("<") || tokens.text(at: index + 1).hasPrefix(">")
        let isValue = tokens.isMember(at: index + 2) && tokens.text(at: index + 2) == "self"
        guard tokens[index].text.first?.isUppercase == true,
            isValue || (isArgument && !tokens.isMember(at: index + 2) && tokens.text(at: index - 1) != ":")
        else { return false }
        insertions[tokens[index].offset] = Self.guessPrefix
        declarations.formUnion([Self.anyValue, "typealias \(Self.guessPrefix)\(tokens[index].text) = \(Self.anyType)"])
        return true
    }

    /// Keeps a name from meaning what a library has under it.
    mutating func hide(nameAt index: Int) {
        if canRewrite(nameAt: index) { insertions[source.tokens[index].offset] = Self.guessPrefix }
    }

    /// In `if let name` and in a list of captures, a name is declared as well as used.
    private func canRewrite(nameAt index: Int) -> Bool {
        !["let", "var", "\\"].contains(source.tokens.text(at: index - 1))
            && statements(around: index).last?.blocks.contains { $0.signature.contains(index) } != true
    }

    private mutating func blank(_ span: Range<Int>) {
        for offset in span where bytes[offset] != .newline { bytes[offset] = .space }
    }
}
