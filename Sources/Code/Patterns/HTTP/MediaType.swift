import DocgenText

/// The value of a `Content-Type` header, or of another one with parameters after semicolons.
package struct MediaType: Equatable, Sendable {
    /// In lower case and without its parameters, such as `text/plain`.
    package let name: String
    /// By their names in lower case, and without quotes.
    package var parameters: [String: String] = [:]

    package init(_ text: String) {
        var isQuoted = false
        let parts = text.utf8.split(omittingEmptySubsequences: false) { byte in
            if byte.is("\"") { isQuoted.toggle() }
            return byte.is(";") && !isQuoted
        }.map { String(bytes: $0).trimmed }
        name = parts[0].lowercased()
        for case let (key, value)? in parts.dropFirst().map({ $0.cut(at: "=") }) {
            parameters[key.trimmed.lowercased()] = value.trimmed.enclosed(by: "\"", "\"") ?? value.trimmed
        }
        parameters["charset"] = parameters["charset"]?.lowercased()
    }

    package var isJSON: Bool { name.hasSuffix("/json") || name.hasSuffix("+json") }
    package var isForm: Bool { name == "application/x-www-form-urlencoded" }
    package var isMultipart: Bool { name.hasPrefix("multipart/") }

    /// The same for every way of writing it.
    var usualText: String { ([name] + parameters.map { "\($0)=\($1)" }.sorted()).joined(separator: "; ") }
}

extension [HTTPHeader] {
    package var mediaType: MediaType? { value(of: "Content-Type").map(MediaType.init) }
}
