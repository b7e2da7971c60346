import DocgenChecks
import DocgenContent
import DocgenDiagnostics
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

    private let api: PackageAPI
    private var namespaces: [(names: ListingNamespace, effects: PageEffects)] = []
    private var places: [ExampleID: (namespace: Int, listing: Int)] = [:]
    /// For each file, the types that its stand-ins are taken to have.
    private var guesses: [Path: AcceptedNames]

    init(_ examples: [Example], api: PackageAPI, acceptedNames: [Path: AcceptedNames]) {
        self.api = api
        guesses = acceptedNames
        let swift = examples.filter { $0.language.name == Language.swift.name }
        let byNamespace = Dictionary(grouping: swift) { NamespaceID(file: $0.id.file, comment: $0.docComment?.line) }
        for (id, examples) in byNamespace {
            for (index, example) in examples.enumerated() { places[example.id] = (namespaces.count, index) }
            let namespace = ListingNamespace(examples, api: api)
            namespaces.append((namespace, PageEffects(of: namespace, api: api)))
            for name in Set(namespace.listings.flatMap(\.source.receiversOfCalls))
            where guesses[id.file]?.keys.contains(name) != true {
                if let type = api.type(behind: name) { guesses[id.file, default: [:]][name] = type }
            }
        }
    }

    /// The mistakes that can be seen without a compiler.
    func problems(of example: Example) -> [Diagnostic] {
        guard let (namespace, index) = places[example.id], example.options.skip == nil else { return [] }
        return api.unknownProducts(in: namespaces[namespace].names.listings[index].source, of: example)
    }

    /// Why an example cannot be checked at all; nil if it can.
    func reasonToSkip(_ example: Example) -> String? {
        guard let (namespace, index) = places[example.id] else { return nil }
        if example.docComment?.isCompiledOut == true { return "its declaration is under an #if that is false here" }
        let listing = namespaces[namespace].names.listings[index]
        if example.statesOutcome, listing.code.hasSwiftGap { return Fragment.gapReason }
        return switch listing.fragment {
        case .incomplete(let reason): reason
        case .parsed(let reason, _, _) where example.statesOutcome: reason
        default: nil
        }
    }

    func complete(_ check: inout Check) {
        let example = check.subject.example
        guard let (number, index) = places[example.id] else { return }
        let (namespace, effects) = namespaces[number]
        let listing = namespace.listings[index]
        var inference = Check.Inference()
        inference.mayBeProse = example.isUnlabelled && !Self.looksLikeSwift(example.code)
        defer { check.inference = inference }
        check.subject = Check.Step(example, as: listing.code.lines)
        // A fragment is only parsed or compiled, which would prove no stated outcome.
        let fragment = example.statesOutcome ? nil : listing.fragment
        if let limit = fragment?.limitOfParsing {
            inference.limit = limit

            return check.lower(to: .parse)
        }
        guard check.action != .parse else { return }

        if example.mode == .run { inference.limit = Self.limit(of: listing, as: fragment) }
        let forms = ResultComments.Forms(allIn: listing.source) { namespace.isVariable($0, above: index) }
        let comments = ResultComments(in: listing.code, language: example.language, forms: forms)
        if example.mode == .run, inference.limit == nil, listing.source.hasMain, comments.results.isEmpty,
            example.output == nil
        {
            inference.limit = .init(reason: "it is a whole program, and states no result")
        }
        if example.options.uses.isEmpty, !example.options.continues, example.options.vectors == nil {
            let context = BorrowedContext(
                for: index, in: namespace, effects: effects, expressions: comments.expressions,
                runs: check.action == .run && inference.limit == nil && !listing.source.hasMain)
            check.context = context.steps
            inference.followsFragment = context.followsFragment
            inference.isAmbiguous = context.isAmbiguous
            inference.originalTypeNames = context.originalTypeNames
            if context.hasGap, example.mode == .run, !example.statesOutcome, inference.limit == nil {
                inference.limit = .init(reason: "it builds on an example that leaves out some of its code")
            }
        }
        let tokens = check.steps.flatMap { Lexer($0.code.joined(separator: "\n"), rules: .swift).tokens }
        let words = Set(tokens.map(\.name))
        inference.imports = ImpliedImports.modules(for: tokens, in: example.id.file, api: api)
        inference.namesOfFragments = words.filter { namespace.namesOfFragments[$0].map { $0 != index } == true }
            .sorted()
        inference.guesses = words.sorted().compactMap { name in
            guesses[example.id.file]?[name].flatMap(\.self).map { Guess(name: name, type: $0) }
        }
        guard [.run, .compileOnly].contains(example.mode) else { return }
        if example.options.vectors == nil { inference.dividers = listing.dividers }
        guard example.mode == .run else { return }
        if inference.limit != nil { check.lower(to: .compile) }
        check.expectResultsInComments(forms)
    }

    private static func limit(of listing: ListingNamespace.ParsedListing, as fragment: Fragment?) -> Check.Inference
        .Limit?
    {
        guard case .members(let kind) = fragment else {
            return listing.code.hasSwiftGap ? .init(reason: Fragment.gapReason) : nil
        }
        return .init(
            reason: "it shows members without their type", opening: "\(kind) \(Check.Inference.enclosingType) {",
            closing: "}")
    }

    private static func looksLikeSwift(_ code: Code) -> Bool {
        code.lines.contains { line in
            let text = line.text.trimmed
            return text.hasPrefix("print(") || (keywords.contains(text.components(" ")[0]) && text.contains(" "))
        }
    }

}

extension SwiftSource {
    /// The names that a method is called on.
    fileprivate var receiversOfCalls: [String] {
        names(
            at: tokens.indices.filter {
                tokens[$0].kind == .word && tokens.isMember(at: $0 + 2) && tokens.text(at: $0 + 3) == "("
                    && tokens.isFreeName(at: $0)
            })
    }
}
