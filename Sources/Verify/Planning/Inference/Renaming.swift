import DocgenChecks
import DocgenLexing
import DocgenSwiftCode
import DocgenText

/// Where a program needs two declarations of one name, all but one get a number. The subject's own keep their names, and
/// after them those that it refers to.
struct Renaming {
    typealias Place = ListingNamespace.Place

    /// What to replace in each borrowed unit, by the bytes of its listing.
    private(set) var changes: [Place: [(range: Range<Int>, text: String)]] = [:]
    /// Whether only the compiler could tell if some name has to be replaced.
    private(set) var isAmbiguous = false

    private let namespace: ListingNamespace
    private var newNames: [Place: [String: String]] = [:]

    init(of borrowed: [Place: Loan.Reason], for subject: Int, in namespace: ListingNamespace) {
        self.namespace = namespace
        var taken = Set(namespace.places(of: subject).flatMap { namespace[$0].declarationKeys })
        var numbers: Set<String> = []
        let used = Set(namespace.places(of: subject).flatMap { namespace[$0].uses.map(\.name) })
        for (place, reason) in borrowed.sorted(by: {
            ($1.value == .named ? 1 : 0, $1.key) < ($0.value == .named ? 1 : 0, $0.key)
        }) {
            for key in Set(namespace[place].declarationKeys) {
                let name = key.firstWord.word
                // One that is borrowed for its effect must not hide what the subject means by its name.
                guard !taken.insert(key).inserted || (reason > .named && used.contains(name)) else { continue }
                let numbered = "\(name)_\(place.listing + 1)"
                newNames[place, default: [:]][name] =
                    numbers.insert(numbered).inserted ? numbered : "\(numbered)_\(place.unit + 1)"
            }
        }
        for place in borrowed.keys where !newNames.isEmpty { rename(in: place) }
    }

    var originalTypeNames: [String: String] {
        let pairs = newNames.filter { namespace[$0.key].kind == .type }.values.joined().map { ($1, $0) }
        return Dictionary(pairs) { first, _ in first }
    }

    private mutating func rename(in place: Place) {
        let (unit, source) = (namespace[place], namespace.listings[place.listing].source)
        let scopes = SwiftScopes(inside: unit.statements, of: source)
        let outerNames = Set(namespace.outerUses(of: place).map(\.name) + unit.declared)
        let declaring = Set(unit.statements.flatMap(\.names))
        for index in unit.tokens where source.tokens.isGlobalName(at: index, unless: scopes.isFixed) {
            let name = source.tokens[index].name
            guard outerNames.contains(name) else { continue }
            let labels = source.tokens.labels(afterNameAt: index)
            let targets =
                declaring.contains(index)
                ? [place]
                : namespace.meaning(ofName: name, calledWith: labels, at: place).filter {
                    namespace[$0].accepts(labels)
                }
            let candidates = targets.map { newNames[$0]?[name] }
            guard let new = candidates.lazy.compactMap(\.self).first else { continue }
            changes[place, default: []].append((source.span(of: index..<index + 1), new))
            // A library's type or protocol may have a member of that name.
            let mayBeMember =
                unit.mayInheritMembers
                && (namespace[targets[0]].kind != .type || SwiftVocabulary.pureNames.contains(name))
            if mayBeMember || candidates.contains(where: { $0 != new }) { isAmbiguous = true }
        }
    }
}
