import DocgenPatterns
import DocgenTestSupport
import DocgenText
import Testing

@Suite struct OutputPatternTests {
    @Test(arguments: [
        ("a", "a  \n\n", true), ("id=[..] end", "id=7 end\n", true), ("1\n...\n5", "1\n5", true), ("", "\n", true),
        ("a", " a", false), ("a", "\na", false), ("1[..]3", "1\n2\n3", false), ("a[..]a", "a", false),
        ("", "a", false), ("\u{E9}", "e\u{301}", false), ("a...", "ab", false),
    ])
    func matching(shown: String, printed: String, matches: Bool) {
        #expect(OutputPattern(shown.lines).matches(Array(printed.utf8)) == matches)
    }

    @Test func wildcardsAloneProveNothing() {
        #expect(!OutputPattern(["[..] [..]", "..."]).isSpecific)
        #expect(OutputPattern([]).isSpecific && OutputPattern(["a[..]"]).isSpecific)
    }

    @Test func aVectorValueIsNeverAWildcard() throws {
        let site = try read(
            page: fence("swift", "1") + fence("output", "{{ vectors.odd.a.dots }}\n{{ vectors.odd.a.gap }}"),
            ["content/_vectors/odd.yml": "cases: [{id: a, dots: '...', gap: '[..]'}]"])
        let pattern = try #require(site.pages[0].listings[1].pattern)
        #expect(pattern.matches(Array("...\n[..]".utf8)))
        #expect(!pattern.matches(Array("...\nx".utf8)) && !pattern.matches(Array("x\n[..]".utf8)))
    }

    @Test func itAgreesWithARegularExpression() throws {
        var random = SeededRandom(seed: 4)
        for _ in 0..<400 {
            let shown = (0..<random.pick([1, 2, 3])).map { _ in
                random.pick([0, 1, 2]) == 0
                    ? "..." : random.pick(["a", "[..]"]) + random.text(from: ["a", "b", "[..]"], upTo: 2)
            }
            let printed = (0..<random.pick([0, 1, 2, 3])).map { _ in
                "a" + random.text(from: ["a", "b"], upTo: 2) + "\n"
            }
            let regex = try Regex(
                shown.map { $0 == "..." ? "(?:.*\n)*" : $0.replacing("[..]", with: ".*") + "\n" }.joined())
            let expected = try regex.wholeMatch(in: printed.joined()) != nil
            #expect(OutputPattern(shown).matches(Array(printed.joined().utf8)) == expected, "\(shown) \(printed)")
        }
    }
}
