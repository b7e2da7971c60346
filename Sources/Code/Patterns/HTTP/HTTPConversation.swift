import DocgenText

/// Cuts an `http` code block into its requests, each with the response that follows it in the same block.
package enum HTTPConversation {
    /// Indexes into the block's lines.
    package struct Turn: Equatable, Sendable {
        package var request: Range<Int>
        package var response: Range<Int>?
    }

    private static let methods = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS", "TRACE", "QUERY"]

    /// There is always one. If a request has several responses, its range covers only the first.
    package static func turns(in lines: [String]) -> [Turn] {
        let messages = messages(in: lines)
        var turns: [Turn] = []
        for range in messages {
            if let last = turns.indices.last, lines[range.lowerBound].isStatusLine {
                turns[last].response = turns[last].response ?? range
            } else {
                turns.append(Turn(request: range))
            }
        }
        return turns.isEmpty ? [Turn(request: lines.indices)] : turns
    }

    /// Each message, without the separators and comments around it.
    package static func messages(in lines: [String]) -> [Range<Int>] {
        var messages: [Range<Int>] = []
        var next = firstText(in: lines, from: 0)
        while next < lines.count {
            let end = endOfMessage(in: lines, from: next)
            messages.append(next..<lines[next..<end].dropLast { $0.trimmed.isEmpty }.endIndex)
            next = firstText(in: lines, from: end)
        }
        return messages
    }

    private static func firstText(in lines: [String], from start: Int) -> Int {
        lines[start...].firstIndex { !$0.trimmed.isEmpty && !["#", "//"].contains(where: $0.trimmed.hasPrefix) }
            ?? lines.count
    }

    private static func endOfMessage(in lines: [String], from start: Int) -> Int {
        let head = lines[start...].prefix { !$0.trimmed.isEmpty && !$0.hasPrefix("###") }
        let type = head.compactMap { HTTPHeader(parsing: $0.trimmed) }.mediaType
        // The parts of a batch are requests and responses themselves.
        let closing = type?.parameters["boundary"].flatMap { lines[start...].firstIndex(of: "--\($0)--") }
        let holdsMessages = type?.name.hasSuffix("/http") == true
        var index = (closing ?? start) + 1
        while index < lines.count {
            let line = lines[index]
            if line.hasPrefix("###") {
                // In a body of Markdown, it is a heading.
                let text = firstText(in: lines, from: index)
                if index <= head.endIndex || text == lines.count || startsMessage(lines[text]) { return index }
                index = text
            } else if !holdsMessages,
                line.isStatusLine || (lines[index - 1].trimmed.isEmpty && isRequestLine(line, in: type))
            {
                return index
            } else {
                index += 1
            }
        }
        return index
    }

    private static func startsMessage(_ line: String) -> Bool { line.isStatusLine || isRequestLine(line, in: nil) }

    /// In a body of text, only a line with a version starts another request.
    private static func isRequestLine(_ line: String, in type: MediaType?) -> Bool {
        let words = line.trimmed.components(" ")
        guard words.count > 1, ["/", "https://", "http://"].contains(where: words[1].hasPrefix) else { return false }
        return words.count == 3
            ? HTTPText.versions.contains(words[2]) : words.count == 2 && type == nil && methods.contains(words[0])
    }
}

extension String {
    fileprivate var isStatusLine: Bool {
        let (version, rest) = trimmed.firstWord
        return HTTPText.versions.contains(version) && rest.leadingNumber.map((100...599).contains) == true
    }
}
