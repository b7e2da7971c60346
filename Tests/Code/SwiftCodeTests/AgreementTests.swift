import DocgenPlatform
import DocgenSwiftCode
import DocgenTestSupport
import DocgenText
import Testing

/// docgen must find the same statements, closures and declared names as the toolchain's own parser.
@Suite(.enabled(if: SwiftParserOracle.toolchain != nil, "this toolchain has no SwiftParser library"))
struct AgreementTests {
    /// Returns how many of the texts parse. The others are not compared.
    private func compare(_ texts: [String]) throws -> Int {
        let valid = zip(texts, try SwiftParserOracle.facts(of: texts)).compactMap { text, facts in
            facts.map { (text: text, facts: $0) }
        }
        let reports = valid.parallelMap(jobs: ProcessInfo.processInfo.activeProcessorCount) { text, expected in
            let source = SwiftSource(text)
            return source.facts.symmetricDifference(expected).sorted().prefix(3).map { fact in
                let places = fact.components(" ").compactMap { Int($0) }
                let code = String(bytes: source.bytes[places[0]..<places[1]])
                return "\(expected.contains(fact) ? "missed" : "made up") \(fact): \(code)"
            }
        }
        for (program, differences) in zip(valid, reports) { #expect(differences == [], "\(program.text.prefix(2000))") }
        return valid.count
    }

    private func texts(in folder: Path, withExtension suffix: String) throws -> [String] {
        try Files.names(in: folder).map { folder / $0 }.flatMap { path -> [String] in
            if Files.status(of: path)?.kind == .folder { return try texts(in: path, withExtension: suffix) }
            return path.fileExtension == suffix ? [String(bytes: try Files.read(path))] : []
        }
    }

    @Test func onHardCases() throws {
        let cases = [
            "#if A\n.a\n#elseif (B &&\n  C)\n.b\n#else\nf()\n#endif\n#warning(\"a\")\ng()",
            "let a = b\n#if C\n.d()\n#else\n.e\n#endif\n.f\ng()",
            "switch a {\n#if B\ncase 1: f()\n#endif\ncase 2: if case 3 = a { f() } case 4: f { } default: .b }",
            "f()\n#expect(a)\nlet b: Set<\n  C\n>\nfor (var d, e) in g {}", "func f() {}\n{ g() }()",
            "prefix\n@available(*, deprecated)\nfunc f() {\n  return\n  if a { 1 } else { 2 }\n}",
            "typealias A = Int\n{ g() }()",
            "repeat {} while a.contains { $0 }\nwhile b {}", "let a = b<c, d = e>f\nprint(a<b)\nprint(c>d)",
            "let a: Dictionary<A, Set<B>>, c: Int",
            "func f() {\n  return\n  g()\n}\nfunc g() {\n  return\n  let a = 1\n}",
            "precedencegroup Power {\n  higherThan: Other\n}\ninfix operator **: Power\nprefix operator +++\nf()",
            "@freestanding(expression)\nmacro m<T>(_ a: T) -> T =\n  #externalMacro(module: \"A\", type: \"B\")",
            "open(file)\nlet `let` = actor\nactor.start { }\n@Test func `it has spaces`() {}",
            "let a = \"\"\"\n  \\(b.map { c in\n    c\n  })\n  \"\"\"\nlet d = #/\n  \" {\n/#\nf()",
            "func f<each T>(@Builder _ a: repeat each T, for b: Int) {}",
            "struct A {\n  var b: Int {\n    @storageRestrictions(initializes: c)\n    init(d) { c = d }\n    get { c }\n  }\n}",
            "f { @MainActor [weak self] a async throws in g() }\nf { for a in b {} }\nf { a.in }",
            "if case let (a as [B], C.d(e)) = f, case .g(h) = i {}", "a = switch b { case let c: c }\nlet d = { 1 }()",
        ]
        #expect(try compare(cases) == cases.count)
    }

    @Test func onGeneratedPrograms() throws {
        var generator = ProgramGenerator(random: SeededRandom(seed: 1))
        #expect(try compare((0..<600).map { _ in generator.program() }) > 300)
    }

    @Test func onDocgensOwnSource() throws {
        let files = try texts(in: Path.repository / "Sources", withExtension: "swift")
        #expect(try compare(files) > 100)
    }

    @Test func onTheExamplesOfTheGuideAndTheManual() throws {
        let pages = try ["content", "docs"].flatMap { try texts(in: Path.repository / $0, withExtension: "md") }
        let examples = pages.flatMap { $0.replacing("```swift", with: "\0").components("\0").dropFirst() }
        #expect(try compare(examples.compactMap { $0.cut(at: "\n")?.after.cut(at: "```")?.before }) > 10)
    }
}
