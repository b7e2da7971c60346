import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenPatterns
import DocgenPlatform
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

    @Test func aSecretThatAMessageCutsShortIsMasked() throws {
        let line = Excerpt.of(String(repeating: "x", count: 490) + "zzsecret-0123456789")
        #expect(try secrets(["A": "zzsecret-0123456789"]).masking(line).hasSuffix("x$A…"))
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
