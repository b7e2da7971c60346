import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Testing

/// `make site` runs the guide's examples. This makes sure that they are held to a pair that a provider has published.
struct GuideTests {
    private func text(of name: String) throws -> String {
        String(bytes: try Files.read(Path.repository / "content" / name))
    }

    @Test func theSwiftChallengeIsCheckedAgainstOktasPair() throws {
        let names = ["challenge.md", "_vectors/s256.yml"]
        let files = try Dictionary(uniqueKeysWithValues: names.map { ("content/" + $0, try text(of: $0)) })
        let site = try Rendered(settings: "examples: {languages: [swift]}\n", Rendered.bare + files)
        #expect(site["challenge.html"].values(of: "data-level").contains("vectors"))
        #expect(site["challenge.html"].parts(between: "<details", and: "</details>").contains { $0.contains("Okta") })
    }
}
