import DocgenDiagnostics
import DocgenText

/// Asks the compiler which of the names that some programs declare are also names of their imports.
///
/// In a function, `let max = max(1, 2)` calls the library's `max`. At the top level it refers to itself, and fails.
/// And a program that declares `exit` in one scope may still call the library's in another.
enum ImportedNames {
    static func among(
        _ names: Set<String>, importsFoundation: Bool, compiler: SwiftCompiler
    ) throws(Diagnostic) -> Set<String> {
        guard !names.isEmpty else { return [] }
        let lines = [importsFoundation ? "import Foundation" : ""] + names.sorted().map { "do { _ = `\($0)` }" }
        let messages = Set(try compiler.typeCheck(lines.joined(separator: "\n")).map { $0.cut(at: ";")?.before ?? $0 })
        // Only the compiler's word that it knows no such name makes one free.
        return names.filter { !messages.contains("cannot find '\($0)' in scope") }
    }
}
