import DocgenDataFormats
import DocgenJSONSchema
import DocgenPatterns
import DocgenText

/// What a reference says of one operation.
package struct OperationOutline {
    package struct Body {
        /// Nil for the request's.
        package let status: String?
        package let description: String?
        package let isRequired: Bool
        package var headers: [Field] = []
        /// Media types with the same fields are listed together.
        package var forms: [(mediaTypes: [String], value: Field?)] = []
    }

    package private(set) var parameters: [(place: APIOperation.Parameter.Place, fields: [Field])] = []
    package let request: Body?
    package let responses: [Body]
    /// Each way to authenticate, such as `Authorization: Bearer`.
    package let credentials: [String]

    package init(of operation: APIOperation, in schemas: SchemaSet) {
        for place in APIOperation.Parameter.Place.allCases {
            let fields = operation.parameters.filter { $0.place == place }.map { Self.field(of: $0, in: schemas) }
            if !fields.isEmpty { parameters.append((place, fields)) }
        }
        request = operation.body.map { Self.body($0, status: nil, in: schemas) }
        responses = operation.responses.map { response in
            var body = Self.body(response.body, status: response.status, in: schemas)
            body.headers = response.headers.map { Self.field(of: $0, in: schemas) }
            return body
        }
        let ways = operation.security.map { $0.map(\.phrase).uniqued().joined(separator: " and ") }.uniqued()
        credentials = ways == [""] ? [] : ways.map { $0.isEmpty ? "none" : $0 }
    }

    package var bodies: [Body] { [request].compactMap(\.self) + responses }

    var fields: [Field] { parameters.flatMap(\.fields) + bodies.flatMap { $0.headers + $0.forms.compactMap(\.value) } }

    private static func field(of parameter: APIOperation.Parameter, in schemas: SchemaSet) -> Field {
        var field = parameter.schema.map { Field(describing: $0, in: schemas, isNested: true) } ?? Field()
        field.name = parameter.name
        field.isRequired = parameter.isRequired
        field.isDeprecated = field.isDeprecated || parameter.node["deprecated"]?.flag == true
        field.description = parameter.node.prose("description") ?? field.description
        if let schema = parameter.schema, let spelling = parameter.spelling(of: schemas.types(of: schema)) {
            field.limits.append(spelling)
        }
        return field
    }

    private static func body(_ described: APIOperation.Body, status: String?, in schemas: SchemaSet) -> Body {
        var body = Body(status: status, description: described.description, isRequired: described.isRequired)
        for content in described.contents {
            let value = content.schema.map {
                Field(describing: $0, in: schemas, travelling: status == nil ? .request : .response)
            }
            if let index = body.forms.firstIndex(where: { $0.value == value }) {
                body.forms[index].mediaTypes.append(content.mediaType.name)
            } else {
                body.forms.append(([content.mediaType.name], value))
            }
        }
        return body
    }
}

extension APIOperation.Credential {
    fileprivate var phrase: String {
        guard let place else { return name }
        return "the \(place == .query ? "query parameter" : place.rawValue) \(name)" + (scheme.map { " (\($0))" } ?? "")
            + (scopes.isEmpty ? "" : " with the scope\(scopes.count == 1 ? "" : "s") " + scopes.joined(separator: ", "))
    }
}
