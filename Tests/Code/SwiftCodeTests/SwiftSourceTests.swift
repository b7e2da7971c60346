import DocgenLexing
import DocgenSwiftCode
import DocgenTestSupport
import DocgenText
import Testing

@Suite struct SwiftSourceTests {
    @Test func aDeclarationHasItsAttributesModifiersAndParameters() throws {
        let source = SwiftSource(
            "@inline(never)\n@MainActor public nonisolated(unsafe) func `go`(to a: Int, b: Int) {}")
        let statement = try #require(source.statements.first)
        #expect(statement.kind == .function && source.names(at: statement.names) == ["go"])
        #expect(statement.attributes.map(\.name) == ["inline", "MainActor"])
        #expect(statement.modifiers == ["public", "nonisolated"])
        #expect(source.names(at: statement.parameters.map(\.label)) == ["to", "b"])
    }

    @Test func codeThatDoesNotBalanceStillShowsWhatItImportsAndDeclares() {
        let source = SwiftSource("@testable import Kit\nimport func Other.f\n@main struct App {\n  func f( {")
        #expect(!source.isBalanced && source.importedModules == ["Kit", "Other"] && source.hasMain)
    }

    @Test func absurdNestingIsNotRead() {
        let source = SwiftSource(String(repeating: "f {", count: 5000) + String(repeating: "}", count: 5000))
        #expect(!source.isBalanced && source.statements.isEmpty)
    }

    @Test func inAnyTextEachTokenButASemicolonIsInOneStatementOfTheTopLevel() {
        var random = SeededRandom(seed: 1)
        let pieces =
            "let var func class case if else for in get switch return private init a ( ) { } [ ] < > : , ; . = @ # ` \" \\("
            .components(" ").flatMap { [$0, $0 + " "] } + ["\n", "\n", "{ }", "(set)", "#if ", "#endif", "#/"]
        for _ in 0..<10_000 {
            let text = random.text(from: pieces, upTo: 12)
            let source = SwiftSource(text)
            let isKept = { source.tokens[$0].text != ";" }
            #expect(
                source.statements.flatMap(\.tokens).filter(isKept) == source.tokens.indices.filter(isKept), "\(text)")
            #expect((SwiftFlow(source) != nil) == source.isBalanced)
        }
    }
}
