import DocgenChecks
import DocgenLexing
import DocgenPlatform
import DocgenText

/// The modules that readers take for granted: those of the package and of a test target, and the parts of Foundation.
enum ImpliedImports {
    private static let testingWords: Set<String> = ["@Test", "@Suite", "#expect", "#require"]

    static func modules(for tokens: [CodeToken], in file: Path, api: PackageAPI) -> [String] {
        (modules(of: api, for: tokens, in: file) + libraries(for: tokens)).uniqued()
    }

    /// All of them, unless two have a type of the same name that the code uses, as an umbrella module with aliases does.
    private static func modules(of api: PackageAPI, for tokens: [CodeToken], in file: Path) -> [String] {
        let words = Set(tokens.map(\.name))
        let written = Set(tokens.indices.filter { tokens.text(at: $0 - 1) == "import" }.map { tokens[$0].name })
        let rank = { (module: PackageAPI.Module) in
            (
                written.contains(module.name) ? 0 : module.folder.map(file.isInside) == true ? 1 : 2,
                -module.ownTypeCount, module.name
            )
        }
        var taken: Set<String> = []
        return api.modules.sorted { rank($0) < rank($1) }.filter { module in
            let used = words.intersection(module.typeNames)
            guard taken.isDisjoint(with: used) else { return false }
            taken.formUnion(used)
            return true
        }.map(\.name).sorted()
    }

    private static func libraries(for tokens: [CodeToken]) -> [String] {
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
