import DocgenDiagnostics
import DocgenText

/// Turns a template's source into nodes.
struct TemplateParser {
    private struct Tag {
        /// The character that tells the kind of tag, or nil for an escaped variable.
        let sigil: Unicode.Scalar?
        let content: String
        let range: Range<Int>

        var mayStandAlone: Bool { sigil != nil && sigil != "&" && sigil != "{" }
    }

    private let source: SourceFile
    private var opener = Array("{{".utf8)
    private var closer = Array("}}".utf8)
    private var nodes: [TemplateNode] = []
    private var words: [String] = []
    private var openSections: [(tag: Tag, index: Int)] = []

    static func parse(_ source: SourceFile) throws(Diagnostic) -> (nodes: [TemplateNode], words: [String]) {
        var parser = TemplateParser(source: source)
        try parser.parse()
        return (parser.nodes, parser.words)
    }

    private mutating func parse() throws(Diagnostic) {
        var position = 0
        while let start = source.bytes.offset(of: opener, from: position) {
            let tag = try readTag(at: start)
            let line = tag.mayStandAlone ? line(containingOnly: tag.range) : nil
            addText(position..<(line?.lowerBound ?? start))
            if line == nil, startsLine(start) { add(.text(0..<0, startsLine: true), at: start) }
            try add(tag, indentation: line.map { $0.lowerBound..<start })
            position = (line ?? tag.range).upperBound
        }
        addText(position..<source.bytes.count)
        if let open = openSections.last?.tag {
            throw error(
                "the section '\(open.content)' is never closed", at: open.range.lowerBound,
                hint: "end it with \(closingTag(for: open))")
        }
    }

    private func readTag(at start: Int) throws(Diagnostic) -> Tag {
        let bytes = source.bytes
        let first = bytes[(start + opener.count)...].firstIndex { !$0.isWhitespace } ?? bytes.count
        let sigil = first < bytes.count && "#^/>!=&{<$".utf8.contains(bytes[first]) ? Unicode.Scalar(bytes[first]) : nil
        let ending = (sigil == "{" ? [UInt8(ascii: "}")] : sigil == "=" ? [UInt8(ascii: "=")] : []) + closer
        let contentStart = sigil == nil ? first : first + 1
        let end = bytes.offset(of: ending, from: contentStart)
        let content = String(bytes: bytes[contentStart..<(end ?? contentStart)]).trimmed
        guard let end, sigil == "!" || sigil == "=" || !content.contains(String(bytes: opener)) else {
            throw error("this tag is never closed", at: start, hint: "end it with \(String(bytes: ending))")
        }
        return Tag(sigil: sigil, content: content, range: start..<end + ending.count)
    }

    /// The whole line with its end, if the rest of it is blank.
    private func line(containingOnly tag: Range<Int>) -> Range<Int>? {
        let bytes = source.bytes
        let start = bytes[..<tag.lowerBound].lastIndex { !$0.isBlank }.map { $0 + 1 } ?? 0
        guard startsLine(start) else { return nil }
        guard let end = bytes[tag.upperBound...].firstIndex(where: { !$0.isWhitespace || $0 == .newline }) else {
            return start..<bytes.count
        }
        return bytes[end] == .newline ? start..<end + 1 : nil
    }

    private func startsLine(_ offset: Int) -> Bool { offset == 0 || source.bytes[offset - 1] == .newline }

    private mutating func add(_ content: TemplateNode.Content, at offset: Int) {
        nodes.append(TemplateNode(content: content, offset: offset))
    }

    private mutating func addText(_ range: Range<Int>) {
        guard !range.isEmpty else { return }
        add(.text(range, startsLine: startsLine(range.lowerBound)), at: range.lowerBound)
    }

    private mutating func add(_ tag: Tag, indentation: Range<Int>?) throws(Diagnostic) {
        let offset = tag.range.lowerBound
        switch tag.sigil {
        case "!": break
        case "=": try setDelimiters(from: tag)
        case ">":
            words.append(try word(in: tag))
            add(.partial(word: words.count - 1, indentation: indentation), at: offset)
        case "#", "^": try openSection(tag)
        case "/": try closeSection(tag)
        case "<", "$": throw error("templates cannot inherit", at: offset, hint: "include a partial with {{> name}}")
        default: add(.variable(try name(in: tag), isEscaped: tag.sigil == nil), at: offset)
        }
    }

    private mutating func setDelimiters(from tag: Tag) throws(Diagnostic) {
        let delimiters = Array(tag.content.utf8).split(whereSeparator: \.isWhitespace)
        guard delimiters.count == 2, delimiters.allSatisfy({ $0.count <= 16 }) else {
            throw error(
                "this tag needs two delimiters of up to 16 bytes", at: tag.range.lowerBound,
                hint: "write it like {{=<% %>=}}")
        }
        opener = Array(delimiters[0])
        closer = Array(delimiters[1])
    }

    private mutating func openSection(_ tag: Tag) throws(Diagnostic) {
        guard openSections.count < Limits.nesting else {
            throw error("sections nest deeper than the limit of \(Limits.nesting) levels", at: tag.range.lowerBound)
        }
        openSections.append((tag, nodes.count))
        add(.section(try name(in: tag), isInverted: tag.sigil == "^", end: nodes.count), at: tag.range.lowerBound)
    }

    private mutating func closeSection(_ tag: Tag) throws(Diagnostic) {
        guard let (open, index) = openSections.popLast() else {
            throw error("this closes '\(tag.content)', but no section is open", at: tag.range.lowerBound)
        }
        guard open.content == tag.content else {
            let line = source.location(offset: open.range.lowerBound).line ?? 1
            throw error(
                "this closes '\(tag.content)', but the open section is '\(open.content)', from line \(line)",
                at: tag.range.lowerBound, hint: "end that first, with \(closingTag(for: open))")
        }
        let section = TemplateNode.Content.section(try name(in: open), isInverted: open.sigil == "^", end: nodes.count)
        nodes[index] = TemplateNode(content: section, offset: open.range.lowerBound)
    }

    private mutating func name(in tag: Tag) throws(Diagnostic) -> TemplateNode.Name {
        let start = words.count
        if try word(in: tag) != "." { words += tag.content.components(".") }
        return start..<words.count
    }

    private func word(in tag: Tag) throws(Diagnostic) -> String {
        guard !tag.content.isEmpty else { throw error("this tag has no name", at: tag.range.lowerBound) }
        guard !tag.content.utf8.contains(where: \.isWhitespace) else {
            throw error(
                "a tag holds one name, with no space in it", at: tag.range.lowerBound,
                hint: "templates are Mustache: a condition or a loop is {{#name}}…{{/name}}")
        }
        return tag.content
    }

    private func closingTag(for open: Tag) -> String {
        "\(String(bytes: opener))/\(open.content)\(String(bytes: closer))"
    }

    private func error(_ message: String, at offset: Int, hint: String? = nil) -> Diagnostic {
        .error(.invalidTemplate, message, at: source.location(offset: offset), hint: hint)
    }
}
