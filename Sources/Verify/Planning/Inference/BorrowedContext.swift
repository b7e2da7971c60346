import DocgenChecks
import DocgenLexing
import DocgenSwiftCode
import DocgenText

/// What one listing needs of the others in its namespace, and all that they may do to it.
struct BorrowedContext {
    private typealias Place = ListingNamespace.Place

    private let namespace: ListingNamespace
    private let subject: Int
    private let effects: PageEffects
    private var borrowed: [Place: Loan.Reason] = [:]
    /// Why the units that are being added are borrowed.
    private var reason = Loan.Reason.named
    /// Whether a statement that cannot be lent could have changed its values.
    private(set) var followsFragment = false
    /// Whether the page declares something again, and the program may mean another declaration than the page does.
    private(set) var isAmbiguous = false
    /// A step for each listing that lends something. Types from below come last, where they still precede the subject.
    private(set) var steps: [Check.Step] = []
    private(set) var originalTypeNames: [String: String] = [:]
    /// Every word of the program so far.
    private(set) var words: Set<String> = []
    private var pending: [Place] = []
    private var candidateExtensions: Set<Place> = []
    /// The members that the program's extensions add, each with its type.
    private var addedMembers: [String: Place] = [:]
    /// From each extension that was left out to the one that took its place.
    private var replacedExtensions: [Range<Place>] = []

    /// `expressions` are those that the listing's comments name. Unless it `runs`, it needs only declarations.
    init(for subject: Int, in namespace: ListingNamespace, effects: PageEffects, expressions: [String], runs: Bool) {
        self.namespace = namespace
        self.effects = effects
        self.subject = subject
        let own = namespace.places(of: subject)
        pending = own
        for place in own where namespace[place].kind == .extending {
            for member in members(addedBy: place) { addedMembers[member] = place }
        }
        for token in expressions.flatMap({ Lexer($0, rules: .swift).tokens }) {
            add(word: token.text)
            for place in namespace.meaning(ofName: token.text, at: namespace.end(of: subject)) { borrow(place) }
        }
        complete()
        if runs, !hasGap, !expressions.isEmpty || runsCode { borrowEffects() }
        let renaming = Renaming(of: borrowed, for: subject, in: namespace)
        steps = steps(with: renaming)
        originalTypeNames = renaming.originalTypeNames
        isAmbiguous =
            renaming.isAmbiguous
            || replacedExtensions.contains { span in
                borrowed.keys.contains { span.contains($0) && !namespace[$0].onlyDeclares }
            }
    }

    private mutating func borrowEffects() {
        let own = namespace.places(of: subject)
        reason = .changesVariable
        pending = own + borrowed.keys.sorted()
        complete()
        guard (own + borrowed.keys).contains(where: effects.callsLibrary) else { return }
        for next in [Loan.Reason.changesWorld, .callsLibrary] {
            reason = next
            for caller in effects.libraryCallers where caller.reason == next { borrow(effectOf: caller.place) }
            complete()
        }
    }

    /// Whether a declaration that it needs has `...` in it.
    var hasGap: Bool { borrowed.keys.contains(where: namespace.hasGap) }

    /// A program that only declares, and has no test, does nothing that an earlier statement could change.
    private var runsCode: Bool {
        (namespace.places(of: subject) + borrowed.keys).contains { !namespace[$0].onlyDeclares }
            || !SwiftTests(in: namespace.listings[subject].source).isEmpty
    }

    private func steps(with renaming: Renaming) -> [Check.Step] {
        Dictionary(grouping: borrowed.keys, by: \.listing).sorted { $0.key < $1.key }.map { index, places in
            let listing = namespace.listings[index]
            let imports = namespace.places(of: index).filter { namespace[$0].kind == .importing }
            let changes = places.flatMap { renaming.changes[$0] ?? [] }
            let lines = String(bytes: listing.source.bytes).splicing(changes).lines
            let isWhole = Set(places + imports).count == listing.units.count
            var reasons = [Loan.Reason?](
                repeating: isWhole ? places.compactMap { borrowed[$0] }.max() : nil, count: lines.count)
            for place in places + imports {
                for line in namespace[place].lines { reasons[line] = borrowed[place] ?? .named }
            }
            return Check.Step(listing.example, as: lines, loan: Loan(reasons: reasons))
        }
    }

    private mutating func complete() {
        while !pending.isEmpty {
            while let place = pending.popLast() { follow(place) }
            borrowExtensions()
        }
    }

    private mutating func borrow(_ place: Place) {
        guard place.listing != subject, borrowed[place] == nil else { return }
        // Without it, what needs it does not compile, and is left out.
        guard reason == .named || !namespace.hasGap(place) else { return }
        borrowed[place] = reason
        pending.append(place)
    }

    private mutating func borrow(effectOf place: Place) {
        guard place.listing < subject else { return }
        guard namespace.withheld.contains(place) || namespace.hasGap(place) || needsFragment(place) else {
            return borrow(place)
        }
        if reason < .callsLibrary { followsFragment = true }
    }

    /// Whether a statement assigns to a variable that only a listing which cannot run declares, and so would not compile.
    private func needsFragment(_ place: Place) -> Bool {
        let tokens = namespace.listings[place.listing].source.tokens
        let first = namespace[place].tokens.lowerBound
        return namespace[place].kind == .statement && ["=", "+=", "-="].contains(tokens.text(at: first + 1))
            && namespace.namesOfFragments[tokens[first].name] != nil && !effects.isOfPackage(tokens[first].name)
            && namespace.meaning(ofName: tokens[first].name, at: place).isEmpty
    }

    private mutating func add(word: String) {
        if words.insert(word).inserted {
            candidateExtensions.formUnion(namespace.libraryExtensions(for: word, above: subject))
            guard word == "case" || word == "catch" else { return }
            for place in namespace.meaning(ofName: "~=", at: namespace.end(of: subject)) { borrow(place) }
        }
    }

    private mutating func follow(_ place: Place) {
        for token in namespace.listings[place.listing].source.tokens[namespace[place].tokens] { add(word: token.name) }
        for target in namespace.references(of: place) { borrow(target) }
        for changer in effects.changers[place] ?? [] where reason > .named { borrow(effectOf: changer) }
        guard namespace[place].kind == .type else { return }
        candidateExtensions.formUnion(namespace.extensionsByType[place] ?? [])
        for function in namespace.implicitOperators(of: place, above: subject) { borrow(function) }
    }

    /// The latest come first, since a member that is declared again takes the place of the earlier one.
    private mutating func borrowExtensions() {
        for place in candidateExtensions.sorted(by: >) {
            // As any type can, a nested one may come from further down.
            guard place.listing < subject || !namespace[place].nestedTypeNames.isDisjoint(with: words) else { continue }
            guard
                namespace.extendedType(of: place).map(namespace.hasConformance) != false
                    || namespace[place].isNeeded(byProgramWith: words)
            else { continue }
            candidateExtensions.remove(place)
            let members = members(addedBy: place)
            if let replacement = members.compactMap({ addedMembers[$0] }).max() {
                if place < replacement { replacedExtensions.append(place..<replacement) }
                continue
            }
            for member in members { addedMembers[member] = place }
            borrow(place)
        }
    }

    private func members(addedBy place: Place) -> [String] {
        let type = namespace.extendedType(of: place).map { "\($0.listing) \($0.unit)" } ?? namespace[place].inherited[0]
        return namespace[place].memberSignatures.map { type + " " + $0 }
    }
}
