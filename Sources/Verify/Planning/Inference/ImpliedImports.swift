import DocgenLexing
import DocgenPlatform

/// The modules that readers take for granted: those of a test target, and the parts of Foundation.
enum ImpliedImports {
    private static let testingWords: Set<String> = ["@Test", "@Suite", "#expect", "#require"]

    static func modules(for tokens: [CodeToken]) -> [String] {
        let modules = tokens.indices.compactMap { index -> String? in
            let word = tokens[index].text
            guard tokens[index].kind == .word, !tokens.isMember(at: index) else { return nil }
            if testingWords.contains(tokens.text(at: index - 1) + word) { return "Testing" }
            if ["XCTAssert", "XCTestCase", "XCTFail", "XCTUnwrap"].contains(where: word.hasPrefix) { return "XCTest" }
            return AppleFrameworks.partsOfFoundation.first { $0.value.contains(where: word.hasPrefix) }?.key
        }
        return Set(modules).sorted()
    }
}
