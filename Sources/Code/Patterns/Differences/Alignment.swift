/// Pairs the parts of a pattern with real items, so that as many as possible still match.
enum Alignment {
    /// With the indexes of the part and of the item.
    enum Step {
        case matched(Int, Int)
        /// It stands for the items that no other step names.
        case wildcard(Int)
        case changed(Int, Int)
        case removed(Int)
        case added(Int)
    }

    /// Past this many pairs, no part is looked for among the items.
    private static let tableLimit = 4_000_000

    // A change costs less than a removal, so that a wildcard never swallows what a part has turned into.
    private static let matching: Int32 = -1000
    private static let adding: Int32 = 10
    private static let changing: Int32 = 19
    private static let removing: Int32 = 20

    /// `likeness` is from 0 to 1, and chooses the item that a changed part beside a wildcard is paired with.
    static func steps(
        from parts: Range<Int>, to items: Range<Int>, isWildcard: (Int) -> Bool, matches: (Int, Int) -> Bool,
        likeness: (Int, Int) -> Double
    ) -> [Step] {
        var parts = parts
        var items = items
        func agree(_ part: Int?, _ item: Int?) -> Bool {
            guard let part, let item else { return false }
            return !isWildcard(part) && matches(part, item)
        }
        var head: [Step] = []
        var tail: [Step] = []
        while agree(parts.first, items.first) { head.append(.matched(parts.removeFirst(), items.removeFirst())) }
        while agree(parts.last, items.last) { tail.append(.matched(parts.removeLast(), items.removeLast())) }
        let width = items.count + 1
        guard (parts.count + 1) * width <= tableLimit else {
            return head + parts.map(Step.removed) + items.map(Step.added) + tail.reversed()
        }
        var costs = [Int32](repeating: 0, count: (parts.count + 1) * width)
        func best(from cell: Int) -> (cost: Int32, next: Int, step: Step?) {
            let part = parts.lowerBound + cell / width
            let item = items.lowerBound + cell % width
            let isFree = parts.contains(part) && isWildcard(part)
            var best: (cost: Int32, next: Int, step: Step?) = (.max, cell, nil)
            func consider(_ step: Step?, costing cost: Int32, to next: Int) {
                if costs[next] + cost < best.cost { best = (costs[next] + cost, next, step) }
            }
            if parts.contains(part), items.contains(item), !isFree {
                if matches(part, item) {
                    consider(.matched(part, item), costing: matching, to: cell + width + 1)
                } else {
                    consider(
                        .changed(part, item), costing: changing - Int32(9 * likeness(part, item)), to: cell + width + 1)
                }
            }
            if parts.contains(part) {
                consider(isFree ? .wildcard(part) : .removed(part), costing: isFree ? 0 : removing, to: cell + width)
            }
            if items.contains(item) {
                consider(isFree ? nil : .added(item), costing: isFree ? 0 : adding, to: cell + 1)
            }
            return best
        }
        for cell in costs.indices.dropLast().reversed() { costs[cell] = best(from: cell).cost }
        var cell = 0
        while cell < costs.count - 1 {
            let move = best(from: cell)
            if let step = move.step { head.append(step) }
            cell = move.next
        }
        return head + tail.reversed()
    }
}
