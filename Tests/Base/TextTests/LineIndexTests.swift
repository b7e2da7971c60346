import DocgenTestSupport
import DocgenText
import Testing

@Suite struct LineIndexTests {
    @Test func anOffsetIsOnTheLineAfterTheNewlinesBeforeIt() {
        var random = SeededRandom(seed: 12)
        for _ in 0..<300 {
            let bytes = Array(random.text(from: ["\n", "a", "é"], upTo: 8).utf8)
            let index = LineIndex(bytes)
            for offset in 0...bytes.count {
                let line = index.line(at: offset)
                #expect(line == bytes[..<offset].count { $0 == .newline })
                #expect(index.start(ofLine: line) == (bytes[..<offset].lastIndex(of: .newline) ?? -1) + 1)
            }
        }
    }
}
