import DocgenChecks
import DocgenPatterns
import DocgenPlatform
import DocgenSettings
import DocgenTestSupport
import DocgenText
import Testing

@Suite struct SecretMaskingTests {
    private func secrets(_ environment: [String: String]) throws -> Secrets {
        let site = try TemporarySite(settings: "examples: {env: [A, B]}")
        return Secrets(of: try Settings(loadingFrom: site.root), in: environment)
    }

    @Test func noSpellingOfASecretSurvives() throws {
        var random = SeededRandom(seed: 1)
        for _ in 0..<200 {
            let value =
                "zq" + random.text(from: ["a", "B", "7", "/", "+", "\"", "\\", " ", "&", "é"], upTo: 20) + "secret"
            let secrets = try secrets(["A": value])
            let before = random.text(from: ["x", ":", "zq"], upTo: 5)
            for spelling in [value, value.asJSONString, value.asURLComponent, value.debugDescription] {
                let masked = secrets.masking(before + spelling + ".")
                #expect(masked.contains("$A") && !masked.contains("secret"), "\(masked)")
            }
            let header = Data((before + value).utf8).base64EncodedString()
            #expect(secrets.masking(header, with: "").count <= (before.count + 2) / 3 * 4 + 4, "\(value)")
        }
    }

    @Test(arguments: [
        #"it's \u00e4\ud83d\udd11"#, "it&#x27;s ä🔑", "it&#039;s&#32;ä🔑", #"it'\''s ä🔑"#, #"it\'s \xc3\xa4🔑"#,
        "it%27s+%C3%A4%F0%9F%94%91",
    ])
    func eachCharacterMayBeEscapedInItsOwnWay(spelling: String) throws {
        #expect(try secrets(["A": "1 it's ä🔑"]).masking("<1 \(spelling)>") == "<$A>")
    }

    @Test func aKeyThatIsCutOrWrappedIsMasked() throws {
        let key = "sk_live_0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
        let secrets = try secrets([
            "A": #"{"type": "key", "value": "\#(key)"}"#, "B": key.reversed().map(String.init).joined(),
        ])
        #expect(secrets.masking("'\(key.prefix(20))...\(key.suffix(15))' is a key") == "'$A...$A' is a key")
        let wrapped = Data(String(key.reversed()).utf8).base64EncodedString(options: .lineLength76Characters)
        #expect(secrets.masking(wrapped).lines.map { $0.prefix(2) } == ["$B", "$B"])
    }

    @Test func aPasswordThatIsAlsoTheSchemeIsAnOrdinaryWord() throws {
        #expect(
            try secrets(["A": "postgres://postgres:postgres@localhost:5432/app"]).masking("postgresql") == "postgresql")
    }

    @Test func eachLineOfAKeyAndThePasswordOfAURLAreMasked() throws {
        let secrets = try secrets(["A": "first line\nsecond line\n", "B": "postgres://me:zzsecret@localhost/db"])
        #expect(secrets.masking("+ second line") == "+ $A" && secrets.masking("first line\nsecond line") == "$A")
        #expect(secrets.masking("postgres at localhost refused zzsecret") == "postgres at localhost refused $B")
    }

    @Test func secretsThatOverlapAreMaskedTogether() throws {
        #expect(try secrets(["A": "01234567", "B": "456789ab"]).masking("<0123456789ab>") == "<$A>")
    }
}
