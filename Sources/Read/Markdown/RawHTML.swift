import DocgenText

/// Reads the HTML that an author wrote into a page, just far enough to find its ids, its links and its text.
package enum RawHTML {
    package enum Piece {
        case text(ArraySlice<UInt8>)
        /// The start of a tag, in lower case. Its attributes follow.
        case tag(String)
        /// With the index of the value's first byte.
        case attribute(name: String, value: String, index: Int)
        /// With its marks. One that is never closed runs to the end.
        case comment(ArraySlice<UInt8>)
        /// What a script, a style sheet or a text area holds, up to its end tag.
        case content(of: String, ArraySlice<UInt8>)
    }

    package static func scan(_ html: ArraySlice<UInt8>, _ visit: (Piece) -> Void) {
        var rest = html
        while !rest.isEmpty {
            let text = rest.take { !$0.is("<") }
            if !text.isEmpty { visit(.text(text)) }
            if rest.starts(with: "<!--".utf8) {
                let start = rest.startIndex
                // `<!-->` is a whole comment.
                rest.removeFirst(2)
                rest.skip(past: "-->")
                visit(.comment(html[start..<rest.startIndex]))
            } else if rest.popFirst() != nil, let first = rest.first {
                if first.isLetter {
                    scanTag(&rest, visit)
                } else if first.is("/") || first.is("!") || first.is("?") {
                    rest.skip(past: ">")
                }
            }
        }
    }

    /// Text with the entities that are usual in it resolved.
    package static func unescaped(_ text: ArraySlice<UInt8>) -> String {
        guard text.contains(where: { $0.is("&") }) else { return String(bytes: text) }
        let spaced = String(bytes: text).replacing("&nbsp;", with: " ")
        return ["lt", "gt", "quot", "#39", "amp"].reduce(spaced) { text, name in
            Unicode.Scalar(entity: name).map { text.replacing("&\(name);", with: String($0)) } ?? text
        }
    }

    private static func scanTag(_ rest: inout ArraySlice<UInt8>, _ visit: (Piece) -> Void) {
        let tag = rest.takeName()
        visit(.tag(tag))
        while true {
            rest.take { $0.isWhitespace || $0.is("/") || $0.is("=") }
            guard let next = rest.first, !next.is(">") else { break }
            let name = rest.takeName()
            rest.take(while: \.isWhitespace)
            guard rest.first?.is("=") == true else { continue }
            rest = rest.dropFirst().drop(while: \.isWhitespace)
            let quote = rest.first.flatMap { $0.is("\"") || $0.is("'") ? rest.popFirst() : nil }
            let value = rest.take { quote == nil ? !$0.isWhitespace && !$0.is(">") : $0 != quote }
            if quote != nil { rest = rest.dropFirst() }
            visit(.attribute(name: name, value: unescaped(value), index: value.startIndex))
        }
        rest = rest.dropFirst()
        if ["script", "style", "textarea"].contains(tag) { visit(.content(of: tag, rest.skip(past: "</\(tag)>"))) }
    }
}

extension ArraySlice<UInt8> {
    @discardableResult fileprivate mutating func take(while isTaken: (UInt8) -> Bool) -> ArraySlice<UInt8> {
        let taken = prefix(while: isTaken)
        self = self[taken.endIndex...]
        return taken
    }

    fileprivate mutating func takeName() -> String {
        String(bytes: take { !$0.isWhitespace && !$0.is("=") && !$0.is(">") && !$0.is("/") }).lowercased()
    }

    /// Returns what stands before `end`, which is in lower case and matches either.
    @discardableResult fileprivate mutating func skip(past end: String) -> ArraySlice<UInt8> {
        let all = self
        while !isEmpty, !starts(with: end.utf8, by: { $0.lowercased == $1 }) { removeFirst() }
        defer { self = dropFirst(end.utf8.count) }
        return all[..<startIndex]
    }
}

extension Document {
    /// Each piece of raw HTML, with the line where it starts.
    package var rawHTML: [(html: ArraySlice<UInt8>, line: Int)] {
        events.compactMap { event in
            switch event {
            case .inlineHTML(let span, let line), .htmlBlock(let span, let line): (self[span], Int(line))
            default: nil
            }
        }
    }
}
