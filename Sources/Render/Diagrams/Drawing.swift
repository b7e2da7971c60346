/// Draws a diagram from top to bottom.
struct Drawing {
    /// A block that has not ended. It is drawn once it has, since its contents decide its width.
    struct Frame {
        let keyword: String
        var branches: [(top: Int, condition: TextBlock)] = []
        var contents: ClosedRange<Int>?
    }

    static let spacing = 16
    private static let barWidth = 10
    /// A diagram taller than this names its participants at the foot too.
    private static let tallHeight = 360

    let columns: Columns
    var canvas = Canvas()
    /// The lower edge of the last step.
    var y = 0
    var frames: [Frame] = []
    /// For each participant, where its open activations began.
    private var activations: [[Int]]
    private var bars: [(x: ClosedRange<Int>, y: ClosedRange<Int>)] = []

    init(_ diagram: SequenceDiagram) {
        columns = Columns(diagram)
        activations = diagram.participants.map { _ in [] }
        if let title = diagram.title { drawTitle(title) }
        drawNames(of: diagram.participants)
        let top = y
        for step in diagram.steps { draw(step) }
        y += Self.spacing
        for column in activations.indices {
            while !activations[column].isEmpty { deactivate(column) }
        }
        // An inner activation ends first, and must lie on top.
        for bar in bars.reversed() { canvas.box(.activation, x: bar.x, y: bar.y, radius: 2, on: .activations) }
        y += 6
        for x in columns.centers { canvas.path(.lifeline, "M\(x) \(top)V\(y)", on: .lifelines) }
        if y > Self.tallHeight { drawNames(of: diagram.participants) }
        canvas.height = y
    }

    /// Widens the picture, and the innermost block, to hold something.
    mutating func occupy(_ range: ClosedRange<Int>) {
        canvas.horizontalBounds = range.union(canvas.horizontalBounds)
        if let frame = frames.last { frames[frames.count - 1].contents = range.union(frame.contents) }
    }

    /// Where arrows meet a participant: its newest activation, or else its lifeline.
    func edges(of column: Int) -> ClosedRange<Int> {
        let depth = activations[column].count
        return ClosedRange(
            center: columns.centers[column] + max(depth - 1, 0) * Self.barWidth / 2,
            length: depth > 0 ? Self.barWidth : 0)
    }

    mutating func activate(_ column: Int) { activations[column].append(y) }

    private mutating func deactivate(_ column: Int) {
        let x = edges(of: column)
        guard let top = activations[column].popLast() else { return }
        y = max(y, top + Self.spacing)
        bars.append((x, top...y))
        occupy(x)
    }

    private mutating func draw(_ step: SequenceDiagram.Step) {
        switch step {
        case .message(let message): draw(message)
        case .note(let note): draw(note)
        case .activate(let column): activate(column)
        case .deactivate(let column): deactivate(column)
        case .open(let keyword, let condition):
            frames.append(Frame(keyword: keyword))
            startBranch(condition)
        case .branch(_, let condition): startBranch(condition)
        case .close: closeFrame()
        }
    }

    private mutating func drawTitle(_ title: Label) {
        let text = TextBlock(title, within: 520, isBold: true)
        let center = columns.centers[columns.centers.count - 1] / 2
        canvas.text(text.lines, .bold, x: center, top: y)
        occupy(ClosedRange(center: center, length: text.width))
        y += text.height + Self.spacing
    }

    private mutating func drawNames(of participants: [SequenceDiagram.Participant]) {
        let row = y...y + (columns.names.map(\.height).max() ?? 0) + 18
        for (column, participant) in participants.enumerated() {
            let name = columns.names[column]
            let box = ClosedRange(center: columns.centers[column], length: columns.boxWidths[column])
            canvas.box(.participant, x: box, y: row, radius: participant.isActor ? 18 : 6)
            if participant.isActor {
                let figure = "a3 3 0 1 0 0-6a3 3 0 1 0 0 6v7m-4 5l4-5l4 5m-9-9h10"
                canvas.path(.icon, "M\(box.lowerBound + Columns.padding + 7) \(row.center - 3)\(figure)")
            }
            let center = box.center + (participant.isActor ? Columns.iconWidth / 2 - 1 : 0)
            canvas.text(name.lines, .bold, x: center, top: row.center - name.height / 2)
            occupy(box)
        }
        y = row.upperBound
    }

    private mutating func draw(_ note: SequenceDiagram.Note) {
        let text = columns.text(of: note)
        let width = text.width + 2 * Columns.padding
        let span = columns.centers[note.columns.lowerBound]...columns.centers[note.columns.upperBound]
        let box =
            switch note.side {
            case .left: span.lowerBound - 14 - width...span.lowerBound - 14
            case .right: span.lowerBound + 14...span.lowerBound + 14 + width
            case .over: ClosedRange(center: span.center, length: max(width, span.length + 48))
            }
        let top = y + Self.spacing
        y = top + text.height + 12
        canvas.box(.note, x: box, y: top...y, radius: 4)
        canvas.text(text.lines, .centered, x: box.center, top: top + 6)
        occupy(box.union(span))
    }
}
