import DocgenChecks
import DocgenContent
import DocgenLanguages
import DocgenLexing
import DocgenMarkdown
import DocgenPatterns
import DocgenPlatform
import DocgenSwiftCode
import DocgenText

/// Completes the checks of Swift examples that were written for readers: their imports, their context, and the
/// results in their comments.
struct Inferrer {
    private struct NamespaceID: Hashable {
        let file: Path
        let comment: Int?
    }

    private static let keywords: Set<String> = [
        "let", "var", "func", "struct", "class", "enum", "actor", "protocol", "extension", "import", "typealias", "for",
        "while", "if", "guard", "switch", "do", "try", "await", "return", "public", "private", "static",
    ]

    private let modules: [String]
    private var namespaces: [ListingNamespace] = []
    private var places: [ExampleID: (namespace: Int, listing: Int)] = [:]

    init(_ examples: [Example], modules: [String]) {
        self.modules = modules
        let swift = examples.filter { $0.language.name == Language.swift.name }
        let byNamespace = Dictionary(grouping: swift) { NamespaceID(file: $0.id.file, comment: $0.docComment?.line) }
        for examples in byNamespace.values {
            for (index, example) in examples.enumerated() { places[example.id] = (namespaces.count, index) }
            namespaces.append(ListingNamespace(examples, modules: modules))
        }
    }

    /// Why an example cannot be checked at all; nil if it can.
    func reasonToSkip(_ example: Example) -> String? {
        guard let (namespace, index) = places[example.id] else { return nil }
        return switch namespaces[namespace].listings[index].fragment {
        case .incomplete(let reason): reason
        case .parsed(let reason, _, _) where example.statesOutcome: reason
        default: nil
        }
    }

    func complete(_ check: inout Check) {
        let example = check.subject.example
        guard let (number, index) = places[example.id] else { return }
        let namespace = namespaces[number]
        let listing = namespace.listings[index]
        var inference = Check.Inference(imports: ["Foundation"] + modules)
        inference.mayBeProse = example.docComment?.isUnlabelled == true && !Self.looksLikeSwift(example.code)
        defer { check.inference = inference }
        // A fragment is only parsed or compiled, which would prove no stated outcome.
        let fragment = example.statesOutcome ? nil : listing.fragment
        if case .parsed(let reason, let opening, let closing) = fragment {
            inference.limit = .init(reason: reason, opening: opening, closing: closing)
            return check.lower(to: .parse)
        }
        if fragment == .signatures {
            inference.limit = .init(reason: "it shows declarations without their bodies")
            return check.lower(to: .parse)
        }
        guard check.action != .parse else { return }

        let forms = ResultComments.Forms(allIn: listing.source) { namespace.isVariable($0, above: index) }
        let comments = ResultComments(in: example.code.text, language: example.language, forms: forms)
        var words = Set(listing.source.tokens.map(\.name))
        if example.options.uses.isEmpty, !example.options.continues, example.options.vectors == nil {
            let context = BorrowedContext(for: index, in: namespace, expressions: comments.expressions)
            check.context = context.steps
            words.formUnion(context.words)
        }
        inference.namesOfFragments = words.filter { namespace.namesOfFragments[$0].map { $0 != index } == true }
            .sorted()
        guard example.mode == .run else { return }
        if case .members(let kind) = fragment {
            inference.limit = .init(
                reason: "it shows members without their type", opening: "\(kind) EnclosingType {", closing: "}")
            return check.lower(to: .compile)
        }
        if listing.source.hasMain, comments.results.isEmpty, example.output == nil {
            inference.limit = .init(reason: "it is a whole program, and states no result")
            return check.lower(to: .compile)
        }
        check.expectResultsInComments(forms)
    }

    private static func looksLikeSwift(_ code: Code) -> Bool {
        code.lines.contains { line in
            let text = line.text.trimmed
            return text.hasPrefix("print(") || (keywords.contains(text.components(" ")[0]) && text.contains(" "))
        }
    }

}
