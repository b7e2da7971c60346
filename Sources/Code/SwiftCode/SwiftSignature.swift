import DocgenLexing
import DocgenText

/// What tells a function from its overloads: its header without inner names, default values and `throws`.
package struct SwiftSignature: Sendable {
    private static let ignoredWords: Set = ["@", "escaping", "throws", "rethrows"]

    /// With the name and the generic parameters before them.
    package let parameters: String
    private let result: String

    package init(of function: SwiftStatement, in source: SwiftSource) {
        let tokens = source.tokens
        let names = function.parameters.map(\.name)
        let generics = source.names(at: function.innerNames.filter { $0 < names.first ?? function.header.upperBound })
        let omitted = function.parameters.flatMap { parameter in
            (parameter.label == parameter.name ? [] : [parameter.name])
                + (source.first("=", in: parameter.tokens).map { Array($0..<parameter.tokens.upperBound) } ?? [])
        }
        let spelling = { (range: Range<Int>) in
            range.filter { !omitted.contains($0) && !Self.ignoredWords.contains(tokens[$0].text) }
                .map { generics.firstIndex(of: tokens[$0].text).map { "$\($0)" } ?? tokens[$0].text }.joined()
        }
        let end = source.first("(", in: function.header).map { tokens.closer(of: $0) + 1 } ?? function.head
        let split = min(end, function.header.upperBound)
        parameters = spelling(function.head..<split)
        let rest = spelling(split..<function.header.upperBound)
        let (effects, type) = rest.cut(at: "->") ?? (rest, "Void")
        result = type == "Void" || type == "()" ? effects : rest
    }

    package var hasResult: Bool { result.contains("->") }
    package var text: String { parameters + result }
}
