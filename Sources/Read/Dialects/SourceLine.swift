import DocgenDiagnostics
import DocgenMarkdown
import DocgenText

/// A line of a page that is being translated. Whatever is done to it, it knows where it was written.
struct SourceLine {
    private(set) var text: String
    private(set) var origin: LineOrigin
    var marks: LineMarks = []
    /// Numbers the include that brought it; 0 for the page's own lines.
    var inclusion = 0
    /// Set on the first line of the block quote that stands for a container.
    var container: Container?

    static func all(in source: SourceFile, from firstLine: Int = 1) -> [SourceLine] {
        source.lineNumbers(from: firstLine).map {
            SourceLine(text: String(bytes: source.line($0)), origin: source.origin(ofLine: $0))
        }
    }

    var location: Location { origin.location() }

    var isBlank: Bool { text.utf8.allSatisfy(\.isBlank) }

    /// In columns, with a tab stop at every fourth.
    var indent: Int { text.utf8.prefix(while: \.isBlank).reduce(0, Self.column) }

    static func column(_ column: Int, after byte: UInt8) -> Int { byte == .tab ? column / 4 * 4 + 4 : column + 1 }

    /// A line with another text and the same origin.
    func with(text: String) -> SourceLine {
        var line = self
        line.text = text
        return line
    }

    /// Like `with(text:)`, but marked so that `--update` does not write it back to the page.
    func rewritten(as text: String) -> SourceLine {
        var line = with(text: text)
        line.marks.insert(.rewritten)
        return line
    }

    /// The line with a prefix in the place of its first bytes.
    func replacingStart(_ count: Int, with prefix: String) -> SourceLine {
        guard count > 0 || !prefix.isEmpty else { return self }
        var line = with(text: prefix + String(bytes: text.utf8.dropFirst(count)))
        line.origin.shift += count - prefix.utf8.count
        return line
    }

    func prefixed(with prefix: String) -> SourceLine {
        replacingStart(0, with: text.isEmpty ? prefix.trimmedEnd : prefix)
    }

    /// The line without up to so many columns of its indentation.
    func dedented(by columns: Int) -> SourceLine {
        var column = 0
        var count = 0
        for byte in text.utf8 {
            guard column < columns, byte.isBlank else { break }
            column = Self.column(column, after: byte)
            count += 1
        }
        return replacingStart(count, with: .spaces(column - columns))
    }

    var isQuoted: Bool { indent < 4 && text.utf8.first { !$0.isBlank }?.is(">") == true }

    /// The line without its first quote mark, and the space that may follow that.
    var unquoted: SourceLine {
        guard isQuoted else { return self }
        let mark = text.utf8.prefix(while: \.isBlank).count + 1
        return replacingStart(mark, with: .spaces(mark)).dedented(by: mark + 1)
    }

    /// A tab's width depends on what stands before it, so it must be settled before the line gets a prefix.
    var indentedWithSpaces: SourceLine {
        let blanks = text.utf8.prefix(while: \.isBlank)
        return blanks.contains(.tab) ? replacingStart(blanks.count, with: .spaces(indent)) : self
    }
}

extension [SourceLine] {
    /// The lines without the indentation that they all share.
    var dedented: [SourceLine] {
        let shared = lazy.filter { !$0.isBlank }.map(\.indent).min() ?? 0
        return map { $0.dedented(by: shared) }
    }
}

/// What a dialect says of a line of code.
package struct LineMarks: OptionSet, Sendable {
    package let rawValue: UInt8

    package init(rawValue: UInt8) { self.rawValue = rawValue }

    /// It runs, and is not shown.
    package static let hidden = LineMarks(rawValue: 1)
    /// It does not stand like this in the page's own file.
    package static let rewritten = LineMarks(rawValue: 2)
    /// It stands for an include that failed.
    package static let faulty = LineMarks(rawValue: 4)
}
