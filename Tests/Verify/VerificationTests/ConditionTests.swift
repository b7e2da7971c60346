import DocgenTestSupport
import Testing

@Suite(.serialized) struct ConditionTests {
    @Test(arguments: [
        ("#if canImport(Nothing)\nnothing()\n\n#else\nprint(1)\n#endif", [2]),
        ("#if canImport(Foundation)\nprint(1)\n#elseif true\nprint(2)\n#else\nprint(3)\n#endif", [4, 6]),
        ("#if false\n#if true\nprint(1)\n#endif\n#endif\nprint(2)", [2, 3, 4]),
        ("#if (false ||\n  true) // why\nprint(1)\n#endif\n#if (true\n && false\n)\nprint(2) #endif", [8]),
        ("#if compiler(>=99)\n) never parsed (\n#endif\nprint(1)", [2]),
        ("let a = [1]\n#if false\n.nothing\n#else\n.count\n#endif\nprint(a)", [3]),
        ("print(\"\"\"\n#if false\n#endif\n\"\"\")\n/*\n#if false\n*/", []),
        ("// snippet.hide\n#if false\nlet a = 1\n#endif\n// snippet.show\n\n#if false\na\n#endif\nprint(1)", [2]),
    ])
    func theCompilerSaysWhichShownLinesAreLeftOut(code: String, lines: [Int]) throws {
        let result = try SampleSite(fence("swift", code)).verify()
        #expect(result.summary == "")
        #expect(result.verdicts.map(\.leftOutLines) == [lines])
        #expect(result.verdicts.map(\.level) == [.ran])
    }

    @Test func theSitesFlagsChooseTheBranch() throws {
        let page = fence("swift no_run", "#if FLAG\nprint(1)\n#else\nprint(2)\n#endif")
        let result = try SampleSite(settings: "  toolchains: {swift: {flags: [-DFLAG]}}", page).verify()
        #expect(result.verdicts.map(\.leftOutLines) == [[4]])
    }

    @Test func anExampleThatIsLeftOutAltogetherIsOnlyParsedEvenFromTheCache() throws {
        let standIn = """
            // snippet.hide
            #if canImport(Nothing)
            // snippet.show
            func shout(_ s: String) -> String { "wrong" }
            // snippet.hide
            #else
            func shout(_ s: String) -> String { String(s.map { $0.isASCII ? Character($0.uppercased()) : $0 }) }
            #endif
            """
        let foreign = "import Foundation\n// For iOS.\n#if os(iOS)\nnothing()\n#endif"
        let site = try SampleSite(fence("swift \(shouting)", standIn) + fence("swift", foreign))
        for isCached in [false, true] {
            let result = try site.verify()
            #expect(result.verdicts.map(\.isCached) == [isCached, isCached])
            #expect(result.verdicts.map(\.level) == [.syntax, .syntax])
            #expect(result.verdicts.allSatisfy { $0.vectorResults == nil })
            #expect(result.diagnostics.map(\.severity) == [.warning, .warning])
        }
    }
}
