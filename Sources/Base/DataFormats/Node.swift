import DocgenDiagnostics
import DocgenText

/// A YAML, JSON or TOML value, with its location. Every scalar stays the text that was typed.
package struct Node: Equatable, Sendable {
    package enum Value: Equatable, Sendable {
        /// Only a scalar without quotes can stand for a number, a Boolean or nothing.
        case scalar(String, isQuoted: Bool)
        case list([Node])
        case mapping([Entry])
    }

    package struct Entry: Equatable, Sendable {
        package let key: Located
        package let value: Node
    }

    package let value: Value
    package let location: Location
}

extension Node {
    package var entries: [Entry]? { if case .mapping(let entries) = value { entries } else { nil } }

    package var items: [Node]? { if case .list(let items) = value { items } else { nil } }

    package var text: String? { if case .scalar(let text, _) = value { text } else { nil } }

    /// The value of a key. If the key is given twice, the last one counts.
    package subscript(key: String) -> Node? { entries?.last { $0.key.text == key }?.value }

    /// Every scalar in it, however deep.
    package var texts: [String] { text.map { [$0] } ?? (items ?? entries?.map(\.value) ?? []).flatMap(\.texts) }

    /// Whether a key was left without a value.
    /// The entries of a mapping whose values are text.
    package var textsByKey: [String: String] {
        Dictionary((entries ?? []).compactMap { entry in entry.value.text.map { (entry.key.text, $0) } }) { $1 }
    }

    package var isNothing: Bool {
        if case .scalar(let text, isQuoted: false) = value { ["", "~", "null"].contains(text) } else { false }
    }

    /// A hint if this line or the one above has a leftover from copy and paste: backticks or a no-break space.
    static func pastingHint(near number: Int, in source: SourceFile) -> String? {
        for line in [number, number - 1] {
            let text = String(bytes: source.line(line))
            if text.hasPrefix("```") {
                return "line \(line) opens or closes a Markdown code block, which does not belong in this file"
            }
            if text.contains("\u{A0}") { return "line \(line) holds a no-break space (U+00A0); type a plain one" }
        }
        return nil
    }

    package static func duplicate(_ key: Located) -> Diagnostic {
        .error(.duplicateKey, "'\(key.text)' is given twice", at: key.location)
    }
}
