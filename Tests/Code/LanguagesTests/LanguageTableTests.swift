import DocgenLanguages
import DocgenTestSupport
import DocgenText
import Testing

@Suite struct LanguageTableTests {
    @Test func aTraceNamesOnlyTheProgramsOwnLines() {
        let program = Program(steps: [["a"], ["b", "c"]], in: .python, separator: "mark")
        let trace = """
              File "docgen_main.py", line 9, in <module>
                exec(code)
              File "main.py", line 5, in <module>
                c
              File "/usr/lib/unittest/main.py", line 1, in run
            ValueError: no
            """
        let lines = Language.python.errors.read(trace, from: program, fileName: "main.py")
        #expect(lines.map(\.mention?.position) == [CodePosition(step: 1, line: 1), nil, nil, nil])
        #expect(lines.compactMap(\.message) == ["ValueError: no"])
    }

    @Test(arguments: Language.builtIn.map(\.name)) func joiningAnyTextKeepsEachLineOnceWithItsOrigin(name: String)
        throws
    {
        let language = try #require(Language.builtIn(named: name))
        var random = SeededRandom(seed: 2)
        let pieces = [
            "from __future__ import a", "import a", "import { a } from 'b'", "'", "\"\"\"", "(", ")", "{", "}", "\n",
            "\n",
            "\\", "@", "#", "func ", "fun ", "def ", "typealias ", "a", " = ",
        ]
        for _ in 0..<2000 {
            let steps = (0..<3).map { _ in random.text(from: pieces, upTo: 8).lines }
            let code = steps[0].joined(separator: "\n")
            _ = (language.source.declaredNames(code), language.source.onlyDeclares(code))
            let positions = Program(steps: steps, in: language).lines.compactMap(\.origin.position)
            let lost = steps.enumerated().flatMap { step, lines in
                lines.indices.filter { !positions.contains(CodePosition(step: step, line: $0)) }.map { lines[$0] }
            }
            #expect(Set(positions).count == positions.count && lost.allSatisfy { $0.hasPrefix("import ") }, "\(steps)")
        }
    }
}
