import DocgenText

/// One value of a query or a form, decoded.
package struct FormField: Equatable, Sendable {
    package let name: String
    package let value: [UInt8]
    /// Only a part of a multipart form has these.
    package var mediaType: MediaType?
    package var fileName: String?

    package init(name: String, text: String) { self.init(name: name, value: Array(text.utf8)) }

    private init(name: String, value: [UInt8]) {
        self.name = name
        self.value = value
    }

    package var text: String { String(bytes: value) }

    var summary: String {
        fileName.map { "the file \($0.asJSONString) of \(value.count.counting("byte"))" } ?? text.asJSONString
    }

    static func all(inQuery query: String) -> [FormField] {
        query.components("&").filter { !$0.isEmpty }.map { pair in
            let (name, value) = pair.cut(at: "=") ?? (pair, "")
            let place = ValuePlace(.parameter)
            return FormField(name: place.decoding(name), text: place.decoding(value))
        }
    }

    /// Nil unless the type is that of a form, and the body is one.
    package static func all(in body: [UInt8], ofType type: MediaType) -> [FormField]? {
        if type.isForm { return all(inQuery: String(bytes: body)) }
        guard type.isMultipart, let boundary = type.parameters["boundary"] else { return nil }
        let text = Array("\r\n".utf8) + body
        let marks = text.ranges(of: "\r\n--" + boundary)
        guard let last = marks.last, text[last.upperBound...].starts(with: "--".utf8) else { return nil }
        let parts = zip(marks, marks.dropFirst()).map { part(Array(text[$0.upperBound..<$1.lowerBound])) }
        return parts.contains(nil) ? nil : parts.compactMap(\.self)
    }

    private static func part(_ bytes: [UInt8]) -> FormField? {
        guard let end = bytes.offset(of: "\r\n\r\n") else { return nil }
        let headers = String(bytes: bytes[..<end]).lines.compactMap(HTTPHeader.init(parsing:))
        let disposition = headers.value(of: "Content-Disposition").map(MediaType.init)?.parameters ?? [:]
        var field = FormField(name: disposition["name"] ?? "", value: Array(bytes[(end + 4)...]))
        field.mediaType = headers.mediaType
        field.fileName = disposition["filename"]
        return field
    }
}
