import DocgenChecks
import DocgenLanguages
import DocgenLexing
import DocgenSwiftCode
import DocgenText

/// The proof that a program behaves in its file of a batch as it does at the top level of `main.swift`.
///
/// Whatever fails in a batch is tried again alone. So what matters is a program that would pass in a batch and fail
/// alone, or print something else. A program is safe only if its syntax is in `SwiftOutline`, its library names are in
/// `SafeVocabulary`, and it uses its globals in ways that cannot show that they have become local.
package struct BatchSafety: Sendable {
    /// The program's own names. It is safe only if its imports have none of them, which `SwiftBatch` finds out.
    private(set) var ownNames: Set<String> = []

    let outline: SwiftOutline
    /// What the top level declares.
    let globals: [SwiftOutline.Declaration]
    /// Those of the globals that stay outside the function which the rest of the program becomes.
    let outerDeclarations: [SwiftOutline.Declaration]

    /// If so, its functions are inside that function too.
    let functionsNeedVariables: Bool
    /// The names that are neither its own nor known, if it was allowed to have any.
    private(set) var lackedNames: Set<String> = []

    private var tokens: [CodeToken] { outline.tokens }

    var declaresTypes: Bool { outline.declarations.contains(where: \.isType) }

    /// The code must have no import.
    package init(
        of code: String, importsFoundation: Bool, package: PackageAPI? = nil, isSwift6: Bool, mayLackNames: Bool = false
    )
        throws(BatchDoubt)
    {
        outline = try SwiftOutline(code)
        globals = outline.declarations.filter { $0.scope.body == .topLevel && $0.name != "_" }
        let functionsNeedVariables = Self.functions(among: globals, useVariablesOf: outline)
        self.functionsNeedVariables = functionsNeedVariables
        outerDeclarations = globals.filter { !$0.isVariable && !($0.keyword == "func" && functionsNeedVariables) }
        if let package { try requirePlainUse(of: package) }
        try requireKnownWords(
            SafeVocabulary(
                importsFoundation: importsFoundation, packageWords: package?.words ?? [],
                allowsDescribing: !declaresTypes), mayLackNames: mayLackNames)
        for global in globals where global.keyword == "extension" { try requirePrivateToItsFile(global) }
        // The top level belongs to the main actor in Swift 6, and in Swift 5 if it has an `await`. That limits which
        // values it may send, and who may change its variables.
        if isSwift6, tokens.contains(where: { $0.text == "await" }) { throw BatchDoubt("'await' in Swift 6") }
        if outline.isAsync, functionsNeedVariables || globals.contains(where: { $0.keyword == "var" }) {
            throw BatchDoubt("'await' beside top-level variables")
        }
        if outline.isAsync { try requireNoAsyncOverload() }
        try requirePlainLocals(belongToActor: isSwift6 || outline.isAsync)
        ownNames.formUnion(globals.filter { $0.keyword != "extension" }.map(\.name))
    }

    /// A wrong guess costs only time, since a function that is parted from a variable which it needs does not compile.
    private static func functions(among globals: [SwiftOutline.Declaration], useVariablesOf outline: SwiftOutline)
        -> Bool
    {
        let variables = Set(globals.filter(\.isVariable).map(\.name))
        return globals.filter { $0.keyword == "func" }.contains { function in
            let locals = Set(outline.declarations.filter { function.tokens.contains($0.tokens.lowerBound) }.map(\.name))
            return outline.uses.contains { use in
                guard use.role == .name, function.tokens.contains(use.index) else { return false }
                let name = outline.tokens[use.index].text
                return variables.contains(name) && !locals.contains(name) && !use.scope.parameters.contains(name)
            }
        }
    }

    /// Whether a name is that of a type which the program declares at the top level. An alias may be a library's type.
    func isOwnType(_ name: String) -> Bool { globals.contains { $0.isType && $0.name == name } }

    private mutating func requireKnownWords(_ vocabulary: SafeVocabulary, mayLackNames: Bool) throws(BatchDoubt) {
        let own = outline.otherDeclaredNames.union(
            outline.declarations.filter { $0.keyword != "extension" }.map(\.name))
        if let word = own.first(where: SafeVocabulary.mustNotBeDeclared) { throw BatchDoubt("it declares '\(word)'") }
        for use in outline.uses where !vocabulary.allows(use, among: tokens) {
            let word = tokens[use.index].text
            let mayBeMember = use.role != .name || use.scope.isInExtension
            let isOwn = own.contains(word) && !(mayBeMember && SafeVocabulary.isRiskyMember(word))
            guard isOwn || (use.role == .name && use.scope.isInExtension && vocabulary.hasMember(word)) else {
                guard mayLackNames, !mayBeMember else { throw BatchDoubt("'\(word)' is not known to be safe") }
                lackedNames.insert(word)
                continue
            }
            if use.role == .name { ownNames.insert(word) }
        }
    }

    /// Members can be kept from the other examples of a batch. A conformance of a library's type cannot.
    private func requirePrivateToItsFile(_ declaration: SwiftOutline.Declaration) throws(BatchDoubt) {
        let next = tokens.text(at: declaration.tokens.lowerBound + 2)
        guard next == "{" || next == "where" || (next == ":" && isOwnType(declaration.name)) else {
            throw BatchDoubt("an extension of '\(declaration.name)' that other examples could see")
        }
    }

    /// In `let a = await f()`, a global prefers an overload of `f` that is synchronous, and a local one that is not.
    private func requireNoAsyncOverload() throws(BatchDoubt) {
        let inherits = { (type: SwiftOutline.Declaration) in tokens.text(at: type.tokens.lowerBound + 2) != "{" }
        let lendsMembers = outline.declarations.contains {
            $0.keyword == "extension" || ($0.keyword == "class" && inherits($0))
        }
        for index in tokens.indices where tokens[index].text == "async" {
            let enclosing = outline.declarations.filter { $0.tokens.contains(index) }
            let types = enclosing.filter { $0.isType || $0.keyword == "extension" }
            guard let function = enclosing.last, function.keyword == "func",
                tokens[index].depth == tokens[function.tokens.lowerBound].depth,
                outline.declarations.count(where: { $0.name == function.name }) == 1,
                types.isEmpty || !(lendsMembers || types.contains(where: inherits))
            else { throw BatchDoubt("an 'async' closure, or a function that may have an overload") }
        }
    }

    /// Checks the globals that become local. The outer declarations cannot see those, and fail to compile if they try.
    private func requirePlainLocals(belongToActor: Bool) throws(BatchDoubt) {
        let isInBlock = { (scope: SwiftOutline.Scope) in
            scope.body != .topLevel && !scope.isInFunction && !scope.isInType
        }
        if belongToActor, outline.declarations.contains(where: { $0.keyword == "func" && isInBlock($0.scope) }) {
            throw BatchDoubt("a function in a block of the top level, which belongs to the main actor")
        }
        let outerTokens = Set(outerDeclarations.flatMap(\.tokens))
        let isInner = { (other: SwiftOutline.Declaration) in !outerTokens.contains(other.tokens.lowerBound) }
        let rivals = outline.declarations.filter { isInner($0) || $0.scope.body == .topLevel }
        let declarationCounts = Dictionary(rivals.map { ($0.name, 1) }, uniquingKeysWith: +)
        let innerUses = outline.uses.filter { $0.role == .name && !outerTokens.contains($0.index) }
        let usesByName = Dictionary(grouping: innerUses) { tokens[$0.index].text }
        for global in globals where isInner(global) {
            // Globals overload and clash with each other, where locals hide each other.
            guard declarationCounts[global.name] == 1 else { throw BatchDoubt("'\(global.name)' is declared twice") }
            let uses = (usesByName[global.name] ?? []).filter { !$0.scope.parameters.contains(global.name) }
            try requirePlain(uses, of: global, belongsToActor: belongToActor)
        }
    }

    private func requirePlain(
        _ uses: [SwiftOutline.Use], of global: SwiftOutline.Declaration, belongsToActor: Bool
    ) throws(BatchDoubt) {
        // In a type, a member hides a global, but may not hide a local.
        if uses.contains(where: \.scope.isInType) { throw BatchDoubt("a type uses '\(global.name)'") }
        guard global.isVariable else { return }
        if uses.contains(where: { $0.index < global.tokens.upperBound }) {
            throw BatchDoubt("'\(global.name)' is used before it has a value")
        }
        // In Swift 6, a top-level variable belongs to the main actor, and so does a closure that uses it.
        if belongsToActor, uses.contains(where: { $0.scope.isInFunction || $0.scope.isInStoredClosure }) {
            throw BatchDoubt("a function uses the top-level variable '\(global.name)'")
        }
        // A global has room before it has a value, and only the top level is checked for using it too early.
        if outline.source.first("=", in: global.tokens) == nil,
            belongsToActor || uses.contains(where: { $0.scope.isInFunction || $0.scope.isInClosure || setsMember($0) })
        {
            throw BatchDoubt("'\(global.name)' may be used before it has a value")
        }
        if global.keyword == "var", mayOverlap(uses) { throw BatchDoubt("accesses to '\(global.name)' may overlap") }
    }

    /// A local tuple may get its values one by one, and be read in between.
    private func setsMember(_ use: SwiftOutline.Use) -> Bool {
        tokens[use.index..<use.statement.upperBound].drop { $0.text != "." }.contains { $0.text == "=" }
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
        // What follows `default:`, or the `?` of an optional chain, is worked out during the access.
        let prolongsAccess = { (index: Int) in
            let text = tokens[index].text
            let isChain =
                tokens[index].kind == .symbol && text.contains("?") && index > 0 && tokens.touchesNext(index - 1)
            return text == "&" || text == "default" || isChain
        }
        return Dictionary(grouping: uses, by: \.statement).contains { statement, uses in
            uses.count > 1 && statement.contains(where: prolongsAccess)
        }
    }
}
