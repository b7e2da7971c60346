import DocgenTestSupport
import DocgenText
import DocgenVerification
import Testing

/// Each statement of these programs prints its own line, so their output says which lines ran.
@Suite(.serialized) struct GeneratedLineTests {
    /// `N` is the number of the line, `C` a condition, and `…` a block of more statements.
    private struct Grammar {
        let opening: String
        let statements: [String]
        let closing: String
    }

    private static let grammars = [
        "swift": Grammar(
            opening: """
                @discardableResult func at(_ line: Int) -> Int { print(line); return line }
                func risk(_ line: Int) throws { if at(line) % 3 == 0 { throw CancellationError() } }
                func work<T>(_ value: T) async throws -> T {
                """,
            statements: [
                "at(N)", "try risk(N)", "var vN = (at(N), value); vN.0 += 1", "if at(N) C {\n…\n}",
                "if at(N) C {\n…\n} else if at(N) C {\n…\n} else {\n…\n}", "for _ in 0..<at(N) % 2 {\n…\n}",
                "guard at(N) C else {\nreturn (at(N), value).1\n}", "do {\n…\n} catch {\n…\n}",
                "do {\ndefer {\nif at(N) C {\nat(N)\n}\n}\n…\n}", "switch at(N) % 3 {\ncase 0:\n…\ndefault:\n…\n}",
                "[at(N)].filter { $0 C }.forEach { _ in\nat(N)\n}", "_ = await Task { at(N) }.value",
                "while at(N) C {\n…\nbreak\n}", "if at(N) C {\nthrow (at(N), CancellationError()).1\n}",
            ], closing: "return (at(N), value).1\n}\n_ = try? await work(\"text\")"),
        "js": Grammar(
            opening: """
                const at = (line) => (console.log(line), line)
                const risk = (line) => { if (at(line) % 3 == 0) throw new Error() }
                async function work() {
                """,
            statements: [
                "at(N);", "risk(N);", "if (at(N) C) {\n…\n} else {\n…\n}", "if (at(N) C)\nreturn at(N);",
                "try {\n…\n} catch {\n…\n} finally {\nat(N);\n}", "await at(N);",
                "for (const _ of Array(at(N) % 2)) {\n…\n}",
            ], closing: "}\nawait work().catch(() => {})"),
        "sh": Grammar(
            opening: "exec 3>&1\nat() { echo $1 >&3; }\nodd() { at $1; (( $1 % 2 )); }\nwork() {",
            statements: [
                "at N", "if odd N; then\n…\nelse\n…\nfi", "odd N || return 0", "x=$(\n  true\n  at N\n  true\n)",
                "(\n…\n)", "at N | while read -r _; do\n…\ndone", "eval 'true\nat N'",
            ], closing: "}\nwork"),
    ]

    @Test(arguments: BatchingTests.seeds, ["swift", "js", "sh"])
    func noLineIsSaidToRunUnlessItDid(seed: UInt64, language: String) throws {
        let grammar = try #require(Self.grammars[language])
        var random = SeededRandom(seed: seed)
        let programs = (0..<6).map { _ in Self.program(of: grammar, &random) }
        let result = try SampleSite(languages: language, programs.map { fence(language, $0) }.joined()).verify()
        #expect(result.ids == [], "\(result.summary)")
        for (verdict, program) in zip(result.verdicts, programs) {
            let printed = Set(verdict.stdout.lines.compactMap { Int($0) })
            let lines = try #require(verdict.linesRun).lines.filter { line in
                ["(\(line.shownNumber))", " \(line.shownNumber)"].contains(
                    where: program.lines[line.shownNumber - 1].contains)
                    && line.shownNumber > 4
            }
            let wrong = lines.filter { $0.didRun != printed.contains($0.shownNumber) }
            #expect(wrong.isEmpty && !lines.isEmpty, "\(wrong) in\n\(program)")
        }
    }

    private static func program(of grammar: Grammar, _ random: inout SeededRandom) -> String {
        func block(depth: Int) -> [String] {
            (0..<(depth == 0 ? 6 : 2)).flatMap { _ in
                let statement = random.pick(
                    depth < 2 ? grammar.statements : grammar.statements.filter { !$0.contains("…") })
                return statement.lines.flatMap { line in
                    line == "…"
                        ? block(depth: depth + 1)
                        : [
                            line.replacing(" C ", with: random.pick([" % 2 == 0 ", " % 5 != 0 "])).replacing(
                                " C)", with: " % 2)")
                        ]
                }
            }
        }
        let body = block(depth: 0) + grammar.closing.lines
        let start = grammar.opening.lines.count + 1
        let numbered = zip(start..., body).map { number, line in
            line.replacing("(N)", with: "(\(number))").replacing(" N", with: " \(number)").replacing(
                "vN", with: "v\(number)")
        }
        return ([grammar.opening] + numbered).joined(separator: "\n")
    }
}
