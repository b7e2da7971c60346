import DocgenDiagnostics
import DocgenText

/// Lets a dialect consume the lines of one block. Inside a list item, they come without the item's indentation.
struct BlockScanner {
    /// How far to look for the end of a block of the same marker that nests.
    private static let lookahead = 2000

    let opening: SourceLine
    let marginWidth: Int
    private(set) var rest: ArraySlice<SourceLine>
    private(set) var problems: [Diagnostic] = []
    /// The line at which `takeUntilClosed` stopped.
    private(set) var closing: SourceLine?

    /// The first line, without the blanks at its end.
    var text: String { opening.text.trimmedEnd }

    mutating func take(while isTaken: (SourceLine) -> Bool) -> [SourceLine] {
        var taken: [SourceLine] = []
        while let line = rest.first?.dedented(by: marginWidth), isTaken(line) {
            taken.append(line)
            rest.removeFirst()
        }
        return taken
    }

    /// The lines that are indented by a level more than the first, without that level.
    mutating func takeIndented() -> [SourceLine] {
        let body = rest.prefix { [marginWidth] in $0.isBlank || $0.indent >= marginWidth + 4 }
        return take(body.dropLast(while: \.isBlank).count).map { $0.dedented(by: 4) }
    }

    /// The lines up to one that closes the block, which is dropped. Lines inside code blocks count for nothing.
    ///
    /// `nesting` gives 1 for a line that opens another such block, and -1 for one that closes a block. If those do
    /// not balance, the first that closes one ends this one.
    mutating func takeUntilClosed(by closing: String, nesting: (String) -> Int) -> [SourceLine] {
        var fence = FenceTracker()
        var depth = 1
        var end: Int?
        for (offset, line) in rest.enumerated() where !fence.pass(line.text, inclusion: line.inclusion) {
            if let end, offset > end + Self.lookahead { break }
            let change = nesting(line.text.trimmed)
            depth += change
            if depth == 0 || (change < 0 && end == nil) { end = offset }
            if depth == 0 { break }
        }
        guard let end else {
            problems.append(
                .warning(.unclosedBlock, "this block is never closed with '\(closing)'", at: opening.location))
            return take(rest.count)
        }
        let lines = take(end + 1)
        self.closing = lines.last
        return lines.dropLast()
    }

    /// The lines of an element whose closing tag stands on a line of its own.
    mutating func takeUntilClosed(byTag name: String) -> [SourceLine] {
        takeUntilClosed(by: "</\(name)>") { line in
            let opens = line.removingPrefix("<")?.leadingName == name && !line.hasSuffix("</\(name)>")
            return line == "</\(name)>" ? -1 : opens ? 1 : 0
        }
    }

    /// The lines of a block such as `:::` that a line of the same character closes.
    mutating func takeUntilClosed(byRunOf character: Unicode.Scalar) -> [SourceLine] {
        let length = text.utf8.prefix { $0.is(character) }.count
        return takeUntilClosed(by: String(repeating: String(character), count: length)) { line in
            let run = line.utf8.prefix { $0.is(character) }.count
            return run == line.utf8.count ? (run >= length ? -1 : 0) : (run >= length ? 1 : 0)
        }
    }

    mutating func take(_ count: Int) -> [SourceLine] {
        defer { rest = rest.dropFirst(count) }
        return rest.prefix(count).map { $0.dedented(by: marginWidth) }
    }

    mutating func warn(_ message: String, id: DiagnosticID = .unsupportedSyntax) {
        problems.append(.warning(id, message, at: opening.location))
    }

    /// For a loss that leaves the page as readable as it was.
    mutating func note(_ message: String) { problems.append(.note(.unsupportedSyntax, message, at: opening.location)) }

    mutating func leaveOut(_ what: String) { warn("docgen cannot render \(what), and leaves it out") }

    /// Makes an unclosed block an error. Use it for a block that is not shown, which would otherwise hide every example
    /// after it from the checks.
    mutating func requireEnd() {
        for index in problems.indices where problems[index].id == .unclosedBlock { problems[index].severity = .error }
    }
}
