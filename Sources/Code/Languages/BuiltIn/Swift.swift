import DocgenLexing
import DocgenSwiftCode
import DocgenText

extension Language {
    package static let swift = Language(
        name: "swift", title: "Swift", abilities: [.parses, .compiles, .runs, .joins, .answersVectors, .measuresLines],
        source: SourceRules(
            lexicalRules: .swift, declaredNames: SwiftText.declaredNames,
            ownsEntryPoint: { $0.contains("@main") && SwiftSource($0).hasMain }, onlyDeclares: SwiftText.onlyDeclares,
            declaresStart: { code in
                let source = SwiftSource(code)
                return source.hasMain || !SwiftTests(in: source).isEmpty
            }),
        errors: ErrorRules(
            filePrefix: "main/", endsWithInnermostFrame: true,
            undefinedNames: [
                .init(signs: ["cannot find ", "' in scope"], askedForBy: ["cannot find", "in scope"]),
                .init(signs: ["' ", "has no member "], askedForBy: ["no member"]),
                .init(signs: ["no such module '"], askedForBy: ["no such module"]),
            ],
            removingNoise: { Array($0.prefix { $0 != "Current stack trace:" }) },
            messages: { lines, _ in lines.map(SwiftText.message) }))
}

private enum SwiftText {
    static func declaredNames(in code: String) -> Names {
        let source = SwiftSource(code)
        var names = Names(free: Set(source.names(at: source.statements.flatMap(\.names))))
        for statement in source.statements {
            let members = statement.body?.statements.filter(\.isMember) ?? []
            let memberNames = members.flatMap(\.names)
            // An operator is used without its type, and an initializer by its type's name.
            names.free.formUnion(source.names(at: memberNames.filter { source.tokens[$0].kind == .symbol }))
            guard statement.kind == .extending else { continue }
            names.members.formUnion(source.names(at: memberNames))
            if members.contains(where: { $0.keyword == "init" }) {
                names.free.insert(source.tokens[statement.head + 1].name)
            }
        }
        return names
    }

    static func onlyDeclares(_ code: String) -> Bool {
        let source = SwiftSource(code)
        return source.isBalanced
            && source.statements.allSatisfy { ($0.kind.isDeclaration && $0.kind != .variable) || $0.kind == .directive }
    }

    /// A trap's message starts with its place.
    static func message(of line: String) -> String {
        guard let (place, message) = line.cut(at: ": "), place.contains(".swift:"), !place.contains(" ") else {
            return line
        }
        return message
    }
}
