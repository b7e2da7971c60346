import DocgenHighlighting
import DocgenText

/// Code as HTML: a `span` for each token that has a colour, and an element around lines that stand out.
enum CodeHTML {
    /// The lines that stand out, counted from 1.
    struct Emphasis {
        var marked: [ClosedRange<Int>] = []
        /// These take the colour of a comment.
        var grey: Set<Int> = []
        var notRun: Set<Int> = []
        /// Those that are new since the file was last shown.
        var added: Set<Int> = []
        /// Whether the lines that start with `-` or `+` are removed and added ones.
        var isDiff = false

        /// Whether a comment such as `# (1)!` stands for a note below the code.
        var hasAnnotations = false

        func reaches(below line: Int) -> Bool {
            isDiff || hasAnnotations || marked.contains { $0.upperBound > line } || added.contains { $0 > line }
        }

        var isEmpty: Bool { marked.isEmpty && grey.isEmpty && notRun.isEmpty && added.isEmpty && !isDiff }
    }

    private struct Look: Equatable {
        var isMarked = false
        var isGrey = false
        var wrapper: Wrapper?
    }

    private struct Wrapper: Equatable {
        static let notRun = Wrapper(opening: #"<span data-ran="false">"#, closing: "</span>")
        static let addedAndNotRun = Wrapper(opening: #"<ins data-ran="false">"#, closing: "</ins>")
        static let removed = Wrapper(opening: "<del>", closing: "</del>")
        static let added = Wrapper(opening: "<ins>", closing: "</ins>")

        let opening: String
        let closing: String
    }

    private static let openingTags = Token.Kind.allCases.map { "<span class=\"\($0)\">" }

    static func highlighting(_ code: [UInt8], language: String, emphasis: Emphasis = Emphasis()) -> [UInt8] {
        var html = ByteBuffer(capacity: code.count * 3)
        var tokens = Highlighter.tokens(in: code, language: language)[...]
        for (stretch, look) in stretches(of: code, emphasis: emphasis) {
            if look.isMarked { html.append("<mark>") }
            if let wrapper = look.wrapper { html.append(wrapper.opening) }
            while let token = tokens.first, token.range.lowerBound < stretch.upperBound {
                let kind = look.isGrey ? .comment : token.kind
                let text = code[token.range.clamped(to: stretch)]
                if emphasis.hasAnnotations, token.kind == .comment, let number = annotation(in: text) {
                    html.append(#"<span class="annotation" role="img" aria-label="\#(number)"></span>"#)
                } else {
                    if kind != .plain { html.append(openingTags[Int(kind.rawValue)]) }
                    html.append(escaping: text)
                    if kind != .plain { html.append("</span>") }
                }
                guard token.range.upperBound <= stretch.upperBound else { break }
                tokens.removeFirst()
            }
            if let wrapper = look.wrapper { html.append(wrapper.closing) }
            if look.isMarked { html.append("</mark>") }
        }
        return html.bytes
    }

    static func hasAnnotation(_ code: [UInt8], language: String) -> Bool {
        Highlighter.tokens(in: code, language: language).contains {
            $0.kind == .comment && annotation(in: code[$0.range]) != nil
        }
    }

    /// The number of a comment that holds only `(1)` or `(1)!`.
    private static func annotation(in comment: ArraySlice<UInt8>) -> Int? {
        guard let (before, rest) = String(bytes: comment).cut(at: "("), let (number, after) = rest.cut(at: ")"),
            !(before + after).utf8.contains(where: { $0.isWordPart || $0 == .newline })
        else { return nil }
        return Int(number).flatMap { $0 > 0 ? $0 : nil }
    }

    /// The code cut wherever the look of its lines changes, and around each line that did not run.
    ///
    /// No stretch is empty, unless the code is.
    private static func stretches(of code: [UInt8], emphasis: Emphasis) -> [(Range<Int>, Look)] {
        guard !emphasis.isEmpty else { return [(code.indices, Look())] }
        var ranges = emphasis.marked.sorted { $0.lowerBound < $1.lowerBound }[...]
        var stretches: [(Range<Int>, Look)] = []
        var start = 0
        var number = 1
        while start < code.count {
            let end = code[start...].firstIndex(of: .newline).map { $0 + 1 } ?? code.count
            ranges = ranges.drop { $0.upperBound < number }
            var look = Look(isMarked: ranges.first?.contains(number) == true, isGrey: emphasis.grey.contains(number))
            if emphasis.added.contains(number) { look.wrapper = .added }
            if emphasis.isDiff { look.wrapper = code[start].is("-") ? .removed : code[start].is("+") ? .added : nil }
            if emphasis.notRun.contains(number) { look.wrapper = look.wrapper == .added ? .addedAndNotRun : .notRun }
            if stretches.last?.1 == look, !emphasis.notRun.contains(number) {
                start = stretches.removeLast().0.lowerBound
            }
            stretches.append((start..<end, look))
            start = end
            number += 1
        }
        return stretches
    }
}
