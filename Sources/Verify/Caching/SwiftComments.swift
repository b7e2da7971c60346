import DocgenLexing
import DocgenPlatform
import DocgenText

/// Takes the comments out of a package's sources, so that editing one does not count as a change to the package.
///
/// Only comments with lines of their own are taken out, and only where nothing but the compiler can read them.
package enum SwiftComments: Sendable {
    /// Every line keeps its number, and a doc comment stays one.
    case emptied
    /// Their lines go too.
    case removed

    /// What can follow `@` or `#` without being a macro, which could read the comments around it.
    private static let builtIn: Set<String> = [
        "MainActor", "Sendable", "autoclosure", "available", "convention", "discardableResult", "dynamicMemberLookup",
        "else", "elseif", "endif", "error", "escaping", "file", "fileID", "filePath", "frozen", "function", "if",
        "inlinable", "inline", "line", "objc", "preconcurrency", "propertyWrapper", "resultBuilder", "retroactive",
        "testable", "unavailable", "unchecked", "unknown", "usableFromInline", "warning", "_alwaysEmitIntoClient",
        "_disfavoredOverload", "_exported", "_implementationOnly", "_spi", "_transparent",
    ]

    /// The most that can be taken out without changing what the package does; nil if its comments may matter.
    ///
    /// A plugin or a resource can hold a source's text. `#line` shows where the code stands, also as the default
    /// argument of a dependency's function, and the sources of a remote dependency are not at hand.
    static func ignorable(in package: Path, sources: [Path]) -> SwiftComments? {
        let text = { (file: Path) in String(bytes: (try? Files.read(file)) ?? []) }
        let labels = Set(sources.filter(isManifest).flatMap { Lexer(text($0), rules: .swift).tokens.map(\.text) })
        guard labels.isDisjoint(with: ["plugins", "resources"]) else { return nil }
        let compiled = sources.filter { $0.fileExtension == "swift" && !$0.isInside(package / "Tests") }
        let showsLines = !labels.isDisjoint(with: ["url", "id"]) || compiled.contains { text($0).contains("#line") }
        return showsLines ? .emptied : .removed
    }

    /// A manifest states its tools version in a comment.
    static func isManifest(_ file: Path) -> Bool { file.name == "Package.swift" || file.name.hasPrefix("Package@") }

    package func applied(to bytes: [UInt8]) -> [UInt8] {
        let code = String(bytes: bytes)
        let lexer = Lexer(code, rules: .swift)
        let mayUseMacros = zip(lexer.tokens, lexer.tokens.dropFirst()).contains { mark, name in
            (mark.text == "@" || mark.text == "#") && !Self.builtIn.contains(name.text)
        }
        guard lexer.isBalanced, !mayUseMacros, code.utf8.elementsEqual(bytes) else { return bytes }
        var result: [UInt8] = []
        var position = 0
        for comment in lexer.comments {
            let text = bytes[comment.range]
            let start = bytes[..<text.startIndex].lastIndex { !$0.isBlank }.map { $0 + 1 } ?? 0
            let end = bytes[text.endIndex...].firstIndex { !$0.isWhitespace || $0 == .newline } ?? bytes.count
            guard start == 0 || bytes[start - 1] == .newline, end < bytes.count, bytes[end] == .newline,
                Self.isPlain(text)
            else { continue }
            result += bytes[position..<start]
            if self == .emptied { result += text.prefix(3) + text.dropFirst(3).filter { $0 == .newline } + [.newline] }
            position = end + 1
        }
        return result + bytes[position...]
    }

    /// To the compiler, a carriage return ends a comment, and some other control characters are errors.
    private static func isPlain(_ comment: ArraySlice<UInt8>) -> Bool {
        zip(comment, comment.dropFirst() + [.newline]).allSatisfy { byte, next in
            byte >= .space || byte == .tab || byte == .newline || (byte.is("\r") && next == .newline)
        }
    }
}
