import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenLexing
import DocgenSwiftCode
import DocgenText

// What the code of a listing says about the package.

extension PackageAPI {
    func isRestated(byAllOf source: SwiftSource) -> Bool {
        let statements = source.statements.filter { $0.kind != .importing }
        return !statements.isEmpty && statements.allSatisfy { isRestated(by: $0, in: source) }
    }

    /// Whether a declaration is a copy of the package's, and no namesake of the reader's own.
    func isRestated(by statement: SwiftStatement, in source: SwiftSource) -> Bool {
        guard let path = path(of: statement, in: source) else { return false }
        let members = statement.body?.statements.filter { $0.isMember && $0.kind.isDeclaration } ?? []
        let isKnown = { (member: SwiftStatement) in
            self.path(of: member, in: source).map { declarations.contains(path + "." + $0) } == true
        }
        let hasOnlyKnownMembers = !members.isEmpty && members.allSatisfy(isKnown)
        guard statement.kind == .extending else {
            return declarations.contains(path) && (statement.isMarkedPublic || hasOnlyKnownMembers)
        }
        return hasOnlyKnownMembers && (statement.isMarkedPublic || members.allSatisfy(\.isMarkedPublic))
    }

    private func path(of statement: SwiftStatement, in source: SwiftSource) -> String? {
        guard statement.kind.isDeclaration, statement.kind != .importing else { return nil }
        if statement.kind == .extending {
            return source.tokens[statement.header].dropFirst().prefix { ![":", "where", "<"].contains($0.text) }.map(
                \.name
            ).joined()
        }
        let name = source.names(at: statement.names).first ?? statement.keyword
        guard statement.kind == .function else { return name }
        let labels = statement.parameters.map {
            statement.keyword == "subscript" && $0.label == $0.name ? "_" : source.tokens[$0.label].name
        }
        return name + "(" + labels.map { $0 + ":" }.joined() + ")"
    }

    /// An error for each `.product(name:package:)` that names this package, but none of its products.
    func unknownProducts(in source: SwiftSource, of example: Example) -> [Diagnostic] {
        let tokens = source.tokens
        return tokens.indices.compactMap { index in
            guard tokens[index].text == "product", tokens.isMember(at: index), tokens.text(at: index + 1) == "(" else {
                return nil
            }
            let argument = { (label: String) in
                (index + 1..<tokens.closer(of: index + 1)).first { tokens[$0].text == label }.flatMap {
                    tokens.plainString(at: $0 + 2, in: source.bytes)
                }
            }
            guard let name = argument("name"), let package = argument("package"),
                packageNames.contains(package.lowercased()), !products.contains(name)
            else { return nil }
            return .error(
                .unknownProduct, "the package '\(package)' has no product '\(name)'",
                at: example.code.lines[source.line(ofToken: index)].location,
                hint: products.isEmpty
                    ? "its Package.swift declares none" : "its products are " + products.joined(separator: ", "))
        }
    }

    /// The type that a name is named after: `logger` and `requestLogger` after `Logger`, and `request` after `HTTPRequest`.
    /// Nil if several fit equally well.
    func type(behind name: String) -> String? {
        guard name.first?.isLowercase == true else { return nil }
        // An `array` is most likely an `Array`.
        let isOfLibrary = SwiftVocabulary.pureNames.union(SwiftVocabulary.pureFoundationNames).contains(
            name.withCapital)
        let tests: [(String) -> Bool] = [
            { $0.lowercased() == name.lowercased() }, { name.hasSuffix($0) },
            { $0.hasSuffix(name.withCapital) && !isOfLibrary },
        ]
        for fits in tests {
            let types = plainTypes.filter {
                fits(String(bytes: $0.utf8.reversed().prefix(while: \.isWordPart).reversed()))
            }
            let outer = types.filter { !$0.contains(".") }
            if !types.isEmpty { return outer.count == 1 ? outer[0] : types.count == 1 ? types[0] : nil }
        }
        return nil
    }
}
