import DocgenText

extension Substitution {
    /// What surrounds a substitution, which decides how its text must be spelled to stay text.
    package enum Place: Equatable, Sendable {
        case codeSpan(CodeSpan)
        case indentedCode, html, linkDestination, linkTitle
    }

    package struct CodeSpan: Equatable, Sendable {
        /// How many backticks are written between the substitution and each of the span's delimiters.
        package let backticksBefore: Int
        package let backticksAfter: Int
        /// The longest run of backticks in the span, once its substitutions are made.
        package let longestRun: Int
        package let isInTable: Bool
    }
}

extension DocumentBuilder {
    mutating func noteSubstitutions(in node: CMarkNode) {
        switch node.kind {
        case .code: noteSubstitutions(inCodeSpan: node)
        case .codeBlock where node.fenceMarker == nil: note(.indentedCode, in: node.literal)
        case .inlineHTML, .htmlBlock: note(.html, in: node.literal)
        case .link, .image:
            note(.linkDestination, in: node.destination)
            note(.linkTitle, in: node.title)
        default: break
        }
    }

    private mutating func note(_ place: Substitution.Place, in piece: UnsafeBufferPointer<UInt8>) {
        for token in input.substitutions(in: Array(piece)) { document.substitutionPlaces[token.sourceOffset] = place }
    }

    private mutating func noteSubstitutions(inCodeSpan node: CMarkNode) {
        let code = Array(node.literal)
        let tokens = input.substitutions(in: code)
        guard !tokens.isEmpty else { return }
        let backticks = code.indices.filter { code[$0].is("`") }
        let longestRun = input.string(node.literal, as: .text).utf8.split { !$0.is("`") }.map(\.count).max() ?? 0
        let isInTable = sequence(first: node, next: \.parent).contains { $0.kind == .tableCell }
        for token in tokens {
            let before = backticks.partitionPoint { $0 > token.position }
            document.substitutionPlaces[token.sourceOffset] = .codeSpan(
                Substitution.CodeSpan(
                    backticksBefore: before, backticksAfter: backticks.count - before, longestRun: longestRun,
                    isInTable: isInTable))
        }
    }
}
