import DocgenDataFormats
import DocgenDiagnostics

// The values of keywords. One of the wrong kind is an error at its line, and is never passed over.

extension Node {
    package var flag: Bool? {
        guard text != nil, case .boolean(let value) = JSONValue(self).kind else { return nil }
        return value
    }

    package func entry(_ key: String) -> Entry? { entries?.last { $0.key.text == key } }
}

extension Node.Entry {
    package func mustBe(_ kind: String, hint: String? = nil) -> Diagnostic {
        .invalidDescription("'\(Excerpt.of(key.text))' must be \(kind)", at: value, hint: hint)
    }

    package func text() throws(Diagnostic) -> String {
        guard let text = value.text else { throw mustBe("text") }
        return text
    }

    package func flag() throws(Diagnostic) -> Bool {
        guard let flag = value.flag else { throw mustBe("true or false") }
        return flag
    }

    package func items() throws(Diagnostic) -> [Node] {
        guard let items = value.items else { throw mustBe("a list") }
        return items
    }

    package func entries() throws(Diagnostic) -> [Node.Entry] {
        guard let entries = value.entries ?? (value.isNothing ? [] : nil) else { throw mustBe("keys with values") }
        return entries
    }

    package func names(hint: String? = nil) throws(Diagnostic) -> [String] {
        guard let items = value.items, items.allSatisfy({ $0.text != nil }) else {
            throw mustBe("a list of names", hint: hint)
        }
        return items.compactMap(\.text)
    }

    func number() throws(Diagnostic) -> JSONNumber {
        guard let number = value.text.flatMap(JSONNumber.init) else { throw mustBe("a number") }
        return number
    }

    func count() throws(Diagnostic) -> Int {
        let number = try number()
        guard let count = number.integer ?? (number.isInteger && number.isPositive ? .max : nil), count >= 0 else {
            throw mustBe("a whole number from 0 up")
        }
        return count
    }

    func types() throws(Diagnostic) -> [Schema.ValueType] {
        try (value.text == nil ? names() : value.texts).map { (name) throws(Diagnostic) in
            guard let type = Schema.ValueType(rawValue: name) else {
                throw mustBe("string, number, integer, boolean, null, array or object")
            }
            return type
        }
    }
}
