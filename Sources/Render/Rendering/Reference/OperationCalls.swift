import DocgenChecks
import DocgenContent
import DocgenJudging
import DocgenSettings
import DocgenText

/// The examples that passed, by the operations that they call.
struct OperationCalls: Sendable {
    private struct Operation: Hashable {
        let service: String
        let index: Int
    }

    private var callers: [Operation: [JudgedExample]] = [:]

    init(in site: Site, examples: JudgedExamples) {
        guard !site.apis.isEmpty else { return }
        for example in site.pages.flatMap(examples.all) {
            let called = example.pass?.requests.compactMap { request in
                request.operation.map { Operation(service: request.service, index: $0) }
            }
            for operation in called?.uniqued() ?? [] { callers[operation, default: []].append(example) }
        }
    }

    func isCalled(_ index: Int, of service: String) -> Bool {
        callers[Operation(service: service, index: index)] != nil
    }

    /// Those that a reference may name, with the best first: one that is about little else, and shows its result.
    func examples(calling index: Int, of service: String) -> [(example: JudgedExample, succeeds: Bool)] {
        let visible = callers[Operation(service: service, index: index), default: []].filter { example in
            !example.listing.options.isHidden && !example.listing.options.isWrong
                && !example.page.frontMatter.isUnlisted
        }
        let ranked = visible.map { example in
            let requests = example.pass?.requests ?? []
            let own = requests.filter { $0.service == service && $0.operation == index }
            return (
                example: example, succeeds: own.allSatisfy { $0.status ?? 0 < 400 },
                rank: (requests.count - own.count, example.level == .output ? 0 : 1)
            )
        }
        return ranked.sorted { $0.rank < $1.rank }.map { ($0.example, $0.succeeds) }
    }
}
