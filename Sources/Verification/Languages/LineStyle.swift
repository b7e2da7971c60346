import DocgenDiagnostics
import DocgenPlatform
import DocgenText

/// The way in which a language names a line of the program, such as `main.py", line 3`.
struct LineStyle {
    let fileName: String
    var separator = ":"
    /// Whether a trace ends with the frame that failed, rather than starting with it.
    var endsWithInnermost = false

    /// The innermost line of the example's own code.
    func failingLine(in errors: [String], of program: Program) -> Int? {
        let named = errors.compactMap { $0.number(after: fileName + separator) }
        let lines = endsWithInnermost ? named.reversed() : named
        return lines.first { program.origin(ofLine: $0).isOwn }
    }

    /// A line of standard error, naming the author's file and line in place of the program's.
    func translate(_ text: String, of program: Program) -> String {
        guard let (before, after) = text.cut(at: fileName + separator),
            let number = text.number(after: fileName + separator)
        else { return text }
        let rest = String(bytes: after.utf8.drop(while: \.isDigit))
        let start = String(
            bytes: before.utf8.dropLast(before.utf8.reversed().prefix { !" \"(".utf8.contains($0) }.count))
        switch program.origin(ofLine: number) {
        case .own(let place), .used(let place): return "\(start)\(place.file.name)\(separator)\(place.line ?? 1)\(rest)"
        case .call, .harness: return text
        }
    }
}
