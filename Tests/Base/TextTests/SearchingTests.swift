import DocgenTestSupport
import DocgenText
import Testing

@Suite struct SearchingTests {
    @Test func aSearchFindsTheFirstPlaceWhereThePartStarts() {
        var random = SeededRandom(seed: 31)
        for _ in 0..<300 {
            let bytes = Array(random.text(from: ["a", "b", "é"], upTo: 8).utf8)
            let part = random.text(from: ["a", "b", "é"], upTo: 3)
            for start in 0...bytes.count {
                let expected = (start...bytes.count).first { bytes[$0...].starts(with: part.utf8) }
                #expect(bytes.offset(of: part, from: start) == expected)
            }
        }
    }

    @Test func occurrencesDoNotOverlap() {
        let bytes = Array("aaaaa".utf8)
        #expect(bytes.ranges(of: "aa") == [0..<2, 2..<4])
        #expect(bytes.ranges(of: "aa", from: 1) == [1..<3, 3..<5])
        #expect(bytes.ranges(of: "").isEmpty)
    }

    @Test func theEndOfASliceKeepsItsIndexes() {
        let numbers = [0, 0, 7, 0, 0, 9][1..<5]
        #expect(numbers.suffix { $0 == 0 }.indices == 3..<5)
        #expect(numbers.dropLast { $0 == 0 }.indices == 1..<3)
        #expect(numbers.dropLast { $0 < 9 }.indices == 1..<1)
    }
}
