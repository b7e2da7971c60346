import DocgenChecks
import DocgenLanguages
import DocgenText
import DocgenToolchains

/// Reads the Swift compiler's log, in its `llvm` style.
enum SwiftErrors {
    /// Empty if the compiler crashed.
    static func errors(in log: [String], of program: Program) -> [CompilerError] {
        let places = SourceLocations(of: program)
        var errors: [CompilerError] = []
        var isQuote = false
        for line in log {
            // Each message is followed by its source line, which could be made to look like one.
            defer { isQuote = !isQuote && startsWithPlace(line) }
            guard !isQuote else { continue }
            if line.hasPrefix("Stack dump:") || line.contains("failed due to signal") { return [] }
            if line.contains("undefined reference to") || line.contains("undefined symbol") {
                errors.append(CompilerError("the program does not link: " + line, at: .harness))
            } else if let message = CompilerMessage(line), message.line > 0 {
                let number = places.programLine(forLine: message.line, of: message.file)
                let text = number == nil ? "\(message.text) (in \(message.file))" : message.text
                errors.append(CompilerError(text, at: program.origin(ofLine: number), column: message.column))
            }
        }
        return errors
    }

    private static func startsWithPlace(_ line: String) -> Bool {
        guard let parts = line.cut(at: ": ")?.before.components(":"), parts.count >= 3 else { return false }
        return parts.suffix(2).allSatisfy { Int($0) != nil }
    }
}

/// Undoes `#sourceLocation`, under which the compiler names other files and lines than the program's.
private struct SourceLocations {
    private struct Stretch {
        let file: String
        /// What the compiler calls the stretch's first line, and the lines of the program that it covers.
        let firstNumber: Int
        var lines: Range<Int>
    }

    private var stretches = [Stretch(file: "main.swift", firstNumber: 1, lines: 1..<Int.max)]

    init(of program: Program) {
        for (index, line) in program.lines.enumerated() {
            guard let arguments = line.text.trimmed.removingPrefix("#sourceLocation") else { continue }
            let next = index + 2
            let file = arguments.cut(at: "\"")?.after.cut(at: "\"")?.before
            let number = arguments.cut(at: "line:")?.after.trimmed.leadingNumber
            stretches[stretches.count - 1].lines = stretches[stretches.count - 1].lines.lowerBound..<next
            stretches.append(Stretch(file: file ?? "main.swift", firstNumber: number ?? next, lines: next..<Int.max))
        }
    }

    /// Nil for a line of another file, such as a header or the expansion of a macro.
    func programLine(forLine number: Int, of file: String) -> Int? {
        stretches.lazy.compactMap { stretch in
            let line = stretch.lines.lowerBound + (number - stretch.firstNumber)
            return stretch.file == file && stretch.lines.contains(line) ? line : nil
        }.first
    }
}
