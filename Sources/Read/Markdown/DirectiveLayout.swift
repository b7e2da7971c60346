import DocgenDiagnostics
import DocgenText

/// The layout of DocC's `@Directive { … }` blocks, whose bodies are Markdown however far they are indented.
struct DirectiveLayout {
    /// The lines that open and close directives, each with the indentation of the outermost one.
    private(set) var ownLines: [Int: Int] = [:]
    /// How many leading blanks to remove from each line of a body.
    private(set) var dedents: [Int: Int] = [:]

    var isEmpty: Bool { ownLines.isEmpty }

    init(_ source: SourceFile, candidates: [Int]) {
        var bodyIndents: [Int] = []
        var base = 0
        var done = 0
        func indent(_ number: Int) -> Int { source.line(number).prefix(while: \.isBlank).count }
        for number in candidates where number > done {
            let isEnd = String(bytes: source.line(number)).trimmed == "}"
            guard let last = isEnd ? number : Self.endOfOpening(at: number, in: source) else { continue }
            if let bodyIndent = bodyIndents.last {
                for line in (done + 1)..<number { dedents[line] = max(bodyIndent - base, 0) }
            } else {
                // Four blanks make it indented code.
                guard !isEnd, indent(number) < 4 else { continue }
                base = indent(number)
            }
            for line in number...last { ownLines[line] = base }
            done = last
            if isEnd {
                bodyIndents.removeLast()
            } else {
                let first = (last..<source.lineCount).first { !source.line($0 + 1).allSatisfy(\.isBlank) }
                bodyIndents.append(first.map { indent($0 + 1) } ?? 0)
            }
        }
    }

    /// The line that ends `@Name {` or `@Name(…) {`, whose arguments may take several lines.
    private static func endOfOpening(at number: Int, in source: SourceFile) -> Int? {
        let text = source.line(number).drop(while: \.isBlank).dropFirst()
        let rest = String(bytes: text.drop { $0.isLetter || $0.isDigit }).trimmed
        guard text.first?.isLetter == true else { return nil }
        guard rest.hasPrefix("(") else { return rest == "{" ? number : nil }
        for last in number..<number + 10 {
            let line = String(bytes: source.line(last)).trimmed
            if line.hasSuffix("{") { return String(line.dropLast()).trimmed.hasSuffix(")") ? last : nil }
            if line.isEmpty || line.hasSuffix(")") { break }
        }
        return nil
    }
}
