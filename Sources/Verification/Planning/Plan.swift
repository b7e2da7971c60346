import DocgenContent
import DocgenDiagnostics
import DocgenPlatform
import DocgenText

/// Every example of a site, in the order of the source, with its names resolved.
struct Plan {
    private(set) var examples: [Example] = []

    private let services: [String: Service]
    /// For each example, those that it uses directly.
    private var direct: [[Int]] = []

    init(_ site: Site) {
        services = site.settings.services
        for page in site.pages {
            for listing in page.listings.filter({ $0.role == .example }).sorted(by: { $0.location < $1.location }) {
                examples.append(
                    Example(
                        listing: listing, output: listing.outputIndex.map { page.listings[$0] },
                        language: languageType(named: listing.language),
                        vectors: listing.options.vectors.flatMap { site.vectors[$0.set] },
                        timeout: listing.options.timeout ?? site.settings.examples.timeout))
            }
        }
        let names = collectNames(root: site.settings.root)
        direct = examples.indices.map { resolveUses(of: $0, names: names) }
        orderUses()
        for index in examples.indices where examples[index].isReady { checkCall(of: index) }
    }

    private mutating func note(_ index: Int, _ message: String, hint: String? = nil) {
        examples[index].problems.append(.error(.exampleFailed, message, at: examples[index].location, hint: hint))
    }

    private mutating func collectNames(root: Path) -> [String: Int] {
        var names: [String: Int] = [:]
        for index in examples.indices {
            guard let name = examples[index].listing.options.name else { continue }
            guard let first = names[name].map({ examples[$0].location }) else {
                names[name] = index
                continue
            }
            let place = "\(first.file.relative(to: root)):\(first.line ?? 1)"
            note(index, "the name '\(name)' is taken by the example at \(place)", hint: "names hold for the whole site")
        }
        return names
    }

    private mutating func resolveUses(of index: Int, names: [String: Int]) -> [Int] {
        let listing = examples[index].listing
        var targets: [Int] = []
        if listing.options.continues {
            let above = (0..<index).reversed().lazy.prefix { [examples] in
                examples[$0].location.file == listing.location.file
            }
            let previous = above.first {
                examples[$0].listing.language == listing.language && examples[$0].obstacleToUse == nil
            }
            if let previous {
                targets.append(previous)
            } else {
                note(index, "'continue' finds no usable \(listing.language) example above it on this page")
            }
        }
        for name in listing.options.uses {
            guard let target = names[name] else {
                note(index, "no example is named '\(name)'", hint: Spelling.hint(for: name, among: names.keys))
                continue
            }
            let other = examples[target].listing.language
            if let obstacle = other == listing.language ? examples[target].obstacleToUse : "is in \(other)" {
                note(index, "'\(name)' \(obstacle), so this \(listing.language) example cannot use it")
            } else {
                targets.append(target)
            }
        }
        return targets
    }

    /// Walks depth first with a stack of its own, since a chain of `continue` can be as long as a page.
    private mutating func orderUses() {
        var orders: [Int: [Int]] = [:]
        var isOnPath = [Bool](repeating: false, count: examples.count)
        for start in examples.indices where orders[start] == nil {
            var path = [(example: start, pending: direct[start][...])]
            isOnPath[start] = true
            while let current = path.last?.example {
                guard let next = path[path.count - 1].pending.popFirst() else {
                    orders[current] = settle(current, orders: orders)
                    isOnPath[path.removeLast().example] = false
                    continue
                }
                if isOnPath[next] {
                    let cycle = path.map(\.example).drop { $0 != next } + [next]
                    let names = cycle.map {
                        examples[$0].listing.options.name ?? "line \(examples[$0].location.line ?? 1)"
                    }
                    note(current, "these examples use each other in a cycle: " + names.joined(separator: " → "))
                } else if orders[next] == nil {
                    path.append((next, direct[next][...]))
                    isOnPath[next] = true
                }
            }
        }
    }

    private mutating func settle(_ index: Int, orders: [Int: [Int]]) -> [Int] {
        var seen: Set<Int> = [index]
        let order = direct[index].flatMap { (orders[$0] ?? []) + [$0] }.filter { seen.insert($0).inserted }
        if examples[index].isReady, direct[index].contains(where: { !examples[$0].isReady }) {
            note(index, "this cannot be checked, because an example that it uses has an error")
        }
        let used = order.map { examples[$0].listing }
        examples[index].used = used
        examples[index].services = Set((used + [examples[index].listing]).flatMap(\.options.needs)).sorted()
            .compactMap { services[$0] }
        return order
    }

    private mutating func checkCall(of index: Int) {
        let example = examples[index]
        guard let call = example.call, example.listing.options.skip == nil else { return }
        let code = example.listing.code.text
        guard !example.language.ownsEntryPoint(code) else {
            return note(index, "an example with @main takes no 'vectors'")
        }
        var reached = example.language.names(usedBy: call)
        reached.free.subtract(example.visibleFields)
        if !reached.meets(example.language.names(declaredIn: code)) {
            note(
                index, "the call uses no name that this example declares, so the vectors would prove nothing about it",
                hint: "call a function that this fence defines, or one of a module that it imports, by its full name")
        }
    }
}
