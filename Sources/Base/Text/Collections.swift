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
