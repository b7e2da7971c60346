import DocgenDiagnostics
import DocgenText

/// A parsed page: a flat list of events over one buffer of text, small enough to keep for every page of a site.
package struct Document: Sendable {
    package internal(set) var events: [Event] = []
    /// The bytes that each `TextSpan` points into, with entities, escapes and substitutions resolved.
    package internal(set) var text: [UInt8] = []
    package internal(set) var headings: [Heading] = []
    package internal(set) var links: [Link] = []
    /// In the order of their events, where those in footnotes come last.
    package internal(set) var fences: [Fence] = []
    /// The first line of each indented code block, in the order of their events.
    package internal(set) var indentedCodeLines: [Int] = []
    /// What looks like a code block, outside other code blocks and comments, but is none to Markdown.
    package internal(set) var strayFences: [StrayFence] = []
    /// The lines of `<!-- docgen: … -->` comments that stand above no code block.
    package internal(set) var strayOptionsComments: [Int] = []
    /// The lines of the comments that ask for cards or steps, and stand above no list of that kind.
    package internal(set) var strayListComments: [Int] = []
    package internal(set) var formulas: [Formula] = []
    /// The HTML comments outside code, in no fixed order. Their events still hold them.
    package internal(set) var comments: [HTMLComment] = []
    /// The offsets in the source of comments whose text Markdown takes for prose, wholly or in part.
    package internal(set) var brokenComments: [(offset: Int, isTextByItsDashes: Bool)] = []
    /// What surrounds each substitution that is not in prose, by its offset in the source.
    package internal(set) var substitutionPlaces: [Int: Substitution.Place] = [:]

    /// Adds links that the page shows, and that stand outside its Markdown.
    package mutating func addLinks(to destinations: [Located]) {
        links += destinations.map { Link(destination: $0.text, title: "", lines: 0...0, placeOutside: $0.location) }
    }

    package subscript(span: TextSpan) -> ArraySlice<UInt8> { text[Int(span.start)..<Int(span.end)] }
}

package struct TextSpan: Equatable, Sendable {
    let start: Int32
    let end: Int32
}

package enum Event: Equatable, Sendable {
    case open(Element)
    case close(Element)
    case text(TextSpan)
    case code(TextSpan)
    /// Raw HTML, with the line where it starts.
    case inlineHTML(TextSpan, line: Int32)
    case htmlBlock(TextSpan, line: Int32)
    case indentedCode(TextSpan)
    /// An index into `Document.fences`.
    case fence(Int32)
    /// An index into `Document.formulas`.
    case math(Int32)
    case softBreak
    case lineBreak
    case rule
    /// Footnotes are numbered from 1, and their definitions end the document in that order.
    case footnoteReference(number: Int32)
}

package enum Element: Equatable, Sendable {
    /// A paragraph of a tight list is shown without the space around it.
    case paragraph(isTight: Bool)
    /// An index into `Document.headings`.
    case heading(Int32)
    case quote
    case alert(AlertKind)
    /// An alert that a reader can open and close.
    case disclosure(AlertKind, isOpen: Bool)
    /// It holds only tabs.
    case tabGroup
    case tab
    /// The first thing in an alert, a disclosure or a tab, if that has a title.
    case title
    /// Columns side by side.
    case row
    case column
    case bulletList
    case orderedList(start: Int32)
    /// Lists that a comment asks to show in another way.
    case cards
    case steps(start: Int32)
    case item
    case task(isDone: Bool)
    case table
    case tableRow(isHeader: Bool)
    case tableCell(Alignment, isHeader: Bool)
    case footnote(number: Int32)
    case emphasis
    case strong
    case strikethrough
    /// An index into `Document.links`.
    case link(Int32)
    /// An index into `Document.links`. The events inside are the description.
    case image(Int32)
}

package enum Alignment: String, Sendable { case none, left, center, right }

package enum AlertKind: String, Sendable { case note, tip, important, warning, caution }

package struct Heading: Equatable, Sendable {
    package let level: Int
    /// The heading as plain text.
    package internal(set) var title: String
    /// Unique on the page.
    package internal(set) var id: String
    package let line: Int
}

package struct Link: Equatable, Sendable {
    package let destination: String
    package let title: String
    /// For an image, in pixels or percent.
    package var width: String?
    /// From the first line where the link can be to the end of its block. `location(in:)` narrows it.
    let lines: ClosedRange<Int>
    var placeOutside: Location?

    /// Where the link is written. cmark's positions inside a paragraph drift, so this looks at the source.
    package func location(in source: SourceFile) -> Location {
        if let placeOutside { return placeOutside }
        for spelling in ["(" + destination, "<" + destination] {
            for line in lines {
                if let offset = Array(source.line(line)).offset(of: spelling) {
                    return source.location(line: line, column: offset + 2)
                }
            }
        }
        return source.location(line: lines.lowerBound)
    }
}

/// A fenced code block as it is written, with no substitution made.
package struct Fence: Equatable, Sendable {
    /// The line of the opening fence, and the column of its first backtick or tilde.
    package let line: Int
    package let column: Int
    /// Nil for an indented block of a doc comment.
    package let marker: FenceMarker?
    /// The rest of the opening line, with no escape resolved.
    package let info: String
    /// The lines inside, without the indentation and quote marks of what holds the code block.
    package let body: [String]
    /// The line of the closing fence; nil if it is never closed.
    package internal(set) var closingLine: Int?
    package let optionsComment: OptionsComment?
    package var docComment: DocCommentPlace?

    /// In a doc comment, an indented block stands for a code block that opens on the line above it.
    package var isIndented: Bool { marker == nil }

    package var lastLine: Int { closingLine ?? line + body.count }

    /// The same code block, opening at another place.
    package func moved(to place: Location) -> Fence {
        let start = place.line ?? line
        return Fence(
            line: start, column: place.column ?? column, marker: marker, info: info, body: body,
            closingLine: closingLine.map { $0 + start - line }, optionsComment: nil, docComment: docComment)
    }
}

/// A `<!-- docgen: … -->` comment just above a code block. It leaves no event.
package struct OptionsComment: Equatable, Sendable {
    package let words: String
    package let lines: ClosedRange<Int>
}

package struct StrayFence: Equatable, Sendable {
    package let line: Int
    package let info: String
    /// An invisible character in its indentation.
    package let invisible: Unicode.Scalar?
}

/// A range of the source to replace with a text, such as a vector's value. Markdown does not interpret that text.
package struct Substitution: Equatable, Sendable {
    /// Within one line.
    package let range: Range<Int>
    package let text: String

    package init(range: Range<Int>, text: String) {
        self.range = range
        self.text = text
    }
}
