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
        /// With its gaps filled, if they can be, and with comments in the place of its arrows.
        let source: SwiftSource
        let units: [SwiftUnit]
        let fragment: Fragment?

        init(_ example: Example, api: PackageAPI, operators: Set<String>) {
            var written = SwiftSource(example.code.text)
            if example.mode == .run, let code = written.withArrowsAsComments(except: operators) {
                written = SwiftSource(code)
            }
            let filled = example.mode == .run && written.isBalanced ? Gaps(in: written)?.filled : nil
            self.example = example
            source = filled.map(SwiftSource.init) ?? written
            units = SwiftUnit.all(in: source)
            fragment = example.mode == .run ? Fragment(source, hadGaps: filled != nil, api: api) : nil
        }

        var code: String { String(bytes: source.bytes) }

        /// The lines for which a comment announces an error.
        var errorLines: [Int] {
            ResultComments(in: example.code.text, language: .swift, forms: .all(outerVariables: [])).results.flatMap {
                result -> [Int] in
                if case .error(let lines, _) = result.kind, !result.isDoubtful { lines } else { [] }
            }
        }
    }

    /// How far back overloads and extensions of one name are looked for, which keeps a long page quick to plan.
    private static let mostNamesakes = 50
    private static let operatorsOfProtocols = ["==", "<", "+", "-", "*", "~="]
    /// For the members that a program uses without naming them, the words that show that it may.
    private static let signsOfMembers = [
        "subscript": ["["], "appendInterpolation": ["\\("], "appendLiteral": ["\\("], "~=": ["~=", "case", "catch"],
    ]

    private(set) var listings: [ParsedListing] = []
    /// The names that only listings which cannot run declare, each with the first such listing.
    private(set) var namesOfFragments: [String: Int] = [:]
    /// The units that do something when a reader follows the page, in order.
    private(set) var executed: [Place] = []
    /// Those of them that cannot be lent, because their listings cannot run.
    private(set) var withheld: Set<Place> = []
    /// The extensions of each of the namespace's own types.
    private(set) var extensionsByType: [Place: [Place]] = [:]
    /// The extensions of libraries' types, by each word that shows that a program may need them.
    private var extensionsByWord: [String: [Place]] = [:]
    /// The declarations of each name, but only those that another listing may borrow.
    private var declarations: [String: [Place]] = [:]

    init(_ examples: [Example], api: PackageAPI) {
        let ownOperators = examples.map(\.code.text).filter { $0.contains("operator") }.flatMap {
            Language.swift.source.declaredNames($0).free
        }
        let operators = api.freeNames.union(ownOperators)
        listings = examples.map { ParsedListing($0, api: api, operators: operators) }
        let lendable = listings.indices.flatMap { lendableUnits(of: $0, api: api) }
        for place in lendable {
            for name in self[place].declared { declarations[name, default: []].append(place) }
        }
        for place in lendable where self[place].kind == .extending { indexExtension(at: place) }
        executed = (lendable.filter { !self[$0].onlyDeclares } + withheld).sorted()
    }

    subscript(place: Place) -> SwiftUnit { listings[place.listing].units[place.unit] }

    func places(of listing: Int) -> [Place] {
        listings[listing].units.indices.map { Place(listing: listing, unit: $0) }
    }

    /// The place after the last unit of a listing.
    func end(of listing: Int) -> Place { Place(listing: listing, unit: listings[listing].units.count) }

    /// Whether a unit has a filled gap, and so must not run.
    func hasGap(_ place: Place) -> Bool {
        listings[place.listing].source.text(of: self[place].tokens).hasSwiftGap
    }

    /// The variables whose names a unit that cannot be lent declares again.
    func variables(replacedByWithheld place: Place) -> [Place] {
        guard withheld.contains(place) else { return [] }
        return self[place].declared.compactMap { declarations[$0]?.last { $0.listing < place.listing } }
    }

    /// The declarations that a name means in a unit. There are none for a name of a library.
    func meaning(ofName name: String, calledWith labels: [String]? = nil, at place: Place) -> [Place] {
        let listing = place.listing
        let fits = { (place: Place) in self[place].accepts(labels) }
        // Of the alternatives in one listing, the nearest counts.
        let namesakes = places(of: listing).filter { self[$0].declared.contains(name) }
        let own = (namesakes.filter { $0 <= place }.reversed() + namesakes.filter { $0 > place }).uniqued {
            self[$0].signature
        }
        let all = declarations[name] ?? []
        let split = all.partitionPoint { $0.listing >= listing }
        // Code for an operator is declared apart from the operator itself.
        let isOperator = name.isOperatorName
        if !isOperator, let first = own.first(where: fits) {
            guard self[first].kind == .function else { return own }
            // One that differs only in its result is an older form of the same function.
            var taken = Set(own.map { self[$0].parameterSignature })
            return own
                + overloads(of: first, among: all[..<split]).filter {
                    taken.insert(self[$0].parameterSignature).inserted
                }
        }
        guard let nearest = all[..<split].last(where: fits) else {
            return own.isEmpty ? all[split...].first { self[$0].kind == .type }.map { [$0] } ?? [] : own
        }
        guard self[nearest].kind == .function else { return [nearest] }
        // Overloads that differ only in their types can be told apart by the compiler alone.
        var signatures = Set(own.map { self[$0].signature })
        return own
            + overloads(of: nearest, among: all[..<split]).filter { signatures.insert(self[$0].signature).inserted }
    }

    /// The functions that the same call could mean, from the nearest.
    private func overloads(of function: Place, among namesakes: ArraySlice<Place>) -> [Place] {
        let isOperator = self[function].declared.first?.isOperatorName == true
        return namesakes.suffix(Self.mostNamesakes).reversed().filter {
            self[$0].kind == .function && (isOperator || self[$0].labels == self[function].labels)
        }
    }

    /// The declarations that a unit refers to.
    func references(of place: Place) -> [Place] {
        outerUses(of: place).flatMap { meaning(ofName: $0.name, calledWith: $0.labels, at: place) }
    }

    /// Inside a type, a name may be that of a member which it inherits.
    func outerUses(of place: Place) -> [SwiftUnit.Use] {
        let members = inheritedMembers(of: place)
        return self[place].uses.filter { !members.contains($0.name) }
    }

    func isVariable(_ name: String, above listing: Int) -> Bool {
        meaning(ofName: name, at: end(of: listing)).contains { self[$0].kind == .variable }
    }

    /// The extensions of libraries' types that a word of a listing may refer to.
    func libraryExtensions(for word: String, above listing: Int) -> ArraySlice<Place> {
        let all = extensionsByWord[word] ?? []
        return all[..<all.partitionPoint { $0.listing >= listing }].suffix(Self.mostNamesakes)
    }

    /// The type that an extension extends; nil if it is a library's, or is named by an alias.
    func extendedType(of place: Place) -> Place? {
        type(named: self[place].inherited[0], in: place.listing).flatMap {
            self[$0].statements[0].kind == .alias ? nil : $0
        }
    }

    /// Any member of such a type may be what a library calls, as `description` and `CodingKeys` are.
    func hasConformance(_ type: Place) -> Bool {
        !self[type].inherited.isEmpty || extensionsByType[type, default: []].contains { self[$0].inherited.count > 1 }
    }

    /// The operators outside a type that a listing can use for it without naming them, as `sorted` uses `<`.
    func implicitOperators(of type: Place, above listing: Int) -> [Place] {
        Self.operatorsOfProtocols.filter { declarations[$0] != nil }
            .flatMap { meaning(ofName: $0, at: end(of: listing)) }.filter { references(of: $0).contains(type) }
    }

    private func type(named name: String, in listing: Int) -> Place? {
        meaning(ofName: name, at: end(of: listing)).first { self[$0].kind == .type }
    }

    private func inheritedMembers(of place: Place) -> Set<String> {
        var types = [place]
        var next = 0
        while next < types.count {
            let unit = self[types[next]]
            let parents = (unit.inherited + unit.requiredOfSelf).compactMap { type(named: $0, in: types[next].listing) }
            let extensions = extensionsByType[types[next], default: []].filter { $0.listing <= place.listing }
            types += Set(parents + extensions).subtracting(types)
            next += 1
        }
        return Set(types.flatMap { self[$0].memberNames }).subtracting(["init", "subscript"]).filter {
            $0.utf8.first?.isWordPart == true
        }
    }

    private mutating func lendableUnits(of index: Int, api: PackageAPI) -> [Place] {
        let listing = listings[index]
        let options = listing.example.options
        guard listing.fragment == nil, listing.source.isBalanced, options.skip == nil, !listing.example.isFaulty,
            !options.isWrong,
            [.run, .compileOnly].contains(listing.example.mode)
        else {
            withhold(listingAt: index)
            return []
        }
        let errorLines = listing.errorLines
        var lendable: [Place] = []
        for place in places(of: index) {
            let unit = self[place]
            guard !unit.isMain, !errorLines.contains(where: unit.lines.contains),
                unit.onlyDeclares || listing.example.mode == .run,
                !unit.statements.allSatisfy({ api.isRestated(by: $0, in: listing.source) })
            else { continue }
            if unit.kind == .statement, hasGap(place) { withheld.insert(place) } else { lendable.append(place) }
        }
        return lendable
    }

    private mutating func withhold(listingAt index: Int) {
        let listing = listings[index]
        let showsInterface = listing.fragment == .signatures || listing.fragment == .restatement
        for place in places(of: index) {
            let unit = self[place]
            // What restates a library has to be found there.
            if showsInterface, unit.kind != .type || unit.statements[0].isMarkedPublic { continue }
            for name in unit.declared + (unit.kind == .extending ? unit.memberNames : [])
            where namesOfFragments[name] == nil {
                namesOfFragments[name] = index
            }
            if case .members = listing.fragment { continue }
            if !unit.onlyDeclares, listing.example.mode == .run, !listing.example.options.isWrong {
                withheld.insert(place)
            }
        }
    }

    private mutating func indexExtension(at place: Place) {
        if let type = extendedType(of: place) { return extensionsByType[type, default: []].append(place) }
        let unit = self[place]
        var words = Set(unit.memberNames.subtracting(["init"]).flatMap { Self.signsOfMembers[$0] ?? [$0] })
        words.formUnion(unit.inherited.dropFirst())
        if unit.memberNames.contains("init") || unit.inherited.count > 1 { words.insert(unit.inherited[0]) }
        for word in words { extensionsByWord[word, default: []].append(place) }
    }

}
