import DocgenChecks
import DocgenLexing
import DocgenSwiftCode
import DocgenText

/// What the statements of a page can do to the examples below them.
///
/// The oracle is the page, run from top to bottom. So a statement counts as changing whatever it can reach, unless it is
/// known to only read it.
struct PageEffects {
    typealias Place = ListingNamespace.Place

    /// What a unit does by its own words, apart from the declarations that it refers to.
    private struct Direct {
        var state: Set<Place> = []
        var declarations: Set<Place> = []
        var variables: Set<Place> = []
        var callsLibrary = false
    }

    /// Words that reach files or the environment, on values that are otherwise harmless.
    private static let outsideWords = SwiftVocabulary.words(
        """
        chdir checkResourceIsReachable contentsOfFile current currentDirectory filePath fileURLWithPath putenv
        resolvingSymlinksInPath resourceValues setenv setlocale srand48 umask unlink unsetenv write
        """)

    /// For each variable, and each type with static variables, the later statements that may change it.
    private(set) var changers: [Place: [Place]] = [:]
    /// The statements that may change something beyond the page's own variables, in order.
    private(set) var libraryCallers: [(place: Place, reason: Loan.Reason)] = []

    private let namespace: ListingNamespace
    private let api: PackageAPI
    private var direct: [Place: Direct] = [:]
    private var variablesFromLibraries: Set<Place> = []

    init(of namespace: ListingNamespace, api: PackageAPI) {
        self.namespace = namespace
        self.api = api
        let all = namespace.listings.indices.flatMap(namespace.places)
        let ownMembers = Set(all.filter { namespace[$0].kind == .extending }.flatMap { namespace[$0].memberNames })
        for place in all { direct[place] = directEffects(of: place, ownMembers: ownMembers) }
        for place in namespace.executed {
            let reached = effects(reachedFrom: place)
            let callsLibrary = reached.contains {
                $0.callsLibrary || !$0.variables.isDisjoint(with: variablesFromLibraries)
            }
            for state in Set(reached.flatMap(\.state)).union(namespace.variables(replacedByWithheld: place))
            where state < place {
                changers[state, default: []].append(place)
            }
            guard callsLibrary else { continue }
            if namespace[place].kind == .variable { variablesFromLibraries.insert(place) }
            libraryCallers.append((place, isThereForItsEffect(place) ? .changesWorld : .callsLibrary))
        }
    }

    func isOfPackage(_ name: String) -> Bool { api.freeNames.contains(name) }

    func callsLibrary(_ place: Place) -> Bool { direct[place]?.callsLibrary == true }

    private func effects(reachedFrom start: Place) -> [Direct] {
        var seen: Set = [start]
        var pending = [start]
        while let place = pending.popLast() {
            pending += direct[place]?.declarations.filter { seen.insert($0).inserted } ?? []
        }
        return seen.compactMap { direct[$0] }
    }

    private func directEffects(of place: Place, ownMembers: Set<String>) -> Direct {
        let unit = namespace[place]
        let tokens = namespace.listings[place.listing].source.tokens
        var effects = Direct(declarations: Set(namespace.extensionsByType[place] ?? []))
        guard unit.kind != .importing else { return effects }
        if unit.hasStaticVariable { effects.state.insert(place) }
        let outerNames = Set(unit.uses.map(\.name))
        for index in unit.tokens {
            let name = tokens[index].name
            effects.declarations.formUnion(namespace.libraryExtensions(for: name, above: .max))
            if Self.outsideWords.contains(name) || Self.readsFile(at: index, in: tokens) { effects.callsLibrary = true }
            guard tokens.isGlobalName(at: index) else {
                if tokens.isMember(at: index), api.addedMembers.contains(name) { effects.callsLibrary = true }
                continue
            }
            // Scopes are not told apart, so a local name counts as the page's too.
            let targets = namespace.meaning(ofName: name, calledWith: tokens.labels(afterNameAt: index), at: place)
            if targets.isEmpty, outerNames.contains(name), isOfLibrary(tokens[index]) { effects.callsLibrary = true }
            for target in targets where target != place {
                guard namespace[target].kind == .variable else {
                    effects.declarations.insert(target)
                    continue
                }
                effects.variables.insert(target)
                // Its observers and its closures run when it is used.
                if namespace[target].statements.contains(where: { !$0.blocks.isEmpty }) {
                    effects.declarations.insert(target)
                }
                if namespace[target].mayBeChanged(byUseAt: index, in: tokens, ownMembers: ownMembers) {
                    effects.state.insert(target)
                }
            }
        }
        return effects
    }

    private static func readsFile(at index: Int, in tokens: [CodeToken]) -> Bool {
        tokens[index].text == "contentsOf" && !["append", "insert"].contains(tokens.text(at: index - 2))
    }

    private func isOfLibrary(_ token: CodeToken) -> Bool {
        if api.freeNames.contains(token.name) { return true }
        let known = [SwiftVocabulary.keywords, SwiftVocabulary.pureNames, SwiftVocabulary.pureFoundationNames]
        return token.kind == .word && !token.text.hasPrefix("$") && !known.contains { $0.contains(token.text) }
    }

    /// Whether a statement writes a file, or starts with a function or a static member that it does not declare.
    private func isThereForItsEffect(_ place: Place) -> Bool {
        let unit = namespace[place]
        let tokens = namespace.listings[place.listing].source.tokens
        guard unit.kind == .statement else { return false }
        return unit.statements.withNested.contains { statement in
            guard statement.kind == .expression, statement.keyword != "print",
                let root = statement.tokens.first(where: {
                    tokens[$0].kind == .word && !["try", "await", "_"].contains(tokens[$0].text)
                })
            else { return false }
            if statement.tokens.contains(where: { tokens[$0].text == "write" }) { return true }
            let name = tokens[root].name
            guard unit.uses.contains(where: { $0.name == name }), tokens.isFreeName(at: root) else { return false }
            if let own = namespace.meaning(ofName: name, at: place).first { return namespace[own].kind == .function }
            return name.first?.isUppercase == true
                ? tokens.isMember(at: root + 2) : api.freeNames.contains(name) || Self.outsideWords.contains(name)
        }
    }
}
