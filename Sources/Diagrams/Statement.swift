import DocgenText

/// One statement of a diagram's source.
struct Statement {
    /// Longer arrows come before those inside them, and `-x`, which may be part of a name, last.
    private static let arrows: [(spelling: String, arrow: SequenceDiagram.Arrow)] = [
        ("<<-->>", .init(head: .filled, isDashed: true, isTwoWay: true)),
        ("<<->>", .init(head: .filled, isTwoWay: true)),
        ("-->>", .init(head: .filled, isDashed: true)), ("->>", .init(head: .filled)),
        ("-->", .init(head: .none, isDashed: true)), ("->", .init(head: .none)),
        ("--)", .init(head: .open, isDashed: true)), ("-)", .init(head: .open)),
        ("--x", .init(head: .cross, isDashed: true)), ("-x", .init(head: .cross)),
    ]

    let line: Int
    let text: String
    /// The first word, in lower case.
    let keyword: String
    /// What follows the first word.
    let rest: String

    init(_ source: String, line: Int) {
        self.line = line
        text = source.trimmed
        let word = text.utf8.prefix { !$0.isBlank && !$0.is(":") }
        keyword = String(bytes: word).lowercased()
        rest = String(bytes: text.utf8.dropFirst(word.count)).trimmed
    }

    /// The statements of a line. A semicolon ends one only if another follows, so that labels may hold it too.
    static func all(in source: String, line: Int, keywords: Set<String>) -> [Statement] {
        guard !source.trimmed.hasPrefix("%%") else { return [] }
        var groups: [[String]] = []
        for part in source.components(";") {
            let next = Statement(part, line: line)
            let startsAnother = next.text.isEmpty || keywords.contains(next.keyword) || next.message != nil
            if let previous = groups.last?.last, !startsAnother || Label.endsInEntity(previous) {
                groups[groups.count - 1].append(part)
            } else {
                groups.append([part])
            }
        }
        return groups.map { Statement($0.joined(separator: ";"), line: line) }.filter { !$0.text.isEmpty }
    }

    /// The parts of `sender->>receiver: label`.
    var message: (sender: String, arrow: SequenceDiagram.Arrow, receiver: String, label: String)? {
        guard let (route, label) = text.cut(at: ":") else { return nil }
        for (spelling, arrow) in Self.arrows {
            if let (sender, receiver) = route.cut(at: spelling) { return (sender, arrow, receiver.trimmed, label) }
        }
        return nil
    }

    /// What follows the keyword and its optional colon.
    var label: Label { Label(rest.removingPrefix(":") ?? rest) }

    func unsupported(_ reason: String) -> Unsupported { Unsupported(line: line, reason: reason) }
}
