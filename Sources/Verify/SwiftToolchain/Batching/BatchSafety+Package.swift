import DocgenChecks
import DocgenLanguages
import DocgenLexing

extension BatchSafety {
    /// What a package's code does when it runs is kept in check by the fork's guard. These rules are for what it is handed:
    /// unlike the standard library, it may keep a closure, delay an argument, or make text of a type.
    func requirePlainUse(of package: PackageAPI) throws(BatchDoubt) {
        let tokens = outline.tokens
        if let word = tokens.first(where: { package.wordsThatTellCallersApart.contains($0.text) }) {
            throw BatchDoubt("the package's '\(word.text)' can tell where it is called from")
        }
        guard !declaresTypes, !outline.isAsync else { throw BatchDoubt("a type or an 'await' beside the package") }
        let uses = Dictionary(grouping: outline.uses.filter { $0.role == .name }) { tokens[$0.index].text }
        for global in globals where global.isVariable {
            let uses = uses[global.name] ?? []
            if uses.contains(where: { $0.scope.isInClosure || $0.scope.isInFunction }) {
                throw BatchDoubt("the package may keep a closure that uses '\(global.name)'")
            }
            if global.keyword == "var", Set(uses.map(\.statement)).count < uses.count {
                throw BatchDoubt("accesses to '\(global.name)' may overlap")
            }
        }
    }
}
