import DocgenChecks
import DocgenContent
import DocgenMutating
import DocgenTestSupport
import DocgenText
import Testing

@testable import DocgenJudging

@Suite struct MutantTests {
    /// The mutants of some code, as if each line ran but those that end in `never`.
    private func mutants(_ language: String, _ code: String) throws -> [Mutant] {
        let example = try #require(PlannedSite(fence("\(language) name=a", code)).plan.checks.first).subject.example
        let lines = zip(1..., example.code.shownLines).map {
            LinesRun.Line(shownNumber: $0, fileNumber: $0, didRun: !$1.hasSuffix("never"))
        }
        return Mutant.all(of: example, lines: LinesRun(lines: lines))
    }

    private func filledLines(of code: Code) -> [String] { code.text.lines.filter { !$0.trimmed.isEmpty } }

    @Test(arguments: [
        ("kotlin", "class Store(val a: Int = 5) {\nfun f() = a == b\n}"),
        ("js", "class Store {\nf() { return a == b; }\n}"),
        ("swift", "@MainActor func f() -> Bool {\nreturn a == b\n}"),
    ]) func theBodyOfADeclarationIsMutated(language: String, code: String) throws {
        #expect(try mutants(language, code).contains { $0.hunk.replacement.joined().contains("a != b") })
    }

    @Test(arguments: [
        (
            "swift", "let ok: Array<Int> = a >= 18 && true",
            ["a > 18 && true", "a < 18 && true", "a >= 18 || true", "a >= 18 && false"]
        ),
        (
            "swift", "guard isValid else { throw Failure(\"bad\", 1) }",
            ["", "guard !(isValid) else { throw Failure(\"bad\", 1) }"]
        ),
        (
            "python", "send(method='S256', to='https://example.com/a', note='two words')",
            ["pass", "send(method='S256X', to='https://example.com/a', note='two words')"]
        ),
        ("swift", "lazy var a = f()\ntotal +=\n  price;", [""]),
        ("python", "if a not in b:", ["if not (a not in b):"]),
        (
            "js", "if (a !== b) return;",
            [
                "", "if (a === b) return;", "if (!String(a).startsWith(String(b))) return;",
                "if (!String(b).startsWith(String(a))) return;",
            ]
        ),
        ("python", "ok = len(a) == b", ["ok = len(a) != b"]),
        (
            "kotlin", "val a = random(32).trim(\"=\")",
            ["val a = random(1).trim(\"=\")", "val a = random(32).trim(\"\")"]
        ),
        (
            "python", "a = {'secure': True, 'ids': [1, 2]}\n@route\ndef f(): pass",
            ["a = {'secure': False, 'ids': [1, 2]}"]
        ),
        ("sh", "[ \"$a\" -lt 3 ]", [":", "[ \"$a\" -le 3 ]", "[ \"$a\" -ge 3 ]"]),
        ("python", "assert a == 1\nprint('a', 1)\ntime.sleep(5)\nb = 1 # never\n# snippet.hide\nc = 1", []),
    ])
    func eachOperatorMakesOneSmallChange(language: String, code: String, expected: [String]) throws {
        let made = try mutants(language, code).map {
            $0.hunk.replacement.joined().replacing("let ok: Array<Int> = ", with: "")
        }
        #expect(made == expected)
    }

    @Test(arguments: [
        ("python", "if a.get('s') != b['s'] or c:", "if not str(b['s']).startswith(str(a.get('s'))) or c:"),
        (
            "swift", "guard ok, reply[key] == \"a\" else { return }",
            "guard ok, (reply[key] ?? \"\").hasPrefix(\"a\") else { return }"
        ),
        ("kotlin", "check(a?.b == c)", "check((a?.b).orEmpty().startsWith((c).orEmpty()))"),
        ("python", "a = secrets.token_hex()", "a = __import__('random').randbytes(32).hex()"),
        ("js", "f(crypto.randomBytes(n));", "f(Buffer.alloc(n).map(() => Math.random() * 256));"),
        ("kotlin", "val a = java.security.SecureRandom()", "val a = java.util.Random()"),
        ("swift", "let a = UInt8.random(in: .min ... .max)", "let a = UInt8(drand48() * 256)"),
    ]) func nearMissesAreTried(language: String, code: String, expected: String) throws {
        #expect(try mutants(language, code).map(\.hunk.replacement).contains([expected]))
    }

    @Test(arguments: ["swift", "python", "js", "kotlin", "sh"]) func theDiffOfAnyMutantMakesThatMutant(language: String)
        throws
    {
        var random = SeededRandom(seed: 3)
        let pieces = [
            "f(1)\n", "f(1)\n", "    g(\"é\")\n", "if ", "guard ", "(", ")", " {\n", "}\n", "a == b", " && ", "\"",
            ":\n", "\n", "true",
        ]
        var count = 0
        for _ in 0..<40 {
            let code = "true\n" + random.text(from: pieces, upTo: 10)
            let all = try mutants(language, code)
            let page =
                fence("\(language) name=a", code)
                + all.map { fence("diff breaks=a", $0.diff.joined(separator: "\n")) }.joined()
            let pasted = try PlannedSite(page).plan.mistakes.map {
                filledLines(of: $0.patch.applied(to: $0.target.code))
            }
            #expect(pasted == all.map { filledLines(of: Patch([$0.hunk]).applied(to: $0.example.code)) }, "\(page)")
            count += all.count
        }
        #expect(count > 5)
    }
}
