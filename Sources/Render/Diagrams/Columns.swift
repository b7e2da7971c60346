/// Where the lifelines stand, and how the text between them is broken.
struct Columns {
    static let padding = 12
    static let iconWidth = 20
    static let loopWidth = 30
    /// What a page's text column has room for. Labels are broken to come near it.
    private static let targetWidth = 700

    /// Each participant's name.
    let names: [TextBlock]
    let boxWidths: [Int]
    private(set) var centers = [0]

    init(_ diagram: SequenceDiagram) {
        names = diagram.participants.map { TextBlock($0.label, within: 130, isBold: true) }
        boxWidths = zip(diagram.participants, names).map {
            max(84, $1.width + 2 * Self.padding + ($0.isActor ? Self.iconWidth : 0))
        }
        var gaps = zip(boxWidths, boxWidths.dropFirst()).map { max(($0 + $1) / 2 + 20, 130) }
        // Narrow spans go first, since the room that they take also serves the wider ones around them.
        for (span, width) in diagram.steps.flatMap(needs).sorted(by: { $0.gaps.count < $1.gaps.count }) {
            guard span.lowerBound >= 0, span.upperBound <= gaps.count else { continue }
            let lack = width - gaps[span].reduce(0, +)
            for gap in span where lack > 0 { gaps[gap] += (lack + span.count - 1) / span.count }
        }
        for gap in gaps { centers.append(centers[centers.count - 1] + gap) }
    }

    func text(of message: SequenceDiagram.Message) -> TextBlock { text(message.label, across: message.columns) }

    func text(of note: SequenceDiagram.Note) -> TextBlock { text(note.label, across: note.columns) }

    private func text(_ label: Label, across columns: ClosedRange<Int>) -> TextBlock {
        let gap = (Self.targetWidth - 110) / max(names.count - 1, 1)
        let room = columns.count == 1 ? min(gap - 40, 200) : gap * (columns.count - 1) - 40
        return TextBlock(label, within: min(max(room, 150), 460))
    }

    /// The width that a step needs across some gaps. Gap 0 is right of the first lifeline.
    private func needs(of step: SequenceDiagram.Step) -> [(gaps: Range<Int>, width: Int)] {
        switch step {
        case .message(let message):
            let first = message.columns.lowerBound
            let last = message.columns.upperBound
            let width = text(of: message).width + (message.number == nil ? 32 : 40)
            return [(first..<max(last, first + 1), max(width, 2 * Self.loopWidth))]
        case .note(let note):
            let first = note.columns.lowerBound
            let last = note.columns.upperBound
            let width = text(of: note).width + 2 * Self.padding
            switch note.side {
            case .left: return [(first - 1..<first, width + 28)]
            case .right: return [(first..<first + 1, width + 28)]
            case .over where first == last:
                return [(first - 1..<first, width / 2 + 16), (first..<first + 1, width / 2 + 16)]
            case .over: return [(first..<last, width - 48)]
            }
        default: return []
        }
    }
}
