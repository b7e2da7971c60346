import DocgenText

/// A text cut into its values, and the frame that holds them: a header into words, a URL into segments and parameters.
struct ValueParts {
    struct Part {
        let place: ValuePlace
        let range: Range<Int>
        /// Decoded.
        let text: String
    }

    /// Two texts with equal frames differ only in their parts. Parameters are sorted, since their order means nothing.
    private(set) var frame: [String] = []
    private(set) var parts: [Part] = []

    /// Nil if the text is one value.
    init?(of text: String, at place: ValuePlace) {
        let bytes = Array(text.utf8)[...]
        switch place.kind {
        case .header: addWords(of: bytes, header: place.name)
        case .form: addParameters(of: bytes)
        case .word, .json:
            guard text.hasPrefix("/") || text.contains(":/"), !bytes.contains(where: \.isWhitespace) else { return nil }
            addURL(bytes)
        case .parameter, .segment: return nil
        }
    }

    private mutating func add(_ bytes: ArraySlice<UInt8>, at place: ValuePlace) {
        parts.append(Part(place: place, range: bytes.indices, text: place.decoding(String(bytes: bytes))))
    }

    private mutating func addURL(_ url: ArraySlice<UInt8>) {
        let beforeFragment = url.prefix { !$0.is("#") }
        let path = beforeFragment.prefix { !$0.is("?") }
        let segments = path.split(separator: UInt8(ascii: "/"), omittingEmptySubsequences: false)
        // The scheme and the host are no part of the path.
        let start = segments.count > 2 && segments[1].isEmpty ? segments[2].endIndex : path.startIndex
        for segment in segments {
            let before = path[start...].prefix(max(min(segment.startIndex - 1 - start, 1000), 0))
            add(segment, at: ValuePlace(.segment, name: String(bytes: before)))
        }
        for rest in [beforeFragment[path.endIndex...], url[beforeFragment.endIndex...]] where !rest.isEmpty {
            frame.append(String(bytes: rest.prefix(1)))
            addParameters(of: rest.dropFirst())
        }
    }

    private mutating func addParameters(of query: ArraySlice<UInt8>) {
        let pairs = query.split(separator: UInt8(ascii: "&")).map { pair in
            let name = pair.prefix { !$0.is("=") }
            return (
                name: ValuePlace(.parameter).decoding(String(bytes: name)), value: pair[name.endIndex...].dropFirst()
            )
        }
        for pair in pairs.sorted(by: { ($0.name, String(bytes: $0.value)) < ($1.name, String(bytes: $1.value)) }) {
            frame.append(pair.name + "=")
            add(pair.value, at: ValuePlace(.parameter, name: pair.name))
        }
    }

    /// In `name=value` and `name="value"`, as cookies and challenges have them, the value is a word with that name.
    private mutating func addWords(of value: ArraySlice<UInt8>, header: String?) {
        var position = value.startIndex
        for var word in value.split(whereSeparator: " \t,;\"<>".utf8.contains) where word.startIndex >= position {
            var name = header?.lowercased()
            let key = word.prefix { $0.isNamePart || $0.is(".") }
            let rest = value[key.endIndex...]
            if rest.starts(with: "=\"".utf8) {
                name = String(bytes: key)
                word = rest.dropFirst(2).prefix { !$0.is("\"") }
            } else if rest.first?.is("=") == true, word[key.endIndex...].contains(where: { !$0.is("=") }) {
                // Otherwise the signs are the padding of base64.
                name = String(bytes: key)
                word = word[(key.endIndex + 1)...]
            }
            frame.append(String(bytes: value[position..<word.startIndex]))
            add(word, at: ValuePlace(.word, name: name))
            position = word.endIndex
        }
        frame.append(String(bytes: value[position...]))
    }
}
