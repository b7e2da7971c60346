import DocgenLanguages
import DocgenLexing
import DocgenSwiftCode
import DocgenText

/// A program as a file of a batch. Its types and extensions are private to that file, and its statements are the body
/// of a function.
struct BatchFile: Sendable {
    private typealias Change = (range: Range<Int>, text: String)

    static let functionPrefix = "__docgen_example"

    /// The program's lines twice: with only the outer declarations, and with only the rest.
    private var outer: [Program.Line] = []
    private var inner: [Program.Line]
    private let isAsync: Bool

    /// Nil if the declarations cannot be told from the statements.
    init?(_ body: Program, safety: BatchSafety) {
        isAsync = safety.outline.isAsync
        inner = body.lines
        if safety.declaresTypes || !safety.outerDeclarations.isEmpty {
            guard let parts = Self.separate(body.text, as: safety) else { return nil }
            if !safety.outerDeclarations.isEmpty { outer = body.lines }
            for (index, line) in zip(outer.indices, parts.outer.lines) { outer[index].text = line }
            for (index, line) in zip(inner.indices, parts.inner.lines) { inner[index].text = line }
        }
    }

    /// Lets a run stop before each step, or end with the subject of the file that branches off there. Returns false if a
    /// step has no line.
    mutating func addStops(stepCount: Int, branches: [Int: BatchFile]) -> Bool {
        let lastLines = Dictionary(zip(inner.map(\.origin.position?.step), inner.indices)) { $1 }
        for step in (1..<stepCount).reversed() {
            guard let end = lastLines[step - 1] else { return false }
            var lines = [Program.Line(harness: "let _ = __docgen_begin(\(step))")]
            if let branch = branches[step]?.inner,
                let shared = branch.lastIndex(where: { $0.origin.position?.step == step - 1 })
            {
                lines =
                    [Program.Line(harness: "if __docgen_ends_at(\(step)) {")] + branch[(shared + 1)...] + [
                        Program.Line(harness: "let _ = __docgen_exit(0); return }")
                    ] + lines
            }
            inner.insert(contentsOf: lines, at: end + 1)
        }
        return true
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
    private static func guardsOfInterpolations(in tokens: [CodeToken]) -> [Change] {
        var changes: [Change] = []
        for index in tokens.indices where tokens[index].kind == .stringStart {
            let last = tokens.closer(of: index)
            let isPrinted = tokens.opensPrint(at: index - 1) && [")", ","].contains(tokens.text(at: last + 1))
            guard last > index + 1, !isPrinted else { continue }
            let start = tokens[index].offset
            let end = tokens[last].end
            // After an operator, a space could repair a mistake such as `a ="b"`.
            let space = index > 0 && tokens[index - 1].kind == .word ? " " : ""
            changes += [(start..<start, space + "__docgen_untraced("), (end..<end, ")")]
        }
        return changes
    }

    /// Both parts keep the lines of the whole. An alias takes the place of each declaration, so that the statements
    /// around it do not meet.
    private static func separate(_ text: String, as safety: BatchSafety) -> (outer: String, inner: String)? {
        let source = SwiftSource(text)
        let keywords = Set(safety.outerDeclarations.map(\.keyword))
        let declarations = source.statements.filter { keywords.contains($0.keyword) }
        guard declarations.count == safety.outerDeclarations.count else { return nil }

        let breaks = { (range: Range<Int>) in String(bytes: source.bytes[range].filter { $0 == .newline }) }
        var outer: [Change] = []
        var inner: [Change] = []
        var position = 0
        for (statement, declaration) in zip(declarations, safety.outerDeclarations) {
            let span = source.span(of: statement.tokens)
            let keyword = source.tokens[statement.head].offset
            let isPrivateAlready = statement.kind == .extending && safety.isOwnType(declaration.name)
            outer.append((position..<span.lowerBound, breaks(position..<span.lowerBound)))
            outer.append((keyword..<keyword, isPrivateAlready ? "" : "fileprivate "))
            outer.append((span.upperBound..<span.upperBound, ";"))
            inner.append((span, breaks(span) + "typealias __Docgen\(statement.head) = Swift.Int"))
            position = span.upperBound
        }
        outer.append((position..<source.bytes.count, breaks(position..<source.bytes.count)))
        let spans = inner.map(\.range)
        for change in safety.declaresTypes ? guardsOfInterpolations(in: source.tokens) : [] {
            let offset = change.range.lowerBound
            let isOuter = spans.dropFirst(spans.partitionPoint { $0.upperBound > offset }).first?.contains(offset)
            if isOuter == true { outer.append(change) } else { inner.append(change) }
        }
        return (text.splicing(outer), text.splicing(inner))
    }
}

extension [CodeToken] {
    /// Whether a token is the bracket after the library's `print`.
    func opensPrint(at index: Int) -> Bool {
        text(at: index) == "(" && text(at: index - 1) == "print" && !isMember(at: index - 1)
    }
}
