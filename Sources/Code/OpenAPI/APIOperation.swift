import DocgenDataFormats
import DocgenDiagnostics
import DocgenJSONSchema
import DocgenPatterns
import DocgenText

/// One method at one path of an API.
package struct APIOperation: Sendable {
    /// A parameter, or a header of a response.
    package struct Parameter: Sendable {
        package enum Place: String, CaseIterable, Sendable { case path, query, header, cookie }

        package let name: String
        package let place: Place
        package let isRequired: Bool
        package let schema: Schema.ID?
        /// Whether its value is written as JSON.
        let isJSON: Bool
        package let node: Node

        /// How a list or an object is written in it.
        var style: String { node["style"]?.text ?? ([.query, .cookie].contains(place) ? "form" : "simple") }
        var isExploded: Bool { node["explode"]?.flag ?? (style == "form") }
    }

    /// One of the media types that a body may have.
    package struct Content: Sendable {
        package let mediaType: MediaType
        package let schema: Schema.ID?
        let location: Location
    }

    package struct Body: Sendable {
        package let description: String?
        package let contents: [Content]
        package let isRequired: Bool
        let location: Location
    }

    package struct Response: Sendable {
        /// Such as `200`, `4XX` or `default`.
        package let status: String
        package let headers: [Parameter]
        package let body: Body
    }

    /// Where a request carries a key or a token.
    package struct Credential: Sendable {
        /// Nil for a certificate, which is no part of the request.
        package let place: Parameter.Place?
        package let name: String
        /// Such as `Bearer`, in the header `Authorization`.
        package let scheme: String?
        var scopes: [String] = []
    }

    package let method: String
    package let template: PathTemplate
    /// The segments that its servers' addresses put before the path.
    let prefixes: [[String]]
    package let parameters: [Parameter]
    package let body: Body?
    package let responses: [Response]
    /// A request needs all the credentials of any one of these.
    package let security: [[Credential]]
    package let node: Node
    package let location: Location

    /// As in `GET /orders/{id}`.
    package var title: String { method + " " + template.text }
    /// A webhook has a name in the place of a path. The API sends it, so no example calls it.
    package var isWebhook: Bool { prefixes.isEmpty }
    package var isDeprecated: Bool { node["deprecated"]?.flag == true }

    /// The values of its path parameters, as they are written; nil if the path is another.
    func values(in segments: [String]) -> [String: String]? {
        prefixes.lazy.filter { segments.dropFirst().starts(with: $0) }
            .compactMap { template.values(in: segments.dropFirst($0.count + 1)) }.first
    }

    func response(for status: Int) -> Response? {
        ["\(status)", "\(status / 100)XX", "DEFAULT"].lazy.compactMap { name in
            responses.first { $0.status.uppercased() == name }
        }.first
    }
}

/// A path such as `/orders/{id}.json`.
package struct PathTemplate: Sendable {
    package let text: String
    /// Each segment as a literal text, and then pairs of a parameter's name and the text after it.
    private let segments: [[String]]

    init(_ text: String) {
        self.text = text
        // Descriptions add a fragment or a query to tell two operations at one path apart.
        segments = String(text.prefix { $0 != "#" && $0 != "?" }).components("/").dropFirst().map {
            $0.replacing("}", with: "{").components("{")
        }
    }

    /// A literal segment goes before a parameter, as `/users/me` does before `/users/{id}`.
    func isMoreSpecific(than other: PathTemplate) -> Bool {
        let rank = { (parts: [String]) in
            parts.count == 1 ? 0 : parts.count == 3 && parts[0].isEmpty && parts[2].isEmpty ? 2 : 1
        }
        return segments.map(rank).lexicographicallyPrecedes(other.segments.map(rank))
    }

    func values(in path: ArraySlice<String>) -> [String: String]? {
        guard path.count == segments.count else { return nil }
        var values: [String: String] = [:]
        for (parts, segment) in zip(segments, path) {
            guard parts.count > 1 else {
                guard parts[0] == segment || parts[0] == segment.percentDecoded else { return nil }
                continue
            }
            guard var rest = segment.removingPrefix(parts[0]) else { return nil }
            for index in stride(from: 1, to: parts.count - 1, by: 2) {
                let after = parts[index + 1]
                let cut = index + 2 == parts.count ? rest.enclosed(by: "", after).map { ($0, "") } : rest.cut(at: after)
                guard let (value, others) = cut, !value.isEmpty else { return nil }
                values[parts[index]] = value
                rest = others
            }
        }
        return values
    }
}
