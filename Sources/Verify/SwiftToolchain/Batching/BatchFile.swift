import DocgenChecks
import DocgenLanguages
import DocgenLexing
import DocgenText

/// A program as a file of a batch. Its types and extensions are private to that file, and its statements are the body
/// of a function.
struct BatchFile: Sendable {
    static let functionPrefix = "__docgen_example"

    /// The program's lines twice: with only the outer declarations, and with only the rest.
    private var outer: [Program.Line] = []
    private var inner: [Program.Line]
    private let isAsync: Bool

    /// Nil if the declarations cannot be told from the statements.
    init?(_ body: Program, safety: BatchSafety, canStopEarly: Bool) {
        isAsync = safety.outline.isAsync
        inner = body.lines
        var text = body.text
        if safety.declaresTypes { text = Self.guardingInterpolations(in: text) }
        if !safety.outerDeclarations.isEmpty {
            guard let parts = Self.separate(text, as: safety) else { return nil }
            outer = body.lines
            for (index, line) in zip(outer.indices, parts.outer.lines) { outer[index].text = line }
            text = parts.inner
        }
        for (index, line) in zip(inner.indices, text.lines) { inner[index].text = line }
        guard canStopEarly else { return }
        let lastLines = Dictionary(zip(inner.map(\.origin.position?.step), inner.indices)) { $1 }
        for step in (1..<body.stepCount).reversed() {
            guard let end = lastLines[step - 1] else { return nil }
            inner.insert(Program.Line(harness: "let _ = __docgen_begin(\(step))"), at: end + 1)
        }
    }

    /// The function ends by exiting, so that nothing is released, as at the top level.
    func lines(number: Int) -> [String] {
        outer.map(\.text) + ["func \(Self.functionPrefix)\(number)_() \(isAsync ? "async " : ""){ do {"]
            + inner.map(\.text) + ["let _ = __docgen_exit(0) } catch { __docgen_exit(1) } }"]
    }

    func call(number: Int) -> String {
        let call = "\(Self.functionPrefix)\(number)_()"
        return isAsync ? "Task.detached { await \(call) }; __docgen_wait()" : call
    }

    /// Where a line of the file was written, and whether it is in the function. Lines count from 0.
    func origin(ofLine line: Int) -> (position: CodePosition?, isInner: Bool) {
        guard line >= outer.count else { return (outer[line].origin.position, false) }
        return (inner.dropFirst(max(line - outer.count - 1, 0)).first?.origin.position, true)
    }

    /// A private type's full name contains "unknown context". In the output that is noticed. Where a program could
    /// work on such a text first, it goes through a function that notices it.
    private static func guardingInterpolations(in text: String) -> String {
        let tokens = Lexer(text, rules: .swift).tokens
        var changes: [(range: Range<Int>, text: String)] = []
        for index in tokens.indices where tokens[index].kind == .stringStart {
            let last = tokens.closer(of: index)
            let isPrinted = tokens.opensPrint(at: index - 1) && [")", ","].contains(tokens.text(at: last + 1))
            guard last > index + 1, !isPrinted else { continue }
            let start = tokens[index].offset
            let end = tokens[last].offset + tokens[last].text.utf8.count
            // After an operator, a space could repair a mistake such as `a ="b"`.
            let space = index > 0 && tokens[index - 1].kind == .word ? " " : ""
            changes += [(start..<start, space + "__docgen_untraced("), (end..<end, ")")]
        }
        return text.splicing(changes)
    }

    /// Both parts keep the lines of the whole. An alias takes the place of each declaration, so that the statements
    /// around it do not meet.
    private static func separate(_ text: String, as safety: BatchSafety) -> (outer: String, inner: String)? {
        let source = SwiftSource(text)
        let keywords = Set(safety.outerDeclarations.map(\.keyword))
        let items = source.items.filter { source.tokens[$0.tokens.lowerBound].depth == 0 }
        let declarations = items.indices.filter { keywords.contains(source.keyword(of: items[$0])) }
        guard declarations.count == safety.outerDeclarations.count else { return nil }

        let breaks = { (range: Range<Int>) in source.bytes[range].filter { $0 == .newline } }
        var outer = ByteBuffer()
        var inner = ByteBuffer()
        var position = 0
        for (index, declaration) in zip(declarations, safety.outerDeclarations) {
            let item = items[index]
            let hasAttributeAbove = index > 0 && source.keyword(of: items[index - 1]).isEmpty
            let first = (hasAttributeAbove ? items[index - 1] : item).tokens.lowerBound
            let span = source.span(of: first..<item.tokens.upperBound)
            let keyword = source.tokens[item.head].offset
            let isPrivateAlready = declaration.keyword == "extension" && safety.isOwnType(declaration.name)
            outer.append(breaks(position..<span.lowerBound) + source.bytes[span.lowerBound..<keyword])
            outer.append(isPrivateAlready ? "" : "fileprivate ")
            outer.append(source.bytes[keyword..<span.upperBound] + ";".utf8)
            inner.append(source.bytes[position..<span.lowerBound] + breaks(span))
            inner.append("typealias __Docgen\(index) = Swift.Int")
            position = span.upperBound
        }
        outer.append(breaks(position..<source.bytes.count))
        inner.append(source.bytes[position...])
        return (outer.string, inner.string)
    }
}

extension [CodeToken] {
    /// Whether a token is the bracket after the library's `print`.
    func opensPrint(at index: Int) -> Bool {
        text(at: index) == "(" && text(at: index - 1) == "print" && !isMember(at: index - 1)
    }
}
