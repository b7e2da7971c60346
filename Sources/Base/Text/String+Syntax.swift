extension String {
    package static func spaces(_ count: Int) -> String { String(repeating: " ", count: Swift.max(count, 0)) }

    /// The text between an opening and a closing part, if it starts and ends with them.
    package func enclosed(by opening: String, _ closing: String) -> String? {
        guard let rest = removingPrefix(opening), rest.utf8.reversed().starts(with: closing.utf8.reversed()) else {
            return nil
        }
        return String(bytes: rest.utf8.dropLast(closing.utf8.count))
    }

    /// The text without the quotes around it, if it has any.
    package var withoutQuotes: String { enclosed(by: "\"", "\"") ?? enclosed(by: "'", "'") ?? self }

    /// The letters, digits, underscores and hyphens that the text starts with.
    package var leadingName: String { String(bytes: utf8.prefix(while: \.isNamePart)) }

    package var isName: Bool { !isEmpty && utf8.allSatisfy(\.isNamePart) }

    /// The first word, and the rest without the blanks around it.
    package var firstWord: (word: String, rest: String) {
        let text = trimmed.utf8
        let word = text.prefix { !$0.isBlank }
        return (String(bytes: word), String(bytes: text[word.endIndex...]).trimmed)
    }
}
