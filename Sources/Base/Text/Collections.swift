extension RandomAccessCollection where Index == Int {
    /// The index of the first element that passes a test, or the end. All that pass must come after all that fail.
    package func partitionPoint(where isPast: (Element) -> Bool) -> Int {
        var range = startIndex..<endIndex
        while !range.isEmpty {
            let middle = range.lowerBound + range.count / 2
            range = isPast(self[middle]) ? range.lowerBound..<middle : middle + 1..<range.upperBound
        }
        return range.lowerBound
    }
}

extension BidirectionalCollection {
    @inlinable package func suffix(while isTaken: (Element) -> Bool) -> SubSequence {
        self[reversed().prefix(while: isTaken).endIndex.base...]
    }

    @inlinable package func dropLast(while isDropped: (Element) -> Bool) -> SubSequence {
        self[..<suffix(while: isDropped).startIndex]
    }
}

extension Sequence {
    /// The elements in their order, without each one whose key came before.
    package func uniqued<Key: Hashable>(on key: (Element) -> Key) -> [Element] {
        var seen: Set<Key> = []
        return filter { seen.insert(key($0)).inserted }
    }
}

extension Sequence where Element: Hashable {
    /// The elements in their order, each once.
    package func uniqued() -> [Element] { uniqued { $0 } }
}

extension Array {
    /// The elements in order, in this many parts of nearly equal size.
    package func parts(_ number: Int) -> [[Element]] {
        (0..<number).map { Array(self[count * $0 / number..<count * ($0 + 1) / number]) }
    }
}
