import DocgenChecks
import DocgenLexing
import DocgenPlatform
import DocgenSwiftCode
import DocgenText

/// A listing that is not meant to run as it stands.
enum Fragment: Equatable {
    case incomplete(reason: String)
    /// It can only be parsed, between these two texts.
    case parsed(reason: String, opening: String = "", closing: String = "")
    /// It shows declarations without their bodies.
    case signatures
    /// It repeats declarations of the package, which may need what the package keeps to itself.
    case restatement
    /// It compiles inside a type of this kind.
    case members(of: String)

    private static let manifestCalls: Set<String> = [
        "package", "target", "executableTarget", "testTarget", "binaryTarget", "systemLibrary", "product", "library",
        "executable", "plugin", "macro",
    ]
    private static let manifestLabels: Set<String> = [
        "dependencies", "targets", "products", "platforms", "swiftSettings", "plugins", "traits", "name",
    ]

    /// What the parser says of declarations as reference pages write them, and of members that are shown without their type.
    private static let errorsOfInterfaces = [
        "expected '{' in struct", "expected '{' in class", "expected '{' in enum", "expected '{' in actor",
        "expected '{' in extension", "expected '{' in protocol", "expected '{' in subscript", "expected '{' for deinit",
        "expected '{' to start getter", "expected '{' to start setter", "accessor definition",
        "expected '{' in body of function", "unnamed parameters must be written",
    ]
    private static let errorsOfMembers = ["may only be declared within a", "may only be declared on a type"]

    static let gapReason = "it leaves out some of its code"

    /// Nil for a whole program. `hadGaps` says whether some were filled. The package's modules may have an Apple framework's name.
    init?(_ source: SwiftSource, hadGaps: Bool, api: PackageAPI) {
        if let reason = Self.gap(in: source) {
            self = .incomplete(reason: reason)
        } else if hadGaps, Self.frame(ofManifestPiece: source.tokens) != nil {
            self = .incomplete(reason: Self.gapReason)
        } else if let (opening, closing) = Self.frame(ofManifestPiece: source.tokens) {
            self = .parsed(reason: "it is part of a Package.swift", opening: opening, closing: closing)
        } else if !source.isBalanced {
            return nil
        } else if let framework = Self.missingFramework(in: source, modules: api.moduleNames) {
            self = .parsed(reason: "it needs \(framework), which only Apple's platforms have")
        } else if Self.lackBody(source.statements, in: source) {
            self = .signatures
        } else if api.isRestated(byAllOf: source) {
            self = .restatement
        } else if let kind = Self.typeAround(source) {
            self = .members(of: kind)
        } else {
            return nil
        }
    }

    /// Nil unless it is only parsed.
    var limitOfParsing: Check.Inference.Limit? {
        switch self {
        case .parsed(let reason, let opening, let closing):
            .init(reason: reason, opening: opening, closing: closing, tolerating: Self.errorsOfMembers)
        case .signatures:
            .init(
                reason: "it shows declarations without their bodies",
                tolerating: Self.errorsOfInterfaces + Self.errorsOfMembers)
        case .restatement: .init(reason: "it repeats declarations of the package")
        case .incomplete, .members: nil
        }
    }

    private static func gap(in source: SwiftSource) -> String? {
        let tokens = source.tokens
        for comment in source.comments where String(bytes: source.bytes[comment.range]).contains("...") {
            let next = tokens.partitionPoint { $0.offset > comment.range.lowerBound }
            guard tokens.text(at: next - 1) == "=",
                source.line(ofToken: next - 1) == source.line(at: comment.range.lowerBound)
            else { continue }
            if next == tokens.count || tokens[next].startsLine { return gapReason }
        }
        let hasPlaceholder = tokens.indices.contains {
            tokens[$0].text.hasSuffix("<") && tokens.text(at: $0 + 1) == "#" && tokens.touchesNext($0)
        }
        return hasPlaceholder ? "it has a placeholder" : Gaps(in: source)?.areWritten == true ? gapReason : nil
    }

    private static func frame(ofManifestPiece tokens: [CodeToken]) -> (String, String)? {
        let words = tokens.map(\.text)
        if words.contains("PackageDescription")
            || zip(words, words.dropFirst()).contains(where: { $0 == ("Package", "(") }) && words.contains("name")
                && words.contains(where: ["targets", "dependencies"].contains)
        {
            return ("", "")
        }
        let hasCall = tokens.indices.contains {
            tokens.isMember(at: $0) && manifestCalls.contains(words[$0]) && tokens.text(at: $0 + 1) == "("
        }
        if words.first == ".", manifestCalls.contains(tokens.text(at: 1)) { return ("_ = [", "]") }
        return manifestLabels.contains(words.first ?? "") && tokens.text(at: 1) == ":"
            && (hasCall || tokens.text(at: 2) == "[") ? ("_ = Package(", ")") : nil
    }

    private static func missingFramework(in source: SwiftSource, modules: [String]) -> String? {
        guard !source.tokens.contains(where: { $0.text == "canImport" }) else { return nil }
        return source.importedModules.first { AppleFrameworks.missingHere.contains($0) && !modules.contains($0) }
    }

    /// Whether one of these, or one inside them, lacks its body. Those of a protocol need none.
    private static func lackBody(_ statements: [SwiftStatement], in source: SwiftSource) -> Bool {
        statements.contains { statement in
            if statement.body == nil, statement.kind == .type || statement.kind == .extending { return true }
            guard statement.keyword != "protocol" else { return false }
            if statement.blocks.contains(where: { lackBody($0.statements, in: source) }) { return true }
            guard let body = statement.body else { return statement.kind == .function }
            if body.kind == .accessors { return body.statements.allSatisfy(\.blocks.isEmpty) }
            return statement.lacksResult(in: source)
        }
    }

    private static func typeAround(_ source: SwiftSource) -> String? {
        let statements = source.statements.filter { $0.kind != .importing }
        let canBeMembers = statements.allSatisfy {
            [.variable, .function, .enumCase, .alias, .type].contains($0.kind) && $0.keyword != "protocol"
        }
        guard canBeMembers else { return nil }
        let words = Set(statements.flatMap { $0.modifiers + ($0.kind == .type ? [] : [$0.keyword]) })
        if words.contains("case") { return "enum" }
        if !words.isDisjoint(with: ["deinit", "convenience", "required", "class"]) { return "class" }
        // Top-level variables cannot have property wrappers.
        let isWrapped = statements.filter { $0.keyword == "var" }.flatMap(\.attributes).contains {
            $0.name.first?.isUppercase == true && $0.name != "MainActor"
        }
        let usesSelf = statements.filter { $0.keyword == "func" }.flatMap(\.tokens).contains {
            source.tokens[$0].text == "self" && !source.tokens.isMember(at: $0)
        }
        return isWrapped || usesSelf || !words.isDisjoint(with: ["static", "mutating", "init", "subscript"])
            ? "struct" : nil
    }
}
