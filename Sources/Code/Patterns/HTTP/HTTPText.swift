import DocgenText

enum BodyKind { case json, form, multipart, text }

/// A request or a response as a page shows it, cut into its first line, its headers and its body.
struct HTTPText: Equatable, Sendable {
    static let versions = ["HTTP/1.1", "HTTP/1.0", "HTTP/2", "HTTP/2.0", "HTTP/3"]

    let lines: [String]
    let startIndex: Int
    /// The first line, and those that continue its query.
    let startLines: [String]
    private(set) var headers: [HTTPHeader] = []
    /// For each header, the indexes of its lines.
    private(set) var headerLines: [Range<Int>] = []
    /// Without the blank lines around it.
    let bodyRange: Range<Int>

    init(parsing lines: [String]) throws(TextError) {
        self.lines = lines
        let isBlank = { (line: String) in line.trimmed.isEmpty }
        let head = lines[...].drop(while: isBlank).prefix { !isBlank($0) }
        guard let first = head.first else {
            throw TextError("this is empty: expected an HTTP request or response", line: 0)
        }
        if let index = head.firstIndex(where: { $0.utf8.contains { $0 < .space && $0 != .tab } }) {
            throw TextError("this line contains a control character", line: index)
        }
        startIndex = head.startIndex
        startLines = ([first] + head.dropFirst().prefix(while: Self.continuesQuery)).map(\.trimmed)
        bodyRange = lines[head.endIndex...].drop(while: isBlank).dropLast(while: isBlank).indices
        for index in head.indices.dropFirst(startLines.count) { try addHeader(at: index, below: first.indentation) }
    }

    var bodyLines: [String] { Array(lines[bodyRange]) }

    /// What the body is, by its `Content-Type` or else by its look.
    var bodyKind: BodyKind {
        if let type = headers.mediaType {
            return type.isJSON ? .json : type.isForm ? .form : type.isMultipart ? .multipart : .text
        }
        let start = bodyLines.first?.trimmed ?? ""
        if start.hasPrefix("{") || (start.hasPrefix("[") && !start.hasPrefix("[..]")) { return .json }
        let isForm = start.contains("=") && (try? form())?.utf8.contains(where: \.isWhitespace) == false
        return isForm ? .form : .text
    }

    /// The body as a form, which may be broken before each `&`.
    func form() throws(TextError) -> String {
        if let index = lines[bodyRange].dropFirst().firstIndex(where: { !$0.trimmed.hasPrefix("&") }) {
            throw TextError(
                "a form can be broken only before '&'", line: index,
                hint: "start this line with '&', not end the one above with it")
        }
        return bodyLines.map(\.trimmed).joined()
    }

    /// Reads the body with a parser that counts lines from the body's start.
    func readingBody<Value>(_ parse: ([String]) throws(TextError) -> Value) throws(TextError) -> Value {
        do { return try parse(bodyLines) } catch var error {
            error.line += bodyRange.lowerBound
            throw error
        }
    }

    private mutating func addHeader(at index: Int, below margin: String) throws(TextError) {
        let line = lines[index]
        let isIndented = line.indentation.count > margin.count
        if let last = headers.indices.last, isIndented || Self.continuesQuery(line) {
            headers[last].value += (Self.continuesQuery(line) ? "" : " ") + line.trimmed
            headerLines[last] = headerLines[last].lowerBound..<index + 1
        } else if let header = HTTPHeader(parsing: line.trimmed) {
            headers.append(header)
            headerLines.append(index..<index + 1)
        } else {
            throw TextError(
                "this is not a header: expected a name, a colon and a value", line: index,
                hint: "a blank line must stand between the headers and the body")
        }
    }

    private static func continuesQuery(_ line: String) -> Bool { ["?", "&"].contains(where: line.trimmed.hasPrefix) }
}

extension String {
    var isHTTPToken: Bool {
        !isEmpty && utf8.allSatisfy { $0.isLetter || $0.isDigit || "!#$%&'*+-.^_`|~".utf8.contains($0) }
    }
}
