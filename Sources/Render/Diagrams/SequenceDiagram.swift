import DocgenText

/// Why a diagram cannot be drawn.
package struct DiagramError: Error, Equatable, Sendable {
    /// Counted from 1 among the diagram's lines.
    package let line: Int
    package let reason: String
}

/// A Mermaid sequence diagram.
package struct SequenceDiagram: Sendable {
    struct Participant {
        var label: Label
        var isActor = false
    }

    struct Arrow {
        enum Head {
            case none, filled, open, cross
            case half(isFilled: Bool, isTop: Bool)
        }

        var head: Head
        var isDashed = false
        var isTwoWay = false
        /// Whether its only head is at the participant that is named first.
        var isReversed = false
        /// Whether it meets a lifeline in a circle, which Mermaid calls a central connection.
        var startsInCircle = false
        var endsInCircle = false
    }

    /// Participants are given by their column.
    struct Message {
        let sender: Int
        let receiver: Int
        let arrow: Arrow
        let label: Label
        let number: Int?
        var activatesReceiver = false

        var columns: ClosedRange<Int> { min(sender, receiver)...max(sender, receiver) }
    }

    struct Note {
        enum Side { case left, right, over }

        let side: Side
        let columns: ClosedRange<Int>
        let label: Label
    }

    enum Step {
        case message(Message)
        case note(Note)
        case activate(Int)
        case deactivate(Int)
        /// The start of a block, such as `alt`, with its condition.
        case open(String, Label)
        /// The start of a block's next branch, such as `else`.
        case branch(String, Label)
        case close
    }

    var title: Label?
    var spokenTitle: Label?
    var spokenDescription: Label?
    var participants: [Participant] = []
    var steps: [Step] = []

    init() {}

    package init(parsing lines: [String]) throws(DiagramError) { self = try DiagramParser.diagram(from: lines) }

    /// One element of well-formed XML, with no ids, so that a page can hold many.
    package var svg: String { Drawing(self).canvas.svg(name: name, description: description) }

    private var name: String {
        (spokenTitle ?? title)?.text ?? "Sequence diagram: " + participants.map(\.label.text).joined(separator: ", ")
    }

    /// The steps in words, for those who cannot see the picture.
    private var description: String {
        // Each message repeats two names, so a very long one is cut.
        let names = participants.map { String(String.UnicodeScalarView($0.label.text.unicodeScalars.prefix(60))) }
        let sentences = steps.compactMap { step -> String? in
            switch step {
            case .message(let message):
                let number = message.number.map { "\($0). " } ?? ""
                let ends = [names[message.sender], names[message.receiver]]
                let route = (message.arrow.isReversed ? ends.reversed() : ends).joined(separator: " to ")
                return "\(number)\(route): \(message.label.text)"
            case .note(let note): return "Note: \(note.label.text)"
            case .open(let keyword, let label), .branch(let keyword, let label):
                return "\(keyword) \(label.text)".trimmed
            case .close: return "end"
            case .activate, .deactivate: return nil
            }
        }
        return spokenDescription?.text ?? sentences.joined(separator: "; ")
    }
}
