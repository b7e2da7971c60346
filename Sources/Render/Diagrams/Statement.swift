import DocgenText

/// One statement of a diagram's source.
struct Statement {
    private typealias Spelling = (spelling: String, arrow: SequenceDiagram.Arrow)

    /// Longer arrows come before those inside them, and `-x`, which may be part of a name, last.
    private static let arrows: [Spelling] = wholeArrows + halfArrows + crosses

    private static let wholeArrows: [Spelling] = [
        ("<<-->>", .init(head: .filled, isDashed: true, isTwoWay: true)),
        ("<<->>", .init(head: .filled, isTwoWay: true)),
        ("-->>", .init(head: .filled, isDashed: true)), ("->>", .init(head: .filled)),
        ("-->", .init(head: .none, isDashed: true)), ("->", .init(head: .none)),
        ("--)", .init(head: .open, isDashed: true)), ("-)", .init(head: .open)),
    ]

    private static let halfArrows: [Spelling] = {
        let heads: [(forward: String, backward: String, head: SequenceDiagram.Arrow.Head)] = [
            (#"|\"#, "/|", .half(isFilled: true, isTop: true)), ("|/", #"\|"#, .half(isFilled: true, isTop: false)),
            (#"\\"#, "//", .half(isFilled: false, isTop: true)), ("//", #"\\"#, .half(isFilled: false, isTop: false)),
        ]
        return ["--", "-"].flatMap { line in
            heads.flatMap { forward, backward, head -> [Spelling] in
                [
                    (line + forward, .init(head: head, isDashed: line == "--")),
                    (backward + line, .init(head: head, isDashed: line == "--", isReversed: true)),
                ]
            }
        }
    }()

    private static let crosses: [Spelling] = ["--x", "-x", "--X", "-X"].map {
        ($0, .init(head: .cross, isDashed: $0.hasPrefix("--")))
    }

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
        for (spelling, plain) in Self.arrows {
            guard let (before, after) = route.cut(at: spelling) else { continue }
            var arrow = plain
            arrow.startsInCircle = before.trimmed.hasSuffix("()")
            arrow.endsInCircle = after.trimmed.hasPrefix("()")
            let sender = String(before.trimmed.dropLast(arrow.startsInCircle ? 2 : 0))
            return (sender, arrow, String(after.trimmed.dropFirst(arrow.endsInCircle ? 2 : 0)).trimmed, label)
        }
        return nil
    }

    /// The parts of `name as label`, where `as` has any case.
    var alias: (name: String, label: String)? {
        let words = Array(rest.utf8).split(whereSeparator: \.isBlank)
        guard let word = words.dropFirst().dropLast().first(where: { String(bytes: $0).lowercased() == "as" }) else {
            return nil
        }
        return (
            String(bytes: rest.utf8.prefix(word.startIndex)), String(bytes: rest.utf8.dropFirst(word.endIndex)).trimmed
        )
    }

    /// What follows the keyword and its optional colon.
    var label: Label { Label(rest.removingPrefix(":") ?? rest) }

    func unsupported(_ reason: String) -> DiagramError { DiagramError(line: line, reason: reason) }
}
