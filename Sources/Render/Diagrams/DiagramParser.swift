import DocgenText

/// Reads Mermaid's `sequenceDiagram` language.
struct DiagramParser {
    /// The most participants, open blocks, and activations of one participant.
    private static let limit = 100
    private static let blocks: Set = ["alt", "opt", "loop", "par", "critical", "break", "rect"]
    private static let blockOfBranch = ["else": "alt", "and": "par", "option": "critical"]
    private static let undrawn: Set = [
        "box", "create", "destroy", "link", "links", "properties", "details", "par_over",
    ]
    private static let keywords = blocks.union(blockOfBranch.keys).union(undrawn).union([
        "participant", "actor", "note", "activate", "deactivate", "autonumber", "title", "acctitle", "accdescr", "end",
    ])

    private var diagram = SequenceDiagram()
    private var columns: [String: Int] = [:]
    private var activations: [Int: Int] = [:]
    private var openBlocks: [Statement] = []
    private var numbering = (isOn: false, next: 1, step: 1)

    static func diagram(from lines: [String]) throws(DiagramError) -> SequenceDiagram {
        var parser = DiagramParser()
        let statements = try lines.enumerated().dropFirst(parser.readFrontMatter(lines)).flatMap {
            Statement.all(in: $1, line: $0 + 1, keywords: keywords)
        }
        guard let header = statements.first, header.text.lowercased() == "sequencediagram" else {
            throw DiagramError(line: statements.first?.line ?? 1, reason: "only a sequenceDiagram can be drawn")
        }
        for statement in statements.dropFirst() { try parser.read(statement) }
        if let block = parser.openBlocks.last { throw block.unsupported("this '\(block.keyword)' has no 'end'") }
        guard !parser.columns.isEmpty else { throw header.unsupported("the diagram has no participant") }
        return parser.diagram
    }

    /// Returns the number of lines that it takes.
    private mutating func readFrontMatter(_ lines: [String]) throws(DiagramError) -> Int {
        guard lines.first?.trimmed == "---", let end = lines.dropFirst().firstIndex(where: { $0.trimmed == "---" })
        else { return 0 }
        for index in 1..<end where !lines[index].trimmed.isEmpty {
            let setting = Statement(lines[index], line: index + 1)
            guard setting.keyword == "title" else { throw setting.unsupported("front matter may hold only a title") }
            diagram.title = setting.label
        }
        return end + 1
    }

    private mutating func read(_ statement: Statement) throws(DiagramError) {
        let keyword = statement.keyword
        // A participant may be called "Link", so an arrow straight after the first word makes a message.
        if !Self.keywords.contains(keyword) || statement.message?.sender.trimmed.lowercased() == keyword {
            return try readMessage(statement)
        }
        switch keyword {
        case "participant", "actor": try readParticipant(statement)
        case "note": try readNote(statement)
        case "activate": try activate(try column(of: statement.rest, in: statement), in: statement)
        case "deactivate": try deactivate(statement.rest, in: statement)
        case "autonumber": try readNumbering(statement)
        case "title": diagram.title = statement.label
        case "acctitle": diagram.spokenTitle = statement.label
        case "accdescr" where statement.rest.hasPrefix(":"): diagram.spokenDescription = statement.label
        case "end":
            guard statement.rest.isEmpty else { throw statement.unsupported("'end' stands alone on its line") }
            guard openBlocks.popLast() != nil else { throw statement.unsupported("this 'end' closes no block") }
            diagram.steps.append(.close)
        case _ where Self.blocks.contains(keyword):
            guard openBlocks.count < Self.limit else {
                throw statement.unsupported("blocks nest deeper than the limit of \(Self.limit) levels")
            }
            openBlocks.append(statement)
            diagram.steps.append(.open(keyword, keyword == "rect" ? Label("") : Label(statement.rest)))
        default:
            guard let block = Self.blockOfBranch[keyword] else {
                throw statement.unsupported("'\(keyword)' is not drawn")
            }
            guard openBlocks.last?.keyword == block else {
                throw statement.unsupported("'\(keyword)' belongs directly inside '\(block)'")
            }
            diagram.steps.append(.branch(keyword, Label(statement.rest)))
        }
    }

    private mutating func readParticipant(_ statement: Statement) throws(DiagramError) {
        let (name, label) = statement.alias ?? (statement.rest, statement.rest)
        let column = try column(of: name, in: statement)
        diagram.participants[column] = .init(label: Label(label), isActor: statement.keyword == "actor")
    }

    private mutating func readMessage(_ statement: Statement) throws(DiagramError) {
        guard let (senderName, arrow, target, label) = statement.message else {
            throw statement.unsupported("this is neither a known statement nor a message such as 'A->>B: text'")
        }
        let sender = try column(of: senderName, in: statement)
        let receiver = try column(of: target.removingPrefix("+") ?? target.removingPrefix("-") ?? target, in: statement)
        let number = numbering.isOn ? numbering.next : nil
        diagram.steps.append(
            .message(.init(sender: sender, receiver: receiver, arrow: arrow, label: Label(label), number: number)))
        // Mermaid also counts the messages whose numbers it does not show.
        numbering.next += numbering.step
        if target.hasPrefix("+") { try activate(receiver, in: statement) }
        if target.hasPrefix("-") { try deactivate(senderName, in: statement) }
    }

    private mutating func readNote(_ statement: Statement) throws(DiagramError) {
        let sides: KeyValuePairs<String, SequenceDiagram.Note.Side> = [
            "left of ": .left, "right of ": .right, "over ": .over,
        ]
        guard let (place, label) = statement.rest.cut(at: ":"),
            let (words, side) = sides.first(where: { place.lowercased().utf8.starts(with: $0.key.utf8) }),
            case let names = String(bytes: place.utf8.dropFirst(words.utf8.count)).components(","),
            names.count <= (side == .over ? 2 : 1)
        else {
            throw statement.unsupported("a note is 'left of A', 'right of A', 'over A' or 'over A,B', then ': text'")
        }
        let first = try column(of: names[0], in: statement)
        let last = try column(of: names[names.count - 1], in: statement)
        diagram.steps.append(
            .note(.init(side: side, columns: min(first, last)...max(first, last), label: Label(label))))
    }

    private mutating func readNumbering(_ statement: Statement) throws(DiagramError) {
        numbering.isOn = statement.rest.lowercased() != "off"
        guard numbering.isOn, !statement.rest.isEmpty else { return }
        let words = statement.rest.split(whereSeparator: \.isWhitespace)
        let numbers = words.compactMap { UInt16($0).map(Int.init) }
        guard numbers.count == words.count, (1...2).contains(numbers.count) else {
            throw statement.unsupported("'autonumber' takes 'off', or a whole number to start at and a step")
        }
        numbering.next = numbers[0]
        numbering.step = numbers.count > 1 ? numbers[1] : 1
    }

    private mutating func activate(_ column: Int, in statement: Statement) throws(DiagramError) {
        activations[column, default: 0] += 1
        guard activations[column, default: 0] <= Self.limit else {
            throw statement.unsupported("activations nest deeper than the limit of \(Self.limit) levels")
        }
        if case .message(var message) = diagram.steps.last, message.receiver == column, !message.activatesReceiver {
            message.activatesReceiver = true
            diagram.steps[diagram.steps.count - 1] = .message(message)
        } else {
            diagram.steps.append(.activate(column))
        }
    }

    private mutating func deactivate(_ name: String, in statement: Statement) throws(DiagramError) {
        let column = try column(of: name, in: statement)
        guard activations[column, default: 0] > 0 else {
            throw statement.unsupported("'\(name.trimmed)' is not active")
        }
        activations[column, default: 0] -= 1
        diagram.steps.append(.deactivate(column))
    }

    /// The column of a participant, which is added when first named.
    private mutating func column(of text: String, in statement: Statement) throws(DiagramError) -> Int {
        let name = text.trimmed
        if let column = columns[name] { return column }
        guard !name.isEmpty, !name.utf8.contains(where: "<>:,+{}".utf8.contains), !name.contains("()"),
            !name.hasPrefix("-"), !name.hasSuffix("-")
        else { throw statement.unsupported("'\(name)' is not a participant's name") }
        guard columns.count < Self.limit else {
            throw statement.unsupported("the diagram has more than the limit of \(Self.limit) participants")
        }
        columns[name] = diagram.participants.count
        diagram.participants.append(.init(label: Label(name)))
        return diagram.participants.count - 1
    }
}
