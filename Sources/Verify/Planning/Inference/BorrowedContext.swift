import DocgenChecks
import DocgenLanguages
import DocgenLexing
import DocgenText

/// What one listing needs of the others in its story, and no more.
struct BorrowedContext {
    private typealias Place = Story.Place

    private let story: Story
    private let subject: Int
    private var borrowed: Set<Place> = []
    /// Every word of the program so far.
    private(set) var words: Set<String> = []
    private var pending: [Place] = []
    private var candidateExtensions: Set<Place> = []
    /// The members that the program's extensions add, each with its type.
    private var addedMembers: Set<String> = []

    /// `expressions` are those that the listing's comments name.
    init(for subject: Int, in story: Story, expressions: [String]) {
        self.story = story
        self.subject = subject
        pending = story.places(of: subject)
        for place in pending where story[place].kind == .extending { addedMembers.formUnion(members(addedBy: place)) }
        for token in expressions.flatMap({ Lexer($0, rules: .swift).tokens }) {
            add(word: token.text)
            for place in story.meaning(of: SwiftUnit.Use(name: token.text, labels: nil), in: subject) { borrow(place) }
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
            let listing = story.listings[index]
            let imports = story.places(of: index).filter { story[$0].kind == .importing }
            let changes = places.flatMap { renamings(in: $0, names: names) }
            let lines = String(bytes: listing.source.bytes).splicing(changes).lines
            let isWhole = Set(places + imports).count == listing.units.count
            return Check.Step(
                listing.example, lending: isWhole ? nil : Set((places + imports).flatMap { story[$0].lines }), as: lines
            )
        }
    }

    private mutating func borrow(_ place: Place) {
        if place.listing != subject, borrowed.insert(place).inserted { pending.append(place) }
    }

    private mutating func add(word: String) {
        if words.insert(word).inserted {
            candidateExtensions.formUnion(story.libraryExtensions(for: word, above: subject))
        }
    }

    private mutating func follow(_ place: Place) {
        for token in story.listings[place.listing].source.tokens[story[place].tokens] { add(word: token.text) }
        for target in story.references(of: place) { borrow(target) }
        for changer in story.changers[place, default: []].prefix(while: { [subject] in $0.listing < subject }) {
            borrow(changer)
        }
        candidateExtensions.formUnion(story.extensionsByType[place] ?? [])
    }

    /// The latest come first, since a member that is declared again takes the place of the earlier one.
    private mutating func borrowExtensions() {
        for place in candidateExtensions.sorted(by: >) where place.listing < subject {
            guard story.extendedType(of: place) == nil || story[place].isNeeded(byProgramWith: words) else { continue }
            candidateExtensions.remove(place)
            let members = members(addedBy: place)
            guard addedMembers.isDisjoint(with: members) else { continue }
            addedMembers.formUnion(members)
            borrow(place)
        }
    }

    private func members(addedBy place: Place) -> [String] {
        let type = story.extendedType(of: place).map { "\($0.listing) \($0.unit)" } ?? story[place].inherited[0]
        return story[place].memberSignatures.map { type + " " + $0 }
    }

    /// Where a program needs two declarations of one name, all but the last get a number. The subject's own is the last.
    private var newNames: [Place: [String: String]] {
        var names: [Place: [String: String]] = [:]
        var owners: [String: Int] = [:]
        for place in story.places(of: subject) + borrowed.sorted(by: >) {
            for name in story[place].declared where name.utf8.first?.isWordPart == true {
                let key = name + " " + story[place].signature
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
        let source = story.listings[place.listing].source
        var renamed = names[place] ?? [:]
        for target in story.references(of: place) { renamed.merge(names[target] ?? [:]) { first, _ in first } }
        return story[place].tokens.filter(source.tokens.isFreeName).compactMap { index in
            renamed[source.tokens[index].text].map { (source.span(of: index..<index + 1), $0) }
        }
    }
}
