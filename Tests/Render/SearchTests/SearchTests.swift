import DocgenSearch
import DocgenTestSupport
import DocgenText
import Testing

@Suite(.enabled(if: SearchedSite.node != nil, "the query script needs Node"))
struct SearchTests {
    @Test func headingsComeFirstAndWholeWordsBeforePrefixes() throws {
        let answers = try SearchedSite([
            page("a", "A refreshing drink.", [("Other", "Refresh once."), ("More", "refresh, refresh, refresh")]),
            page("b", "", [("Refreshing a session that has expired", "Nothing."), ("When to refresh", "Soon.")]),
            page("c", title: "Refresh", "Top.", [("Unrelated", "Text.")]),
        ]).ask(["refresh"])
        #expect(answers[0].urls == ["c", "b#2", "b#1", "a#2", "a#1", "a"])
        #expect(answers[0].results[1].headingMarks == [[8, 15]])
    }

    @Test func everyWordMustBeInTheSectionOrItsPagesTitle() throws {
        let answers = try SearchedSite([
            page("a", title: "Android", "", [("Storage", "Keep the token."), ("Errors", "Token is what we keep.")]),
            page("b", title: "Web", "", [("Storage", "Keep nothing.")]),
        ]).ask(["android storage", "web keep", "token nothing", "tokens", "", " ?! ", "zebra", "0"])
        #expect(answers.map(\.urls) == [["a#1"], ["b#1"], [], ["a#1", "a#2"], [], [], [], []])
    }

    @Test func aPhraseBeatsItsScatteredWords() throws {
        let site = try SearchedSite([page("a", "A grant that is invalid."), page("b", "An invalid grant.")])
        #expect(try site.ask(["invalid grant"])[0].urls == ["b", "a"])
    }

    @Test func aPhraseIsFoundAmongMoreCandidatesThanAreRead() throws {
        let scattered = (0..<200).map { page("p\($0)", "A grant that is invalid, or not.") }
        let site = try SearchedSite(scattered + [page("last", "An invalid grant.")])
        #expect(try site.ask(["invalid grant"])[0].urls.first == "last")
    }

    @Test(arguments: [
        (
            "Send code_challenge_method now",
            ["code_challenge_method": "code_challenge_method", "CODE_CH": "code_ch", "challenge_m": "challenge_m"]
        ),
        (
            "let codeVerifier = URLSession.shared",
            ["code_verifier": "codeVerifier", "verif": "Verif", "session": "Session"]
        ),
        ("Über die Straße, cafe\u{301}", ["uber": "Über", "STRASSE": "Straße", "café": "cafe\u{301}"]),
        ("Проверка ΚΏΔΙΚΑΣ İzmir ＰＫＣＥ", ["провер": "Провер", "κωδικας": "ΚΏΔΙΚΑΣ", "izmir": "İzmir", "pkce": "ＰＫＣＥ"]),
        ("まずPKCEの認可コードを交換。𠮷野家", ["認可コード": "認可コード", "換": "換", "pkce": "PKCE", "𠮷野": "𠮷野"]),
        ("인증코드를 รหัสยืนยัน सत्यापन مُفْتاح", ["코드": "코드", "ยืนยัน": "ยืนยัน", "सत्या": "सत्या", "مفتاح": "مُفْتاح"]),
        ("is dBjftJeZ4CVPmB92K27uhbUJU1p1r.", ["dbjftjez4cvpmb92k27uhbuju1p1r": "dBjftJeZ4CVPmB92K27uhbUJU1p1r"]),
        ("a \"quote\\\" </script>\n\u{1}\u{2028}constructor", ["script": "script", "constructor": "constructor"]),
    ])
    func aMatchIsFoundAndMarked(text: String, marks: [String: String]) throws {
        let answers = try SearchedSite([page("other", "Plain words."), page("a", text)]).ask(Array(marks.keys))
        for ((query, mark), answer) in zip(marks, answers) {
            #expect(answer.results.map(\.markedWords) == [[mark]], "\(query)")
        }
    }

    @Test func aMatchDeepInALongSectionIsShownInContext() throws {
        let filler = String(repeating: "some more words ", count: 5000)
        let site = try SearchedSite([page("a", "", [("Long", filler + "the needle lies here " + filler)])])
        let answers = try site.ask(["needle", "words"])
        let excerpt = try #require(answers[0].results.first).excerpt
        #expect(excerpt.hasPrefix("…") && excerpt.contains("words the needle lies here some") && excerpt.count < 170)
        #expect(answers.map(\.urls) == [["a#1"], ["a#1"]])
    }

    @Test func aSiteWithNoPagesFindsNothing() throws {
        #expect(try SearchedSite([]).ask(["word"])[0].results.isEmpty)
    }

    @Test func anyWordsOfASectionFindIt() throws {
        var random = SeededRandom(seed: 5)
        let letters = [
            "a", "Z", "7", "_", "é", "É", "ß", "я", "Σ", "認", "ド", "𠮷", "ｚ", "ﾄ", "\u{301}", "한", "-", "😀", "𐐀",
        ]
        let texts = (0..<150).map { number in
            (0..<40).map { _ in random.text(from: letters, upTo: 6) } + ["n\(number)x"]
        }
        let site = try SearchedSite(texts.enumerated().map { page("p\($0)", $1.joined(separator: " ")) })
        let queries = texts.prefix(60).map { "\(random.pick($0)) \(random.pick($0)) \($0[40])" }
        for (number, answer) in try site.ask(queries).enumerated() {
            #expect(answer.urls == ["p\(number)"], "\(queries[number])")
        }
    }

    @Test func aQueryLoadsLittleOfALargeIndex() throws {
        let pages = crowdedPages()
        #expect(indexFiles(of: pages, jobs: 2).values.map(\.count).reduce(0, +) > 1_500_000)
        let answers = try SearchedSite(pages).ask(["w", "common", "w1 w2 w3 w4 w5 w6 w7 w8 w9", "only777 w"])
        #expect(answers.allSatisfy { $0.bytes < 480_000 && !$0.results.isEmpty })
        #expect(answers[3].urls == ["p777"])
    }
}

@Suite struct IndexTests {
    @Test func theNumberOfJobsChangesNoByte() {
        let pages = crowdedPages()
        #expect(indexFiles(of: pages, jobs: 1) == indexFiles(of: pages, jobs: 4))
    }

    @Test func aChangeOfTextChangesTheVersionThatBrowsersCacheBy() {
        let indexes = ["one two", "two one"].map { indexFiles(of: [page("a", $0)], jobs: 1)["search/index.js"] }
        #expect(indexes[0] != indexes[1])
    }
}

/// Enough text for several batches, with more words under one letter than a query may load.
private func crowdedPages() -> [SearchPage] {
    var random = SeededRandom(seed: 6)
    return (0..<1000).map { number in
        page(
            "p\(number)",
            "common only\(number) " + (0..<150).map { _ in "w\(random.next() % 40_000)" }.joined(separator: " "))
    }
}
