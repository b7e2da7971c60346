import DocgenChecks
import DocgenContent
import DocgenLanguages
import DocgenLexing
import DocgenPatterns
import DocgenSwiftCode
import DocgenText

/// The Swift listings of one page or one doc comment, which can use each other's names, and what each name refers to.
struct ListingNamespace {
    /// A unit of a listing. Earlier ones sort first.
    struct Place: Hashable, Comparable {
        let listing: Int
        let unit: Int

        static func < (left: Place, right: Place) -> Bool { (left.listing, left.unit) < (right.listing, right.unit) }
    }

    struct ParsedListing {
        let example: Example
        let source: SwiftSource
        let units: [SwiftUnit]
        var fragment: Fragment?
    }

    /// How far back overloads and extensions of one name are looked for, which keeps a long page quick to plan.
    private static let mostNamesakes = 50

    private(set) var listings: [ParsedListing] = []
    /// The names that only listings which cannot run declare, each with the first such listing.
    private(set) var namesOfFragments: [String: Int] = [:]
    /// For each variable, and each type with static variables, the later statements that may change it.
    private(set) var changers: [Place: [Place]] = [:]
    /// The extensions of each of the namespace's own types.
    private(set) var extensionsByType: [Place: [Place]] = [:]
    /// The extensions of libraries' types, by each word that shows that a program may need them.
    private var extensionsByWord: [String: [Place]] = [:]
    /// The declarations of each name, but only those that another listing may borrow.
    private var declarations: [String: [Place]] = [:]
    private var stateReached: [Place: Set<Place>] = [:]

    init(_ examples: [Example], modules: [String]) {
        var lendable: [Place] = []
        for (index, example) in examples.enumerated() {
            let source = SwiftSource(example.code.text)
            let fragment = example.mode == .run ? Fragment(source, modules: modules) : nil
            listings.append(
                ParsedListing(example: example, source: source, units: SwiftUnit.all(in: source), fragment: fragment))
            lendable += lendableUnits(of: index)
        }
        for place in lendable {
            for name in self[place].declared { declarations[name, default: []].append(place) }
        }
        for place in lendable {
            if self[place].kind == .extending { indexExtension(at: place) }
            guard !self[place].onlyDeclares else { continue }
            for state in stateChanged(by: place) where state < place { changers[state, default: []].append(place) }
        }
    }

    subscript(place: Place) -> SwiftUnit { listings[place.listing].units[place.unit] }

    func places(of listing: Int) -> [Place] {
        listings[listing].units.indices.map { Place(listing: listing, unit: $0) }
    }

    /// The declarations that a name means in a listing. There are none for a name of a library.
    func meaning(ofName name: String, calledWith labels: [String]? = nil, in listing: Int) -> [Place] {
        let fits = { (place: Place) in
            guard self[place].kind == .function, let labels, !self[place].labels.isEmpty else { return true }
            return Set(labels).isSubset(of: self[place].labels)
                && Set(labels).isSuperset(of: self[place].requiredLabels)
        }
        let own = places(of: listing).filter { self[$0].declared.contains(name) }
        let all = declarations[name] ?? []
        let split = all.partitionPoint { $0.listing >= listing }
        // Code for an operator is declared apart from the operator itself.
        let isOperator = name.utf8.first?.isWordPart == false
        guard isOperator || !own.contains(where: fits) else { return own }
        guard let nearest = all[..<split].last(where: fits) else {
            return own.isEmpty ? all[split...].first { self[$0].kind == .type }.map { [$0] } ?? [] : own
        }
        guard self[nearest].kind == .function else { return [nearest] }
        // Overloads that differ only in their types can be told apart by the compiler alone.
        var signatures = Set(own.map { self[$0].signature })
        return own
            + all[..<split].suffix(Self.mostNamesakes).reversed().filter {
                self[$0].kind == .function && (isOperator || self[$0].labels == self[nearest].labels)
                    && signatures.insert(self[$0].signature).inserted
            }
    }

    /// The declarations that a unit refers to. Inside a type, a name may be that of a member instead.
    func references(of place: Place) -> [Place] {
        let members = inheritedMembers(of: place)
        return self[place].uses.filter { !members.contains($0.name) }
            .flatMap { meaning(ofName: $0.name, calledWith: $0.labels, in: place.listing) }
    }

    func isVariable(_ name: String, above listing: Int) -> Bool {
        meaning(ofName: name, in: listing).contains { self[$0].kind == .variable }
    }

    /// The extensions of libraries' types that a word of a listing may refer to.
    func libraryExtensions(for word: String, above listing: Int) -> ArraySlice<Place> {
        let all = extensionsByWord[word] ?? []
        return all[..<all.partitionPoint { $0.listing >= listing }].suffix(Self.mostNamesakes)
    }

    /// The type that an extension extends; nil if it is a library's.
    func extendedType(of place: Place) -> Place? { type(named: self[place].inherited[0], in: place.listing) }

    private func type(named name: String, in listing: Int) -> Place? {
        meaning(ofName: name, in: listing).first { self[$0].kind == .type }
    }

    private func inheritedMembers(of place: Place) -> Set<String> {
        var types = [place]
        var next = 0
        while next < types.count {
            let parents = self[types[next]].inherited.compactMap { type(named: $0, in: types[next].listing) }
            types += Set(parents).subtracting(types)
            next += 1
        }
        return Set(types.flatMap { self[$0].memberNames }).subtracting(["init", "subscript"]).filter {
            $0.utf8.first?.isWordPart == true
        }
    }

    private mutating func lendableUnits(of index: Int) -> [Place] {
        let listing = listings[index]
        let options = listing.example.options
        guard listing.fragment == nil, options.skip == nil, !listing.example.isFaulty, !options.isWrong,
            [.run, .compileOnly].contains(listing.example.mode)
        else {
            // A bare signature restates what a library has, and has to be found there.
            let names = places(of: index).filter { self[$0].kind != .function || listing.fragment != .signatures }
                .flatMap { self[$0].declared }
            for name in names where namesOfFragments[name] == nil { namesOfFragments[name] = index }
            return []
        }
        let errorLines = ResultComments(
            in: listing.example.code.text, language: .swift, forms: .all(outerVariables: [])
        ).results.flatMap { result -> [Int] in
            if case .error(let lines, _) = result.kind { lines } else { [] }
        }
        return places(of: index).filter { place in
            let unit = self[place]
            return !unit.isMain && !errorLines.contains(where: unit.lines.contains)
                && (unit.onlyDeclares || listing.example.mode == .run)
        }
    }

    private mutating func indexExtension(at place: Place) {
        if let type = extendedType(of: place) { return extensionsByType[type, default: []].append(place) }
        let unit = self[place]
        var words = unit.memberNames.subtracting(["init", "subscript"]).union(unit.inherited.dropFirst())
        if unit.memberNames.contains("init") { words.insert(unit.inherited[0]) }
        if unit.memberNames.contains("subscript") { words.insert("[") }
        for word in words { extensionsByWord[word, default: []].append(place) }
    }

    private mutating func stateChanged(by place: Place) -> Set<Place> {
        var state: Set<Place> = []
        for use in self[place].uses {
            for target in meaning(ofName: use.name, calledWith: use.labels, in: place.listing) where target != place {
                let isState = self[target].kind == .variable || self[target].hasStaticVariable
                if isState,
                    self[place].mayChange(use.name, declaredBy: self[target], in: listings[place.listing].source.tokens)
                {
                    state.insert(target)
                }
                if self[target].onlyDeclares { state.formUnion(stateReached(from: target)) }
            }
        }
        return state
    }

    /// What calling a function, or using a type, may change.
    private mutating func stateReached(from place: Place) -> Set<Place> {
        if let known = stateReached[place] { return known }
        stateReached[place] = []
        let state = stateChanged(by: place)
        stateReached[place] = state
        return state
    }
}
