import DocgenLexing

/// The tests that some Swift declares, which only a test runner would call.
package struct SwiftTests: Sendable {
    /// A method of an `XCTestCase`.
    package struct Method: Sendable {
        package let className: String
        package let name: String
        package let isAsync: Bool
    }

    /// Whether a function has Swift Testing's attribute `@Test`.
    package let hasTestFunctions: Bool
    package let methods: [Method]

    package var isEmpty: Bool { !hasTestFunctions && methods.isEmpty }

    package init(in source: SwiftSource) {
        hasTestFunctions = source.statements.withNested.contains { $0.attributes.contains { $0.name == "Test" } }
        var classes: Set = ["XCTestCase"]
        var methods: [Method] = []
        for type in source.statements where type.keyword == "class" || type.kind == .extending {
            let words = source.tokens[type.header].map(\.name)
            guard words.count > 1 else { continue }
            if type.kind == .type, words.dropFirst(2).contains(where: classes.contains) { classes.insert(words[1]) }
            guard classes.contains(words[1]), words[1] != "XCTestCase" else { continue }
            for member in type.body?.statements ?? [] where member.keyword == "func" && member.parameters.isEmpty {
                guard let name = source.names(at: member.names).first, name.hasPrefix("test"),
                    !member.modifiers.contains(where: ["private", "static", "class"].contains)
                else { continue }
                methods.append(
                    Method(className: words[1], name: name, isAsync: source.first("async", in: member.header) != nil))
            }
        }
        self.methods = methods
    }
}
