import DocgenChecks
import DocgenLexing
import DocgenSwiftCode
import DocgenText

/// What one listing needs of the others in its namespace, and no more.
struct BorrowedContext {
    private typealias Place = ListingNamespace.Place

    private let namespace: ListingNamespace
    private let subject: Int
    private var borrowed: Set<Place> = []
    /// Every word of the program so far.
    private(set) var words: Set<String> = []
    private var pending: [Place] = []
    private var candidateExtensions: Set<Place> = []
    /// The members that the program's extensions add, each with its type.
    private var addedMembers: Set<String> = []

    /// `expressions` are those that the listing's comments name.
    init(for subject: Int, in namespace: ListingNamespace, expressions: [String]) {
        self.namespace = namespace
        self.subject = subject
        pending = namespace.places(of: subject)
        for place in pending where namespace[place].kind == .extending {
            addedMembers.formUnion(members(addedBy: place))
        }
        for token in expressions.flatMap({ Lexer($0, rules: .swift).tokens }) {
            add(word: token.text)
            for place in namespace.meaning(ofName: token.text, in: subject) { borrow(place) }
        }
        while !pending.isEmpty {
            while let place = pending.popLast() { follow(place) }
            borrowExtensions()
        }
    }

    /// A step for each listing that lends something. Types from below come last, where they still precede the subject.
    var steps: [Check.Step] {
        let names = newNames
        return Dictionary(grouping: borrowed, by: \.listing).sorted { $0.key < $1.key }.map { index, places in
            let listing = namespace.listings[index]
            let imports = namespace.places(of: index).filter { namespace[$0].kind == .importing }
            let changes = places.flatMap { renamings(in: $0, names: names) }
            let lines = String(bytes: listing.source.bytes).splicing(changes).lines
            let isWhole = Set(places + imports).count == listing.units.count
            let lent = isWhole ? nil : Set((places + imports).flatMap { namespace[$0].lines })
            return Check.Step(listing.example, lending: lent, as: lines)
        }
    }

    private mutating func borrow(_ place: Place) {
        if place.listing != subject, borrowed.insert(place).inserted { pending.append(place) }
    }

    private mutating func add(word: String) {
        if words.insert(word).inserted {
            candidateExtensions.formUnion(namespace.libraryExtensions(for: word, above: subject))
        }
    }

    private mutating func follow(_ place: Place) {
        for token in namespace.listings[place.listing].source.tokens[namespace[place].tokens] { add(word: token.name) }
        for target in namespace.references(of: place) { borrow(target) }
        for changer in namespace.changers[place, default: []].prefix(while: { [subject] in $0.listing < subject }) {
            borrow(changer)
        }
        candidateExtensions.formUnion(namespace.extensionsByType[place] ?? [])
    }

    /// The latest come first, since a member that is declared again takes the place of the earlier one.
    private mutating func borrowExtensions() {
        for place in candidateExtensions.sorted(by: >) where place.listing < subject {
            guard namespace.extendedType(of: place) == nil || namespace[place].isNeeded(byProgramWith: words) else {
                continue
            }
            candidateExtensions.remove(place)
            let members = members(addedBy: place)
            guard addedMembers.isDisjoint(with: members) else { continue }
            addedMembers.formUnion(members)
            borrow(place)
        }
    }

    private func members(addedBy place: Place) -> [String] {
        let type = namespace.extendedType(of: place).map { "\($0.listing) \($0.unit)" } ?? namespace[place].inherited[0]
        return namespace[place].memberSignatures.map { type + " " + $0 }
    }

    /// Where a program needs two declarations of one name, all but the last get a number. The subject's own is the last.
    private var newNames: [Place: [String: String]] {
        var names: [Place: [String: String]] = [:]
        var owners: [String: Int] = [:]
        for place in namespace.places(of: subject) + borrowed.sorted(by: >) {
            for name in namespace[place].declared where name.utf8.first?.isWordPart == true {
                let key = name + " " + namespace[place].signature
                if owners[key, default: place.listing] != place.listing {
                    names[place, default: [:]][name] = "\(name)_\(place.listing + 1)"
                }
                owners[key] = owners[key] ?? place.listing
            }
        }
        return names
    }

    private func renamings(in place: Place, names: [Place: [String: String]]) -> [(range: Range<Int>, text: String)] {
        guard !names.isEmpty else { return [] }
        let source = namespace.listings[place.listing].source
        var renamed = names[place] ?? [:]
        for target in namespace.references(of: place) { renamed.merge(names[target] ?? [:]) { first, _ in first } }
        return namespace[place].tokens.filter(source.tokens.isFreeName).compactMap { index in
            renamed[source.tokens[index].name].map { (source.span(of: index..<index + 1), $0) }
        }
    }
}
