import DocgenTestSupport
import DocgenText
import Testing

@Suite struct TerminalTests {
    @Test(arguments: [
        ("\u{1B}[1;32mready\u{1B}[0m\n", "ready\n"), (" 10%\r100%\n", "100%\n"), ("a\r\nb\r\n", "a\nb\n"),
        ("working\rdone", "doneing"), ("working\r\u{1B}[Kdone", "done"), ("working\u{1B}[2K\u{1B}[1Gdone", "done"),
        ("é😀x\rab", "abx"), ("|\u{8}/\u{8}-\u{7}", "-"), ("one\ntwo\n\u{1B}[2Aé\n\n", "éne\ntwo\n"),
        ("\u{1B}]8;;https://example.com\u{1B}\\link\u{1B}]8;;\u{7}", "link"), ("\u{1B}(B\u{1B}[?25la\u{1B}", "a"),
        ("\u{1B}]never ended\nnext", "\nnext"),
    ])
    func outputIsWhatATerminalShows(printed: String, shown: String) {
        #expect(Array(printed.utf8).asShownByTerminal == Array(shown.utf8))
    }

    @Test func anyBytesSettleInOnePassAndStayInProportion() {
        var random = SeededRandom(seed: 1)
        let pieces = [
            "\u{1B}", "[", "]", "9999", "2", "A", "B", "C", "G", "J", "K", "m", "\r", "\n", "\u{8}", "é", "\0",
        ]
        for _ in 0..<5000 {
            let printed = Array(random.text(from: pieces, upTo: 20).utf8) + random.pick([[], [0xFF], [0x80, 0x80]])
            let shown = printed.asShownByTerminal
            #expect(shown.asShownByTerminal == shown && shown.count <= 132 * printed.count, "\(printed)")
        }
    }
}
