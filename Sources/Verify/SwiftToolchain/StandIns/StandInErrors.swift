import DocgenChecks
import DocgenLanguages
import DocgenLexing
import DocgenSwiftCode
import DocgenText

/// Sorts the errors of a program with stand-ins: those that hold whatever the stand-ins are, and those that may only
/// follow from not knowing them.
struct StandInErrors {
    private let search: StandInSearch
    private var draft: StandInProgram { search.draft }
    /// The types that are shown only in part, or that inherit from a stand-in.
    private var openTypes: Set<String> = []
    private let lacksTypes: Bool
    /// The variables whose types the compiler inferred with a value of any type, and so may have got wrong.
    private var doubtfulVariables: Set<String> = []
    /// Where a comment says that code is left out.
    private let gaps: [Int]

    init(after search: StandInSearch, errors: [StandInProgram.Located]) {
        self.search = search
        lacksTypes =
            !search.unresolved.isEmpty || !search.surroundings.isEmpty
            || errors.contains { $0.complaint == .lacksSurroundings || Self.namesMadeUpType($0.error.message) }
        let source = search.draft.source
        gaps = source.comments.map(\.range).filter { range in
            ["...", "…", Check.Inference.gap].contains(where: String(bytes: source.bytes[range]).contains)
        }.map(\.lowerBound)
        let open = source.statements.withNested.filter { $0.kind == .type && isOpen($0) }
        openTypes = Set(source.names(at: open.flatMap(\.names)))
        for statement in source.statements.withNested where statement.kind == .variable || statement.kind == .control {
            let header = statement.tokens.prefix { statement.kind == .variable || statement.header.contains($0) }
            let isTyped =
                source.first(":", in: statement.head..<(source.first("=", in: statement.fromHead) ?? statement.head))
                != nil
            if !isTyped, header.contains(where: { isAnyValue($0) || isDoubtful($0) }) {
                doubtfulVariables.formUnion(source.names(at: statement.names + statement.innerNames))
            }
        }
    }

    /// Whether a type is `Self` or a generic parameter, in a declaration that is about an open type or a stand-in.
    private func isParameterOfOpenType(_ type: String, at token: Int?) -> Bool {
        let around = token.map(draft.statements(around:))?.filter(\.kind.isDeclaration) ?? []
        let parameters = ["Self"] + draft.source.names(at: around.flatMap(\.innerNames))
        return parameters.contains(type.components(".")[0])
            && around.flatMap(\.header).contains {
                search.unresolved.contains($0) || openTypes.contains(draft.source.tokens[$0].name)
            }
    }

    private func isAnyValue(_ token: Int) -> Bool {
        (search.names[token] != nil && search.guessed[token] == nil)
            || (search.surroundings.contains(token) && draft.source.tokens[token].text == "self")
    }

    private func isDoubtful(_ token: Int) -> Bool {
        doubtfulVariables.contains(draft.source.tokens[token].name) && draft.source.tokens.isFreeName(at: token)
    }

    /// Whether an error names a type that a literal beside a stand-in would give it, as `Int` in `count + 1`.
    private func restsOnLiteral(_ message: String, among neighbours: [Int]) -> Bool {
        let tokens = draft.source.tokens
        let isOperand = { (index: Int) in
            [index - 1, tokens.endOfChain(afterNameAt: index)].contains {
                ["+", "-", "*", "/", "%", "??", "...", "..<"].contains(tokens.text(at: $0))
            }
        }
        return neighbours.contains { isDoubtful($0) || (isAnyValue($0) && isOperand($0)) }
            && message.quotedWords.flatMap { $0.utf8.split { !$0.isWordPart } }.contains {
                ["Int", "Double", "String", "Bool"].contains(String(bytes: $0))
            }
    }

    /// Whether a declaration leaves out some of its members, or has a stand-in before its body.
    private func isOpen(_ declaration: SwiftStatement) -> Bool {
        guard let body = declaration.body else { return false }
        let span = draft.source.span
        return (declaration.tokens.lowerBound..<body.tokens.lowerBound).contains(where: search.unresolved.contains)
            || gaps.contains { gap in
                span(body.tokens).contains(gap) && !body.statements.contains { span($0.tokens).contains(gap) }
            }
            || body.statements.contains { $0.keyword == Check.Inference.gap }
    }

    /// The error as the author should read it; nil if it says nothing certain about the example.
    func mistake(in located: StandInProgram.Located) -> CompilerError? {
        var error = located.error
        let neighbours = located.token.map(draft.neighbours) ?? []
        let standIns = neighbours.filter { search.names[$0] != nil }
        // With no label, a gap among arguments stands for any number of them.
        let hasGap = standIns.contains {
            search.names[$0] == Check.Inference.gap && ["(", ","].contains(draft.source.tokens.text(at: $0 - 1))
        }
        // A closure that is all gap ignores its parameters.
        let hasEmptyClosure =
            located.token.flatMap { draft.statements(around: $0).last }?.blocks.contains {
                $0.kind == .closure && $0.signature.isEmpty
                    && $0.statements.contains { $0.keyword == Check.Inference.gap }
            } == true
        let isAboutOpenType = { (text: String) in
            text.utf8.split { !$0.isWordPart }.contains { openTypes.contains(String(bytes: $0)) }
        }
        let makesOpenType = neighbours.contains { openTypes.contains(draft.source.tokens[$0].name) }
        switch located.complaint {
        case .missingModule, .missingValue, .missingOther:
            if located.token.flatMap({ search.names[$0] }) != nil { return nil }
        case .lacksSurroundings: return nil
        case .missingMember(_, let type):
            guard !Self.isMadeUp(type), !isAboutOpenType(type), !isParameterOfOpenType(type, at: located.token),
                located.token.flatMap({ search.names[$0] }) == nil
            else { return nil }
            error.message = error.message.replacing(StandInProgram.anyType, with: "_")
        case .missingKeyword: break
        case .wrongUse: if hasGap || makesOpenType { return nil }
        case .vague:
            if lacksTypes || hasEmptyClosure || neighbours.contains(where: isDoubtful)
                || standIns.contains(where: { search.guessed[$0] == nil }) || makesOpenType
            {
                return nil
            }
        case .other:
            let isAboutArguments = ["argument", "no exact matches", "parameter"].contains(where: error.message.contains)
            if (hasGap && isAboutArguments) || hasEmptyClosure || standIns.contains(where: search.unresolved.contains) {
                return nil
            }
            if error.message.contains("'async' call in a function"),
                located.token.map(draft.statements(around:))?.contains(where: { $0.kind == .function }) == false
            {
                error.message = "this call is 'async', but is not marked with 'await'"
            }
            let isOpenHere = located.token.flatMap { draft.statements(around: $0).last }.map(isOpen) == true
            let isOfMissingPart = ["conform", "initializer", "exhaustive", "associated type"].contains(
                where: error.message.contains)
            if isOfMissingPart, isOpenHere || isAboutOpenType(error.message) { return nil }
        }
        guard !Self.namesMadeUpType(error.message), !restsOnLiteral(error.message, among: neighbours) else {
            return nil
        }
        if let guess = standIns.compactMap({ search.guessed[$0] }).first {
            error.message += " (assuming that '\(guess.name)' has the type '\(guess.type)')"
        }
        return error
    }

    private static func isMadeUp(_ type: String) -> Bool {
        namesMadeUpType(type.cut(at: "<")?.before ?? type) && !type.hasPrefix("[") || type == "_"
    }

    private static func namesMadeUpType(_ message: String) -> Bool {
        ["__docgen_", Check.Inference.enclosingType, "'\(Check.Inference.gap)'"].contains(where: message.contains)
    }
}
