/// Numbers words in the order in which they are first met, in a hash table with open addressing.
struct Vocabulary {
    private struct Slot {
        var hash: UInt64 = 0
        var number = -1
    }

    private var slots = [Slot](repeating: Slot(), count: 1 << 10)
    private var spellings: [UInt8] = []
    private var starts = [0]
    private var hashes: [UInt64] = []

    var count: Int { hashes.count }

    func spelling(of number: Int) -> ArraySlice<UInt8> { spellings[starts[number]..<starts[number + 1]] }

    /// Calls `visit` with each word and its number.
    func forEachWord(_ visit: (Word, Int) -> Void) {
        for (number, hash) in hashes.enumerated() {
            spelling(of: number).withUnsafeBufferPointer { visit(Word(bytes: $0, hash: hash), number) }
        }
    }

    /// The word's number. A new word gets the next.
    @inline(__always) mutating func number(of word: Word) -> Int {
        let number = slots[slot(for: word.hash)].number
        return number >= 0 ? number : add(word)
    }

    /// The numbers in the order in which JavaScript compares the words, which is by UTF-16.
    func sortedNumbers() -> [Int] {
        // In UTF-16, what UTF-8 starts with these two bytes comes after the characters that take four.
        let keys = spellings.map { $0 == 0xEE || $0 == 0xEF ? $0 + 0x10 : $0 }
        return keys.withUnsafeBufferPointer { keys in
            hashes.indices.sorted {
                keys[starts[$0]..<starts[$0 + 1]].lexicographicallyPrecedes(keys[starts[$1]..<starts[$1 + 1]])
            }
        }
    }

    /// The slot that holds a hash, or the empty one where it belongs.
    @inline(__always) private func slot(for hash: UInt64) -> Int {
        var index = Int(truncatingIfNeeded: hash ^ hash >> 32) & (slots.count - 1)
        while slots[index].hash != hash, slots[index].number >= 0 { index = (index + 1) & (slots.count - 1) }
        return index
    }

    private mutating func add(_ word: Word) -> Int {
        if count * 3 > slots.count {
            slots = [Slot](repeating: Slot(), count: slots.count * 4)
            for (number, hash) in hashes.enumerated() { slots[slot(for: hash)] = Slot(hash: hash, number: number) }
        }
        slots[slot(for: word.hash)] = Slot(hash: word.hash, number: count)
        hashes.append(word.hash)
        spellings.append(contentsOf: word.bytes)
        starts.append(spellings.count)
        return count - 1
    }
}
