import DocgenLexing
import DocgenPatterns
import DocgenSwiftCode
import DocgenText

extension SwiftSource {
    private static let arrows = ["==>", "=>"]

    /// The code with a comment in the place of each result that is written below its statement, after an arrow, as a REPL
    /// would show it. Nil if it has none. An arrow among `operators` is code.
    func withArrowsAsComments(except operators: Set<String>) -> String? {
        let starts = tokens.indices.dropFirst().filter { index in
            let arrow = tokens[index].text
            return Self.arrows.contains(arrow) && tokens[index].startsLine && tokens[index].depth == 0
                && !operators.contains(arrow)
        }
        guard !starts.isEmpty else { return nil }
        var lines = String(bytes: bytes).lines
        for index in starts {
            let line = line(ofToken: index)
            let value = lines[line].firstWord.rest
            let indent = lines[line].indentation.utf8.count
            let rest = (line + 1..<lines.count).prefix {
                lines[$0].indentation.utf8.count > indent && !lines[$0].trimmed.isEmpty
            }
            // Nothing shows whether a value that takes several lines has line breaks of its own.
            let followsPrint = lines[self.line(ofToken: index - 1)].trimmed.hasPrefix("print(")
            lines[line] =
                !rest.isEmpty
                ? "// => ..." : followsPrint ? "// Prints " + (value.unquoted ?? value).doubleQuoted : "// " + value
            for number in rest { lines[number] = "" }
        }
        return lines.map { $0 + "\n" }.joined()
    }
}
