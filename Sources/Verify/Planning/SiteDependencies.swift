import DocgenChecks
import DocgenDiagnostics
import DocgenPlatform

/// The dependencies of every example, each as the readers of its language see them.
///
/// Those readers get the translations and the pages that have none, and every name is looked up among these.
struct SiteDependencies {
    private(set) var contexts: [[Int]]
    private(set) var problems: [[Diagnostic]]
    private var names: [String?: [String: Int]] = [:]
    private let examples: [Example]

    init(of examples: [Example], root: Path) {
        self.examples = examples
        contexts = examples.map { _ in [] }
        problems = examples.map { _ in [] }
        for (locale, own) in Dictionary(grouping: examples.indices, by: { examples[$0].locale }) {
            let untranslated = locale.map { locale in
                examples.indices.filter { examples[$0].locale == nil && !examples[$0].replacedIn.contains(locale) }
            }
            let seen = (untranslated ?? []) + own
            let found = Dependencies(of: seen.map { examples[$0] }, root: root)
            for place in seen.indices.suffix(own.count) {
                contexts[seen[place]] = found.contexts[place].map { seen[$0] }
                problems[seen[place]] = found.problems[place]
            }
            names[locale] = found.names.mapValues { seen[$0] }
        }
    }

    func isValid(_ index: Int) -> Bool { !examples[index].isFaulty && problems[index].isEmpty }

    func names(seenFrom example: Example) -> [String: Int] { names[example.locale] ?? [:] }
}
