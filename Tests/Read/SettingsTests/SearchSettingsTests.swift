import DocgenDiagnostics
import DocgenSettings
import DocgenTestSupport
import Testing

@Suite struct SearchSettingsTests {
    @Test func synonymsAreGroupsOfWordsAndPhrases() throws {
        let site = try read(settings: "search:\n  synonyms:\n    - [log out, sign-out]\n    - [C#, 2.0, no]", page: "")
        #expect(site.settings.search.synonyms == [["log out", "sign-out"], ["C#", "2.0", "no"]])
    }

    @Test(arguments: [
        ("synonyms: logout", 3, "'synonyms' must be a list of groups"),
        ("synonyms:\n    - [a, b]\n    - logout, signout", 5, "a list of two or more"),
        ("synonyms:\n    - [alone]", 4, "a list of two or more"),
        ("synonyms:\n    - - a\n      - [b]", 5, "must be a list of text"),
        ("synonyms:\n    - - a\n      - '=>'", 5, "the synonym '=>' has no letter or digit"),
        ("synonym: []", 3, "did you mean 'synonyms'?"),
    ])
    func aFaultIsAnErrorAtItsLine(text: String, line: Int, message: String) throws {
        let folder = try TemporarySite(settings: nil, ["docgen.yml": "title: T\nsearch:\n  \(text)\n"])
        let error = try #require(throws: Problems.self) { try Settings(loadingFrom: folder.root) }
        let summary = error.all.summary
        #expect(summary.hasPrefix("\(line): error: ") && summary.contains(message), "\(summary)")
    }
}
