import DocgenChecks
import DocgenLanguages
import DocgenText

/// A line of the form `FILE:LINE:COLUMN: error: MESSAGE`.
package struct CompilerMessage {
    package let file: String
    package let line: Int
    package let column: Int?
    package let text: String

    package init?(_ logLine: String) {
        guard let (place, text) = logLine.cut(at: ": error: ") else { return nil }
        let parts = place.components(":")
        guard parts.count >= 3, let line = Int(parts[parts.count - 2]) else { return nil }
        file = parts.dropLast(2).joined(separator: ":")
        self.line = line
        column = Int(parts[parts.count - 1])
        self.text = text
    }

    /// The errors of a log that are in the program's own file.
    static func errors(in log: [String], of program: Program, fileName: String) -> [CompilerError] {
        log.compactMap(CompilerMessage.init).filter { $0.file.hasSuffix(fileName) }.map {
            CompilerError($0.text, at: program.origin(ofLine: $0.line), column: $0.column)
        }
    }
}
