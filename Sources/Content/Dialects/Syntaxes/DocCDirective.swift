import DocgenText

/// `@Name(label: "value") { … }`, where both the arguments and the body are optional.
struct DocCDirective {
    /// The arguments of a directive may take this many lines.
    private static let longestHead = 10

    let name: String
    /// One with no label is under the empty name.
    private(set) var arguments: [String: String] = [:]
    private(set) var body: [SourceLine] = []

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
        if inside.hasSuffix("}") {
            body = [scanner.opening.with(text: String(inside.dropLast()))]
            return
        }
        let lines = scanner.takeUntilClosed(by: "}") { line in
            if line.hasPrefix("}") { return -1 }
            let opens = line.hasSuffix("{") && (Head(line) != nil || line.hasSuffix(") {"))
            return opens ? 1 : 0
        }
        let indent = lines.first { !$0.isBlank }?.indent ?? 0
        body = (inside.isEmpty ? [] : [scanner.opening.with(text: inside)]) + lines.map { $0.dedented(by: indent) }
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
