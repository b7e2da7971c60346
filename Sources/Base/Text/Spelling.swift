/// Finds the word that someone probably meant to type.
package enum Spelling {
    /// The nearest candidate within `limit` insertions, deletions, changes or swaps of neighbours.
    package static func nearest(to word: String, among candidates: some Sequence<String>, within limit: Int) -> String?
    {
        let typed = Array(word.lowercased().utf8)
        return candidates.lazy
            .filter { abs($0.utf8.count - typed.count) <= limit }
            .map { (distance: distance(typed, Array($0.lowercased().utf8)), word: $0) }
            .filter { $0.distance <= limit }
            .min { ($0.distance, $0.word) < ($1.distance, $1.word) }?.word
    }

    /// A "did you mean" hint, if a candidate is close enough.
    package static func hint(for word: String, among candidates: some Sequence<String>) -> String? {
        nearest(to: word, among: candidates, within: word.utf8.count > 4 ? 2 : 1).map { "did you mean '\($0)'?" }
    }

    private static func distance(_ left: [UInt8], _ right: [UInt8]) -> Int {
        var beforeLast: [Int] = []
        var last = Array(0...right.count)
        for (row, byte) in left.enumerated() {
            var current = [row + 1]
            for (column, other) in right.enumerated() {
                var best = min(last[column + 1] + 1, current[column] + 1, last[column] + (byte == other ? 0 : 1))
                if row > 0, column > 0, byte == right[column - 1], left[row - 1] == other {
                    best = min(best, beforeLast[column - 1] + 1)
                }
                current.append(best)
            }
            beforeLast = last
            last = current
        }
        return last[right.count]
    }
}
