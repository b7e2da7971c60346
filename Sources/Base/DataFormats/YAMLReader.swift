import DocgenCYAML
import DocgenDiagnostics
import DocgenText

extension Node {
    /// Reads these lines of a file, or all of it, as one YAML document. Nil if they hold no value.
    ///
    /// In `title: !important in CSS`, YAML takes the first word for a tag. That is an error here, and so is an anchor
    /// on a text that nothing refers to. `ignoringTags` allows both, for a file that belongs to another tool.
    package init?(yaml source: SourceFile, lines: Range<Int>? = nil, ignoringTags: Bool = false) throws(Diagnostic) {
        let lines = lines ?? source.lineNumbers()
        let reader = YAMLReader(source, range: source.range(ofLines: lines), firstLine: lines.lowerBound)
        guard let node = try reader.readDocument() else { return nil }
        if !ignoringTags, let problem = reader.lostWord { throw problem }
        self = node
    }

    /// Checks only the syntax, so a file may have several documents and any kind of key.
    package static func requireYAML(_ source: SourceFile) throws(Diagnostic) {
        try YAMLReader(source, range: source.bytes.indices, firstLine: 1).readSyntax()
    }
}

/// Builds nodes from libyaml's events, which leaves the limits and the meaning of scalars to docgen.
private final class YAMLReader {
    private enum Event {
        case scalar(String, isQuoted: Bool)
        case alias(String)
        case listStart, mappingStart, collectionEnd, documentStart, streamEnd
    }

    private struct Step {
        let event: Event
        let anchor: String?
        let location: Location
        var tag: String?
    }

    /// A node with its size and height once aliases are expanded.
    private typealias Measured = (node: Node, size: Int, height: Int)

    private static let standardTags = Set(
        ["str", "int", "float", "bool", "null", "binary", "timestamp", "merge"].map { "tag:yaml.org,2002:" + $0 })

    private let source: SourceFile
    private let start: (offset: Int, line: Int)
    private let parser = UnsafeMutablePointer<yaml_parser_t>.allocate(capacity: 1)
    private let input: UnsafeMutableBufferPointer<UInt8>
    private var anchors: [String: Measured] = [:]
    private var nodeCount = 0
    private var firstTaggedText: Location?
    private var unusedTextAnchors: [String: [Location]] = [:]

    init(_ source: SourceFile, range: Range<Int>, firstLine: Int) {
        self.source = source
        start = (range.lowerBound, firstLine)
        input = .allocate(capacity: range.count + 1)
        _ = input.initialize(from: source.bytes[range])
        yaml_parser_initialize(parser)
        yaml_parser_set_input_string(parser, input.baseAddress, range.count)
    }

    deinit {
        yaml_parser_delete(parser)
        parser.deallocate()
        input.deallocate()
    }

    func readDocument() throws(Diagnostic) -> Node? {
        var result: Node?
        while case .documentStart = try nextStep().event {
            let node = try readNode(nextStep(), depth: 0).node
            guard !node.isNothing else { continue }
            guard result == nil else {
                throw .error(.invalidYAML, "a second YAML document starts here", at: node.location)
            }
            result = node
        }
        return result
    }

    /// An error for the first value whose first word YAML dropped, because it took the word for a tag or an anchor.
    var lostWord: Diagnostic? {
        let hint = "put the value in quotes"
        if let firstTaggedText {
            return .error(
                .invalidYAML, "YAML takes a word that starts with '!' for a tag", at: firstTaggedText, hint: hint)
        }
        let unused = unusedTextAnchors.flatMap { name, places in places.map { (place: $0, name: name) } }
        return unused.min { $0.place < $1.place }.map {
            .error(
                .invalidYAML, "YAML takes '&\($0.name)' for an anchor, and nothing refers to it", at: $0.place,
                hint: hint + ", or remove the anchor")
        }
    }

    func readSyntax() throws(Diagnostic) {
        var names: Set<String> = []
        var depth = 0
        while true {
            let step = try nextStep()
            if let anchor = step.anchor { names.insert(anchor) }
            switch step.event {
            case .streamEnd: return
            case .documentStart: names = []
            case .listStart, .mappingStart: depth += 1
            case .collectionEnd: depth -= 1
            case .alias(let name) where !names.contains(name): throw Self.unknownAnchor(name, at: step.location)
            case .alias, .scalar: break
            }
            guard depth <= Limits.nesting else { throw .tooDeep(at: step.location) }
        }
    }

    private static func unknownAnchor(_ name: String, at place: Location) -> Diagnostic {
        .error(
            .invalidYAML, "no YAML anchor is named '\(name)'", at: place,
            hint: "put text that starts with '*' in quotes")
    }

    /// Nothing reads what is under an `x-` key, so a spare anchor does no harm there.
    private func readNode(_ step: Step, depth: Int, isUsersOwn: Bool = false) throws(Diagnostic) -> Measured {
        let countBefore = nodeCount
        var value = Node.Value.list([])
        var height = 0
        switch step.event {
        case .scalar(let text, let isQuoted):
            value = .scalar(text, isQuoted: isQuoted)
            if let tag = step.tag, !Self.standardTags.contains(tag) {
                firstTaggedText = firstTaggedText ?? step.location
            }
            if let anchor = step.anchor, !isUsersOwn { unusedTextAnchors[anchor, default: []].append(step.location) }
        case .alias(let name):
            guard let target = anchors[name] else { throw Self.unknownAnchor(name, at: step.location) }
            _ = unusedTextAnchors[name]?.popLast()
            nodeCount += target.size - 1
            value = target.node.value
            height = target.height
        default:
            guard depth < Limits.nesting else { throw .tooDeep(at: step.location) }
            var children: [Node] = []
            while true {
                let next = try nextStep()
                if case .collectionEnd = next.event { break }
                let key = depth == 0 && children.count % 2 == 1 ? children.last?.text : nil
                let child = try readNode(next, depth: depth + 1, isUsersOwn: isUsersOwn || key?.hasPrefix("x-") == true)
                children.append(child.node)
                height = max(height, child.height)
            }
            height += 1
            if case .mappingStart = step.event { value = try Self.mapping(children) } else { value = .list(children) }
        }
        nodeCount += 1
        guard depth + height <= Limits.nesting else { throw .tooDeep(at: step.location) }
        guard nodeCount <= Limits.yamlNodes else {
            throw .error(
                .limitExceeded, "with its aliases expanded, this passes the limit of 1,000,000 YAML nodes",
                at: step.location)
        }
        let result = (Node(value: value, location: step.location), nodeCount - countBefore, height)
        if let anchor = step.anchor { anchors[anchor] = result }
        return result
    }

    /// Pairs keys with values. `<<` brings in the entries of other mappings that this one does not have.
    private static func mapping(_ children: [Node]) throws(Diagnostic) -> Node.Value {
        var entries: [Node.Entry] = []
        var merged: [Node.Entry] = []
        for index in stride(from: 0, to: children.count - 1, by: 2) {
            let key = children[index]
            let value = children[index + 1]
            guard case .scalar(let name, let isQuoted) = key.value else {
                throw .error(
                    .invalidYAML, "a key must be text", at: key.location,
                    hint: "put a value that starts with '{' in quotes")
            }
            if name == "<<", !isQuoted, let others = value.entries ?? value.items?.compactMap(\.entries).flatMap({ $0 })
            {
                merged += others
            } else {
                entries.append(Node.Entry(key: Located(text: name, location: key.location), value: value))
            }
        }
        guard !merged.isEmpty else { return .mapping(entries) }
        var seen = Set(entries.map(\.key.text))
        return .mapping(entries + merged.filter { seen.insert($0.key.text).inserted })
    }

    private func nextStep() throws(Diagnostic) -> Step {
        var event = yaml_event_t()
        guard yaml_parser_parse(parser, &event) == 1 else { throw failure }
        defer { yaml_event_delete(&event) }
        func step(_ kind: Event, anchor: UnsafeMutablePointer<UInt8>? = nil) -> Step {
            Step(event: kind, anchor: anchor.map { String(cString: $0) }, location: location(of: event.start_mark))
        }
        switch event.type {
        case YAML_SCALAR_EVENT:
            let scalar = event.data.scalar
            let text = String(bytes: UnsafeBufferPointer(start: scalar.value, count: scalar.length))
            var result = step(.scalar(text, isQuoted: scalar.style != YAML_PLAIN_SCALAR_STYLE), anchor: scalar.anchor)
            result.tag = scalar.tag.map { String(cString: $0) }
            return result
        case YAML_ALIAS_EVENT: return step(.alias(String(cString: event.data.alias.anchor)))
        case YAML_SEQUENCE_START_EVENT: return step(.listStart, anchor: event.data.sequence_start.anchor)
        case YAML_MAPPING_START_EVENT: return step(.mappingStart, anchor: event.data.mapping_start.anchor)
        case YAML_SEQUENCE_END_EVENT, YAML_MAPPING_END_EVENT: return step(.collectionEnd)
        case YAML_DOCUMENT_START_EVENT: return step(.documentStart)
        case YAML_STREAM_START_EVENT, YAML_DOCUMENT_END_EVENT: return try nextStep()
        default: return step(.streamEnd)
        }
    }

    private func location(of mark: yaml_mark_t) -> Location {
        let line = start.line + mark.line
        // libyaml counts characters. Only short lines are worth turning into bytes, as only those are quoted whole.
        let text = source.line(line)
        guard text.count <= 500, !text.allSatisfy(\.isASCII) else {
            return source.location(line: line, column: mark.column + 1)
        }
        let before = String(bytes: text).unicodeScalars.prefix(mark.column)
        return source.location(line: line, column: before.reduce(1) { $0 + UTF8.width($1) })
    }

    private var failure: Diagnostic {
        let state = parser.pointee
        let problem = state.problem.map { String(cString: $0) } ?? "it cannot be read"
        // What is left open is noticed far from where it began.
        let isUnfinished = ["end of stream", "could not find expected", "expected ',' or"].contains(
            where: problem.contains)
        let place =
            state.error == YAML_READER_ERROR
            ? source.location(offset: start.offset + state.problem_offset)
            : location(of: isUnfinished && state.context != nil ? state.context_mark : state.problem_mark)
        let context = state.context.map { ", " + String(cString: $0) } ?? ""
        let number = place.line ?? 0
        var hint = Node.pastingHint(near: number, in: source)
        if source.line(number).prefix(while: \.isBlank).contains(.tab) {
            hint = "YAML is indented with spaces, not tabs"
        } else if hint == nil,
            ["a tag", "an anchor", "an alias"].contains(where: context.hasSuffix) || problem.contains("tag handle")
        {
            hint = "put a value that starts with '!', '&' or '*' in quotes"
        } else if hint == nil, problem.contains("mapping values are not allowed") {
            hint = "put a value that holds ': ' in quotes"
        }
        return .error(.invalidYAML, "this is not valid YAML: \(problem)\(context)", at: place, hint: hint)
    }
}
