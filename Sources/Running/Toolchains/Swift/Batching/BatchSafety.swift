import DocgenLanguages
import DocgenText

/// The proof that a program behaves in a function of a batch as it does at the top level of `main.swift`.
///
/// Whatever fails in a batch is tried again alone. So what matters is a program that would pass in a batch and fail
/// alone, or print something else. A program is safe only if its syntax is in `SwiftOutline`, its library names are in
/// `SafeVocabulary`, and it uses its globals and types in ways that cannot show that they have become local.
package struct BatchSafety {
    /// The program's own names. It is safe only if its imports have none of them, which `NameProbe` finds out.
    package private(set) var namesToProbe: Set<String> = []

    private let outline: SwiftOutline
    private let globals: [SwiftOutline.Declaration]

    private var tokens: [CodeToken] { outline.tokens }

    /// The code must have no import.
    package init(of code: String, importsFoundation: Bool, isSwift6: Bool) throws(BatchDoubt) {
        outline = try SwiftOutline(code)
        globals = outline.declarations.filter { $0.scope.body == .topLevel && $0.name != "_" }
        let declaresTypes = outline.declarations.contains(where: \.isType)
        try requireKnownWords(SafeVocabulary(importsFoundation: importsFoundation, allowsDescribing: !declaresTypes))
        if declaresTypes { try requireTypeNamesOnlyInOutput() }

        let declarationCounts = Dictionary(outline.declarations.map { ($0.name, 1) }, uniquingKeysWith: +)
        let usesByName = Dictionary(grouping: outline.uses.filter { $0.role == .name }) { [outline] in
            outline.tokens[$0.index].text
        }
        for global in globals {
            // Globals overload and clash with each other, where locals hide each other.
            guard declarationCounts[global.name] == 1 else { throw BatchDoubt("'\(global.name)' is declared twice") }
            let uses = (usesByName[global.name] ?? []).filter { !$0.scope.parameters.contains(global.name) }
            try requirePlain(uses, of: global, isSwift6: isSwift6)
            namesToProbe.insert(global.name)
        }
    }

    private mutating func requireKnownWords(_ vocabulary: SafeVocabulary) throws(BatchDoubt) {
        let own = outline.otherDeclaredNames.union(outline.declarations.map(\.name))
        if let word = own.first(where: SafeVocabulary.mustNotBeDeclared) { throw BatchDoubt("it declares '\(word)'") }
        for use in outline.uses where !vocabulary.allows(use, among: tokens) {
            let word = tokens[use.index].text
            guard own.contains(word), use.role == .name || !SafeVocabulary.isRiskyMember(word) else {
                throw BatchDoubt("'\(word)' is not known to be safe")
            }
            if use.role == .name { namesToProbe.insert(word) }
        }
    }

    private func requirePlain(
        _ uses: [SwiftOutline.Use], of global: SwiftOutline.Declaration, isSwift6: Bool
    ) throws(BatchDoubt) {
        guard global.isVariable || global.keyword == "func" else { return }
        // In a type, a member hides a global, but may not hide a local.
        if uses.contains(where: \.scope.isInType) { throw BatchDoubt("a type uses '\(global.name)'") }
        guard global.isVariable else { return }
        if uses.contains(where: { $0.index < global.tokens.upperBound }) {
            throw BatchDoubt("'\(global.name)' is used before it has a value")
        }
        // In Swift 6, a top-level variable belongs to the main actor, and so does a closure that uses it.
        if isSwift6, uses.contains(where: { $0.scope.isInFunction || $0.scope.isInStoredClosure }) {
            throw BatchDoubt("a function uses the top-level variable '\(global.name)'")
        }
        if global.keyword == "var", mayOverlap(uses) { throw BatchDoubt("accesses to '\(global.name)' may overlap") }
    }

    /// Two members of a local can be changed at once. A global is checked as a whole, at run time.
    private func mayOverlap(_ uses: [SwiftOutline.Use]) -> Bool {
        // Only `&`, a method or a subscript starts an access during which other code runs.
        let hasLongAccess = uses.contains { use in
            let next = tokens[(use.index + 1)...].first { ![")", "!", "?"].contains($0.text) }?.text ?? ""
            let before = tokens[..<use.index].last { $0.text != "(" }?.text
            return next.hasSuffix(".") || next == "[" || before == "&"
        }
        guard hasLongAccess else { return false }
        if uses.contains(where: { $0.scope.isInFunction || $0.scope.isInClosure }) { return true }
        // The value after `default:` is worked out during the access.
        return Dictionary(grouping: uses, by: \.statement).contains { statement, uses in
            uses.count > 1 && tokens[statement].contains { $0.text == "&" || $0.text == "default" }
        }
    }

    /// A local type's full name contains "unknown context". Printed as it is, that is noticed; worked on first, not.
    private func requireTypeNamesOnlyInOutput() throws(BatchDoubt) {
        for index in tokens.indices where tokens[index].kind == .stringStart {
            let end = tokens.closer(of: index)
            let isPrinted =
                tokens.text(at: index - 2) == "print" && tokens.text(at: index - 1) == "("
                && !tokens.isMember(at: index - 2) && [")", ","].contains(tokens.text(at: end + 1))
            if end > index + 1, !isPrinted { throw BatchDoubt("an interpolation may describe a local type") }
        }
    }
}
