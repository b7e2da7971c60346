import DocgenSearch
import DocgenTestSupport
import DocgenText
import Testing

/// Queries that do not use the page's own words.
@Suite(.enabled(if: SearchedSite.node != nil, "the query script needs Node"))
struct MeaningTests {
    @Test func eachFormOfAWordFindsTheOthersAfterItself() throws {
        let families = [
            "store stores stored storing", "use uses used using", "log logs logged logging", "apply applies applied",
            "verify verified verification", "validate validating validation", "rotate rotated rotation",
            "authorize authorization", "access accesses", "expire expiration", "deploy deployment", "note notes",
            "apple",
            "not",
        ].map { $0.components(" ") }
        let words = families.flatMap { $0 }
        let answers = try SearchedSite(words.map { page($0, $0) }).ask(words)
        for (word, answer) in zip(words, answers) {
            let family = try #require(families.first { $0.contains(word) })
            #expect(answer.urls.first == word)
            #expect(Set(answer.urls) == Set(family + words.filter { $0.hasPrefix(word) }), "\(word)")
        }
    }

    @Test func anyOneTypoIsForgiven() throws {
        var random = SeededRandom(seed: 7)
        let letters = Array("abcdefghijklmnopqrstuvwxyzя")
        let words = (0..<60).map { number in (0..<6 + number % 9).map { _ in random.pick(letters) } }
        let typos = words.enumerated().map { number, word in
            var typo = word
            let place = Int(random.next() % UInt64(word.count - 1))
            switch number % 4 {
            case 0: typo.swapAt(place, place + 1)
            case 1: typo.remove(at: place)
            case 2: typo.insert(random.pick(letters), at: place)
            default: typo[place] = random.pick(letters)
            }
            return String(typo)
        }
        let answers = try SearchedSite(words.map { page(String($0), String($0)) }).ask(typos)
        #expect(answers.map(\.urls) == words.map { [String($0)] })
    }

    @Test func aWordOfTheSiteIsTakenForATypoOnlyIfNothingElseIsFound() throws {
        let site = try SearchedSite([page("a", "Start Node."), page("b", "Code injection."), page("c", "Refresh it.")])
        let answers = try site.ask(["node", "node injection", "refershing", "rfeersh", "refreshnig"])
        #expect(answers.map(\.urls) == [["a"], ["b"], ["c"], [], ["c"]])
        #expect(answers[2].results.first?.markedWords == ["Refresh"])
    }

    @Test func aQuestionNeedsNeitherItsSmallWordsNorEveryOther() throws {
        let site = try SearchedSite([page("a", "Store tokens here."), page("b", "How do I start?")])
        let answers = try site.ask(["how do I store tokens?", "how do I", "where to store tokens safely"])
        #expect(answers.map(\.urls) == [["a"], ["b"], ["a"]])
        #expect(answers.map { $0.results.first?.missing } == [0, 0, 1])
    }

    @Test func aWordMayBeSplitOrJoined() throws {
        let site = try SearchedSite([
            page("split", "Then sign out."), page("joined", "Call signout."), page("apart", "Out of the sign."),
        ])
        let answers = try site.ask(["signout", "sign-out", "sign out"])
        #expect(answers[0].urls == ["joined", "split"])
        #expect(answers[0].results.last?.markedWords == ["sign out"])
        #expect(answers.dropFirst().allSatisfy { $0.urls == ["split", "joined", "apart"] })
    }

    @Test func synonymsFindEachOtherInAnyFormAfterTheWordItself() throws {
        let pages = [page("sign", "Signing out ends it."), page("log", "The logout ends it."), page("other", "A log.")]
        let site = try SearchedSite(pages, synonyms: [["log out", "sign out", "\"quit\"\\"]])
        let answers = try site.ask(["logout", "logging out", "signout ends", "quit"])
        #expect(answers.map { Set($0.urls) } == Array(repeating: ["log", "sign"], count: 4))
        #expect(answers[0].urls.first == "log" && answers[2].urls.first == "sign")
    }

    @Test func aSymbolIsPartOfAName() throws {
        let site = try SearchedSite([
            page("c", "Plain C, on the net."), page("sharp", "In C#, with ASP.NET."), page("plus", "Use C++17 or C++."),
        ])
        let answers = try site.ask(["C#", "c++", ".net", "F#", "how to use C++?"])
        #expect(answers.map(\.urls) == [["sharp"], ["plus"], ["sharp", "c"], [], ["plus"]])
        #expect(answers.prefix(3).map { $0.results.first?.markedWords } == [["C#"], ["C++", "C++"], [".NET"]])
    }

    @Test func proseComesBeforeCodeButForAWholeMessage() throws {
        var listing = page("code", "An example.")
        listing.code.append("nonce(nonce, nonce, nonce, nonce) fails: code was already used")
        let site = try SearchedSite([listing, page("prose", "Nonces were used already, as was the code.")])
        let answers = try site.ask(["nonce", "code was already used"])
        #expect(answers.map(\.urls) == [["prose", "code"], ["code", "prose"]])
        #expect(answers[1].results.first?.excerpt.contains("code was already used") == true)
    }
}
