import DocgenText

/// `@Name(label: "value") { … }`, where both the arguments and the body are optional.
struct DocCDirective {
    /// The arguments of a directive may take this many lines.
    private static let longestHead = 10

    let name: String
    /// One with no label is under the empty name.
    private(set) var arguments: [String: String] = [:]
    private(set) var body: [SourceLine] = []
    /// Any text that follows the closing brace on its line.
    private(set) var tail: [SourceLine] = []

    init?(in scanner: inout BlockScanner) {
        guard var head = Head(scanner.text) else { return nil }
        var text = scanner.text
        for _ in 0..<Self.longestHead where head.isUnfinished {
            text += " " + (scanner.take(1).first?.text.trimmed ?? "")
            head = Head(text) ?? head
        }
        guard !head.isUnfinished else { return nil }
        name = head.name
        arguments = head.arguments
        guard let inside = head.rest.removingPrefix("{")?.trimmed else { return }
        if Self.closingBrace(in: inside) != nil {
            close(at: scanner.opening.with(text: inside))
            return
        }
        let lines = scanner.takeUntilClosed(by: "}", nesting: Self.nesting)
        let indent = lines.first { !$0.isBlank }?.indent ?? 0
        body = (inside.isEmpty ? [] : [scanner.opening.with(text: inside)]) + lines.map { $0.dedented(by: indent) }
        if let closing = scanner.closing { close(at: closing.dedented(by: indent)) }
    }

    private mutating func close(at line: SourceLine) {
        guard let brace = Self.closingBrace(in: line.text) else { return }
        let last = line.with(text: String(bytes: line.text.utf8.prefix(brace)))
        let after = line.with(text: String(bytes: line.text.utf8.dropFirst(brace + 1)).trimmed)
        if !last.isBlank { body.append(last) }
        if !after.isBlank { tail = [line.with(text: ""), after] }
    }

    /// Braces in prose need not balance, so only those that start or end a line close a directive.
    private static func nesting(of line: String) -> Int {
        if line.hasPrefix("}") || (line.hasSuffix("}") && closingBrace(in: line) != nil) { return -1 }
        guard let inside = Head(line)?.rest.removingPrefix("{") else { return line.hasSuffix(") {") ? 1 : 0 }
        return closingBrace(in: inside) == nil ? 1 : 0
    }

    /// The offset of the first brace that closes more than the text has opened, outside code spans.
    private static func closingBrace(in text: String) -> Int? {
        var depth = 0
        return ProseLine(text: text).markup.firstIndex { byte in
            depth += byte.is("{") ? 1 : byte.is("}") ? -1 : 0
            return depth < 0
        }
    }

    /// What stands before the body.
    private struct Head {
        let name: String
        var arguments: [String: String] = [:]
        var rest: String
        var isUnfinished = false

        init?(_ text: String) {
            guard let after = text.removingPrefix("@"), after.first?.isUppercase == true else { return nil }
            name = String(bytes: after.utf8.prefix { $0.isLetter || $0.isDigit })
            rest = String(bytes: after.utf8.dropFirst(name.utf8.count)).trimmed
            if let list = rest.removingPrefix("(") {
                readArguments(Array(list.utf8)[...])
            } else if rest.isEmpty {
                // A lone `@Name` is more likely a person, or an attribute of Swift.
                return nil
            }
            guard isUnfinished || rest.isEmpty || rest.hasPrefix("{") else { return nil }
        }

        private mutating func readArguments(_ list: ArraySlice<UInt8>) {
            var list = list
            var label = ""
            var value: [UInt8] = []
            var isQuoted = false
            while let byte = list.popFirst() {
                if byte.is("\"") {
                    isQuoted.toggle()
                } else if byte.is("\\"), let escaped = list.popFirst() {
                    value.append(escaped)
                } else if !isQuoted, byte.is(":"), label.isEmpty {
                    label = String(bytes: value).trimmed
                    value = []
                } else if !isQuoted, byte.is(",") || byte.is(")") {
                    arguments[label] = String(bytes: value).trimmed
                    label = ""
                    value = []
                    if byte.is(")") { return rest = String(bytes: list).trimmed }
                } else {
                    value.append(byte)
                }
            }
            isUnfinished = true
        }
    }
}
