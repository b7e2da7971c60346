import DocgenDataFormats
import DocgenDiagnostics
import DocgenText

/// The lines of a page that hold its front matter.
///
/// `---` on the first line always opens it. Any other form could be Markdown, and counts only if keys follow.
struct FrontMatterBlock {
    private enum Format { case yaml, toml, json }

    private static let comments = [("<!--", "-->"), ("{/*", "*/}"), ("[//]:", ""), ("[comment]:", "")]

    private let source: SourceFile
    private let format: Format
    /// The line that opens it.
    let start: Int
    /// Whether a line that starts with `#` stands above it. To Markdown, that is a heading and no comment.
    let followsHeading: Bool

    init?(in source: SourceFile) {
        let (start, followsHeading) = Self.firstContent(of: source)
        // YAML that was pasted in may bring an opening line of its own.
        let isDoubled = [start, start + 1].allSatisfy { Self.visibleText(of: source.line($0)) == "---" }
        let inner = isDoubled ? Self(in: source, at: start + 1, followsHeading: followsHeading) : nil
        guard let block = inner ?? Self(in: source, at: start, followsHeading: followsHeading) else { return nil }
        self = block
    }

    private init?(in source: SourceFile, at start: Int, followsHeading: Bool) {
        self.source = source
        self.start = start
        self.followsHeading = followsHeading
        let indentation = source.line(start).prefix(while: \.isBlank)
        // More would make it a code block.
        guard indentation.count < 4, !indentation.contains(.tab) else { return nil }
        let opening = Self.visibleText(of: source.line(start))
        // JSON between markers is YAML too.
        if ["---", "----", "---yaml", "---yml", "---json", ";;;"].contains(opening) {
            format = .yaml
        } else if opening == "+++" || opening == "---toml" {
            format = .toml
        } else if opening.hasPrefix("{") {
            format = .json
        } else {
            return nil
        }
        guard (isUsual && closingLine != nil) || showsKeys else { return nil }
    }

    /// Its value, and its last line.
    func read() -> (node: Result<Node?, Diagnostic>, end: Int) {
        guard format != .json else { return readJSON() }
        guard let end = closingLine else {
            let message = "the front matter is never closed with '\(format == .toml ? "+++" : "---")'"
            return (.failure(.error(.invalidFrontMatter, message, at: source.location(line: start))), 0)
        }
        let lines = start + 1..<end
        let node = Result { () throws(Diagnostic) in
            format == .toml ? try Node(toml: source, lines: lines) : try Node(yaml: source, lines: lines)
        }
        return (node, end)
    }

    private func readJSON() -> (node: Result<Node?, Diagnostic>, end: Int) {
        do {
            let (node, end) = try Node.json(in: source, at: source.line(start).fromFirstVisible.startIndex)
            let place = source.location(offset: end - 1)
            guard source.line(place.line ?? start)[end...].fromFirstVisible.isEmpty else {
                return (.failure(.error(.invalidFrontMatter, "the front matter must end its line", at: place)), 0)
            }
            return (.success(node), place.line ?? start)
        } catch {
            return (.failure(error), 0)
        }
    }

    private var isUsual: Bool { start == 1 && String(bytes: source.line(1)).trimmedEnd == "---" }

    private var linesBelow: Range<Int> { source.lineNumbers(from: start + 1) }

    private var closingLine: Int? {
        let indentation = source.line(start).prefix(while: \.isBlank).count
        let opening = Self.visibleText(of: source.line(start))
        return linesBelow.first { number in
            let line = source.line(number)
            guard line.prefix(while: \.isBlank).count <= indentation else { return false }
            let text = Self.visibleText(of: line)
            return text == "---" || text == opening || text == (format == .toml ? "+++" : "...")
        }
    }

    private var showsKeys: Bool {
        guard format != .json else {
            let lines = (start...source.lineCount).lazy.map { Self.visibleText(of: source.line($0)) }
            let text = lines.prefix { !$0.hasPrefix("```") && !$0.hasPrefix("#") }.joined().lowercased()
            return text.removingPrefix("{")?.trimmed.hasPrefix("\"") == true
                && FrontMatter.keys.contains { text.contains("\"\($0)\"") }
        }
        let sign = format == .toml ? "=" : ":"
        let closingLine = closingLine
        let lines = linesBelow.prefix { $0 != closingLine }.map { Self.visibleText(of: source.line($0)) }
        let keys = lines.map { $0.removingPrefix("{") ?? $0 }.filter { !$0.isEmpty && !$0.hasPrefix("#") }.map {
            $0.key(before: sign)
        }
        guard let first = keys.first else { return format == .toml && closingLine != nil }
        if format == .toml { return first != nil || closingLine != nil }
        guard let first else { return false }
        if isUsual { return source.line(2).first?.isLetter == true }
        // After a rule, "Note: text" is prose. Keys are docgen's own, or in lower case and straight under the rule.
        let isPacked = !lines[0].isEmpty && closingLine != nil
        return FrontMatter.key(meantBy: first) != nil
            ? closingLine != nil || !lines[0].isEmpty
            : isPacked && (first.first?.isLowercase == true || keys.contains { $0.flatMap(FrontMatter.key) != nil })
    }

    /// The first line that is not blank, a comment or a heading.
    private static func firstContent(of source: SourceFile) -> (line: Int, followsHeading: Bool) {
        var followsHeading = false
        var awaited: String?
        for number in source.lineNumbers() {
            var text = visibleText(of: source.line(number))
            if awaited == nil, let (opening, closing) = comments.first(where: { text.hasPrefix($0.0) }) {
                awaited = closing
                text = closing.isEmpty ? "" : String(text.dropFirst(opening.count))
            }
            if let closing = awaited {
                guard let after = text.cut(at: closing)?.after else { continue }
                guard after.isEmpty else { return (0, false) }
                awaited = nil
            } else if text.hasPrefix("#") {
                followsHeading = true
            } else if !text.isEmpty {
                return (number, followsHeading)
            }
        }
        return (0, false)
    }

    private static func visibleText(of line: ArraySlice<UInt8>) -> String {
        String(bytes: line).withoutInvisibles.trimmed
    }
}

extension String {
    /// The one word that stands before a sign, without its quotes.
    fileprivate func key(before sign: String) -> String? {
        guard let word = cut(at: sign)?.before.trimmed.filter({ $0 != "\"" && $0 != "'" }), !word.isEmpty else {
            return nil
        }
        return word.utf8.allSatisfy { $0.isNamePart || $0.is(".") } ? word : nil
    }
}
