import DocgenText

/// Follows HTML comments through lines whose includes are not expanded yet.
struct CommentTracker {
    private let isAllCode: Bool
    private var fences = FenceTracker()
    /// Whether the current line starts inside a comment.
    private var isOpen = false
    /// Whether the current line is code, where a comment is only text.
    private(set) var isInCode = false

    init(isAllCode: Bool) { self.isAllCode = isAllCode }

    mutating func start(_ line: SourceLine) {
        let quoteMarks = line.text.utf8.prefix { $0.isBlank || $0.is(">") }
        let unquoted = line.replacingStart(quoteMarks.contains { $0.is(">") } ? quoteMarks.count : 0, with: "")
        isInCode = isAllCode || (!isOpen && fences.pass(unquoted.text, inclusion: line.inclusion))
    }

    /// Takes the text of the current line, without its directives.
    mutating func finish(_ text: String, following: ArraySlice<SourceLine>) {
        isOpen = isInComment(between: text, and: "", following: following)
    }

    /// Whether the place between two parts of the current line lies in a comment.
    func isInComment(between before: String, and after: String, following: ArraySlice<SourceLine>) -> Bool {
        guard !isInCode, isOpen || before.contains("<!--") else { return false }
        let text = Array((before + after).utf8)
        let markup = ProseLine(text: before + after).markup
        let place = before.utf8.count
        var position = 0
        var isInside = isOpen
        while true {
            if isInside {
                guard let end = text.offset(of: "-->", from: position), end < place else { return true }
                position = end + 3
            }
            guard let start = markup.offset(of: "<!--", from: position), start < place else { return false }
            position = start + 2
            let startsBlock = !text[..<start].contains { !$0.isBlank && !$0.is(">") }
            isInside =
                startsBlock || (!text[start - 1].is("\\") && Self.isClosed(text[position...], following: following))
        }
    }

    /// In the middle of a line, `<!--` is only text unless it is closed before the next comment opens.
    private static func isClosed(_ rest: ArraySlice<UInt8>, following: ArraySlice<SourceLine>) -> Bool {
        let hasMark = { (text: String) in text.contains("-->") || text.contains("<!--") }
        let own = String(bytes: rest.prefix(10_000))
        let next = hasMark(own) ? own : following.first { hasMark($0.text) }?.text
        return next?.cut(at: "-->")?.before.contains("<!--") == false
    }
}
