import DocgenLexing
import DocgenText

/// The top level of a Java source file: what the file must be called, and which class starts the program.
struct JavaOutline {
    private struct TopLevelType {
        let name: String
        let isPublic: Bool
        var hasMain = false
    }

    private static let typeKeywords: Set<String> = ["class", "interface", "enum", "record"]

    /// With a dot at its end, unless it is empty.
    private(set) var packagePrefix = ""
    /// Whether `main` stands outside any class, as it may from Java 25. All that the file declares is then a member of
    /// one class, which takes its name from the file.
    private(set) var isCompact = false
    private var types: [TopLevelType] = []
    private let words: Set<String>

    init(_ code: String) {
        let tokens = Lexer(code, rules: .java).tokens
        words = Set(tokens.map(\.text))
        for (index, token) in tokens.enumerated() where token.depth <= 1 && token.kind == .word {
            let hasModifier = { (modifier: String) in
                tokens[..<index].suffix { $0.depth > token.depth || ![";", "{", "}"].contains($0.text) }
                    .contains { $0.text == modifier }
            }
            if Self.declaresMain(at: index, in: tokens) {
                if token.depth == 0 {
                    isCompact = true
                } else if let last = types.indices.last {
                    types[last].hasMain = true
                }
            } else if token.depth == 0, token.text == "package" {
                packagePrefix = tokens[(index + 1)...].prefix { $0.text != ";" }.map(\.text).joined() + "."
            } else if token.depth == 0, Self.typeKeywords.contains(tokens.text(at: index - 1)),
                !tokens.isMember(at: index - 1)
            {
                types.append(TopLevelType(name: token.text, isPublic: hasModifier("public")))
            }
        }
    }

    var fileStem: String {
        guard isCompact else { return types.first(where: \.isPublic)?.name ?? "Main" }
        // A class cannot have a member class of its own name.
        return words.contains("Main") ? "DocgenMain" : "Main"
    }

    /// The public class, or else the first, as with `java File.java`.
    var mainClass: String? {
        guard !isCompact else { return fileStem }
        let candidates = types.filter(\.hasMain)
        return (candidates.first(where: \.isPublic) ?? candidates.first)?.name
    }

    /// The types at any depth, and the methods of a compact source file.
    static func declaredNames(in code: String) -> Names {
        let tokens = Lexer(code, rules: .java).tokens
        var names = Names(following: typeKeywords, in: tokens)
        for index in tokens.indices where tokens[index].depth == 0 && tokens.text(at: index + 1) == "(" {
            let hasBody = ["{", "throws"].contains(tokens.text(at: tokens.closer(of: index + 1) + 1))
            if hasBody { names.free.insert(tokens[index].text) }
        }
        return names
    }

    /// Whether this is the name of a method that the runtime could start: it takes nothing, or an array of strings.
    private static func declaresMain(at index: Int, in tokens: [CodeToken]) -> Bool {
        guard tokens[index].text == "main", tokens.text(at: index - 1) == "void", tokens.text(at: index + 1) == "("
        else { return false }
        let parameters = tokens[..<tokens.closer(of: index + 1)].dropFirst(index + 2).map(\.text)
        let isArray = parameters.contains("[") || parameters.contains("...")
        return parameters.isEmpty || (parameters.contains("String") && isArray && !parameters.contains(","))
    }
}
