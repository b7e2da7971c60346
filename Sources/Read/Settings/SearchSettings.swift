import DocgenDataFormats
import DocgenDiagnostics
import DocgenText

/// What stands under `search`.
package struct SearchSettings: Equatable, Sendable {
    /// Groups of words or phrases, of which each finds the others.
    package private(set) var synonyms: [[String]] = []
}

extension SearchSettings {
    init(_ entry: Node.Entry?, reading nodes: inout NodeReader) {
        let fields = nodes.fields(of: entry?.value, named: "search", known: ["synonyms"])
        guard let entry = fields["synonyms"], !entry.value.isNothing else { return }
        guard let groups = entry.value.items else {
            nodes.problems.append(Self.problem("'synonyms' must be a list of groups", at: entry.value.location))
            return
        }
        for group in groups {
            guard let items = group.items, items.count > 1 else {
                nodes.problems.append(
                    Self.problem("a group of synonyms must be a list of two or more", at: group.location))
                continue
            }
            let terms = nodes.list(of: group, named: "synonyms") ?? []
            for term in terms where !term.text.contains(where: { $0.isLetter || $0.isNumber }) {
                let message = "the synonym '\(term.text.prefix(60))' has no letter or digit to search for"
                nodes.problems.append(.error(.invalidValue, message, at: term.location))
            }
            synonyms.append(terms.map(\.text))
        }
    }

    private static func problem(_ message: String, at location: Location) -> Diagnostic {
        .error(
            .invalidValue, message, at: location,
            hint: "write each group as a list of its own, such as - [log out, sign out]")
    }
}
