import DocgenDiagnostics
import DocgenText

/// Finds the top-level names that the imports have too.
///
/// In a function, `let max = max(1, 2)` calls the library's `max`. At the top level it refers to itself, and fails.
enum NameProbe {
    static func taken(
        of names: [String], importsFoundation: Bool, compiler: SwiftCompiler, host: Host
    ) throws(Diagnostic) -> Set<String> {
        let names = Set(names).sorted()
        guard !names.isEmpty else { return [] }
        let lines = [importsFoundation ? "import Foundation" : ""] + names.map { "do { _ = `\($0)` }" }
        let folder = try host.makeFolder(containing: ["main.swift": lines.joined(separator: "\n")])
        guard case .rejected(let complaints) = try compiler.build(in: folder, upTo: .typeCheck) else {
            return Set(names)
        }
        // Only the compiler's word that it knows no such name makes one free.
        let messages = Set(complaints.map { $0.message.cut(at: ";")?.before ?? $0.message })
        return Set(names.filter { !messages.contains("cannot find '\($0)' in scope") })
    }
}
