import DocgenDataFormats
import DocgenDiagnostics
import DocgenJSONSchema
import DocgenPatterns
import DocgenPlatform
import DocgenText

/// How one exchange compares with a description.
package struct Conformance {
    package struct Finding: Sendable {
        package enum Kind: Sendable {
            case mismatch
            /// The description does not forbid it, but it is probably a slip.
            case oddity
            /// Something could not be checked.
            case gap
        }

        package let kind: Kind
        package let message: String
        /// The place in the description.
        package let location: Location
        package let isOfResponse: Bool
    }

    /// An index into the description's operations.
    package private(set) var operation: Int?
    package private(set) var findings: [Finding] = []

    private let description: APIDescription
    private let exchange: HTTPExchange
    /// Whether the exchange is as a page shows it, and so may leave parts out.
    private let isShown: Bool
    private var direction = Validator.Direction.request

    package init(of exchange: HTTPExchange, to description: APIDescription, isShown: Bool = false) {
        self.description = description
        self.exchange = exchange
        self.isShown = isShown
        let request = exchange.request
        guard let (index, values) = description.operation(of: request.method, at: request.path) else {
            note(.mismatch, "the description has no such operation" + nearOperations, at: description.location)
            return
        }
        operation = index
        let operation = description.operations[index]
        // A page may show what happens to a wrong request.
        if !exchange.isRefused { checkRequest(to: operation, pathValues: values) }
        direction = .response
        if let response = exchange.response { check(response, to: operation) }
    }

    private var nearOperations: String {
        let segments = exchange.request.path.components("/")
        let methods = description.operations.filter { $0.values(in: segments) != nil }.map(\.method)
        guard methods.isEmpty else { return "; that path takes only " + methods.uniqued().joined(separator: ", ") }
        let bare = description.operations.first { !$0.isWebhook && $0.template.values(in: segments.dropFirst()) != nil }
        return bare?.prefixes.first.map { "; its 'servers' put /\($0.joined(separator: "/")) before each path" } ?? ""
    }

    private var message: String { direction == .request ? "the request" : "the response" }

    private mutating func note(_ kind: Finding.Kind, _ text: String, at location: Location) {
        findings.append(Finding(kind: kind, message: text, location: location, isOfResponse: direction == .response))
    }

    private mutating func checkRequest(to operation: APIOperation, pathValues: [String: String]) {
        let request = exchange.request
        let cookies = request.headers.filter { $0.isNamed("Cookie") }.flatMap { $0.value.components(";") }.compactMap {
            $0.trimmed.cut(at: "=")
        }
        let fields: [APIOperation.Parameter.Place: [FormField]] = [
            .path: pathValues.map { FormField(name: $0, text: $1.percentDecoded) }, .query: request.query,
            .header: request.headers.asFields, .cookie: cookies.map { FormField(name: $0, text: $1) },
        ]
        for parameter in operation.parameters { check(parameter, among: fields[parameter.place] ?? []) }

        let keys = operation.security.joined().filter { $0.place == .query }.map(\.name)
        for name in request.query.map(\.name).uniqued() where !keys.contains(name) {
            guard
                !operation.parameters.contains(where: {
                    $0.place == .query && $0.includes(name, in: description.schemas)
                })
            else { continue }
            note(.oddity, "the description has no query parameter '\(Excerpt.of(name))'", at: operation.location)
        }
        let isMissing = { (credential: APIOperation.Credential) in
            credential.place.flatMap { fields[$0] }?.contains { $0.name.lowercased() == credential.name.lowercased() }
                == false
        }
        if operation.security.allSatisfy({ $0.contains(where: isMissing) }),
            let credential = operation.security.first?.first(where: isMissing)
        {
            note(
                .oddity, "the description asks for credentials in '\(credential.name)', and the request has none",
                at: operation.location)
        }

        if request.body.isEmpty, request.bodyGap == nil {
            // An empty form has no bytes.
            if let body = operation.body, body.isRequired, request.headers.mediaType?.isForm != true {
                return note(.mismatch, "the request has no body, but one is required", at: body.location)
            }
            guard operation.body?.isRequired == true else { return }
        }
        guard let body = operation.body else {
            return note(.mismatch, "the request has a body, but the operation takes none", at: operation.location)
        }
        check(Array(request.body), gap: request.bodyGap, ofType: request.headers.mediaType, against: body)
    }

    private mutating func check(_ response: HTTPResponse, to operation: APIOperation) {
        guard let described = operation.response(for: response.status) else {
            let listed =
                operation.responses.isEmpty
                ? "none" : "only " + operation.responses.map(\.status).joined(separator: ", ")
            return note(
                .mismatch, "the status is \(response.status), but the description lists \(listed)",
                at: operation.node.entry("responses")?.key.location ?? operation.location)
        }
        for header in described.headers where !isShown || response.headers.value(of: header.name) != nil {
            check(header, among: response.headers.asFields)
        }
        let mayBeEmpty = isShown || exchange.request.method == "HEAD" || [101, 204, 304].contains(response.status)
        guard !described.body.contents.isEmpty, !(mayBeEmpty && response.body.isEmpty) else { return }
        check(Array(response.body), gap: response.bodyGap, ofType: response.headers.mediaType, against: described.body)
    }

    private mutating func check(_ parameter: APIOperation.Parameter, among fields: [FormField]) {
        let name =
            parameter.place == .header
            ? "the header '\(parameter.name)'" : "the \(parameter.place) parameter '\(parameter.name)'"
        guard let value = parameter.value(among: fields, in: description.schemas) else {
            if parameter.isRequired {
                note(.mismatch, "\(message) lacks \(name), which is required", at: parameter.node.location)
            }
            return
        }
        if let schema = parameter.schema { validate(value, against: schema, path: name, isText: !parameter.isJSON) }
    }

    private mutating func check(
        _ bytes: [UInt8], gap: String?, ofType given: MediaType?, against body: APIOperation.Body
    ) {
        // A page may leave the header out of a response.
        let type =
            given
            ?? (isShown && direction == .response
                ? (body.contents.first(where: \.mediaType.isJSON) ?? body.contents.first)?.mediaType : nil)
        let ranges = type.map { [$0.name, $0.name.components("/")[0] + "/*"] } ?? []
        guard
            let content = (ranges + ["*/*"]).lazy.compactMap({ range in
                body.contents.first { $0.mediaType.name == range }
            }).first
        else {
            let actual = type.map { "is " + Excerpt.of($0.name) } ?? "has no Content-Type"
            let listed = body.contents.map(\.mediaType.name).joined(separator: " or ")
            return note(
                .mismatch, "\(message) \(actual), but the description has \(listed)",
                at: body.contents.first?.location ?? body.location)
        }
        guard let schema = content.schema, let type, constrains(schema) || (type.isJSON && gap == nil) else { return }
        if let gap { return note(.gap, "the body of \(message) \(gap)", at: content.location) }
        if type.isJSON {
            guard
                let value = try? JSONValue(
                    parsing: SourceFile(path: Path("/"), bytes: bytes), allowingEllipses: isShown)
            else {
                return note(
                    .mismatch, "the body of \(message) is \(bytes.isEmpty ? "empty" : "not JSON")", at: content.location
                )
            }
            validate(value, against: schema, path: "$", isText: false)
        } else if type.isForm || type.isMultipart {
            guard let fields = FormField.all(in: bytes, ofType: type) else {
                return note(.mismatch, "the body of \(message) is not a valid form", at: content.location)
            }
            validate(JSONValue(fields: fields), against: schema, path: "$", isText: true)
        } else if Set(description.schemas.types(of: schema)).isDisjoint(with: [.object, .array]) {
            validate(JSONValue(.string(String(bytes: bytes))), against: schema, path: "$", isText: true)
        } else {
            note(
                .gap, "the body of \(message) is \(Excerpt.of(type.name)), which docgen cannot read",
                at: content.location)
        }
    }

    /// False for the schema of a file, or of any text.
    private func constrains(_ schema: Schema.ID) -> Bool {
        description.schemas.rules(of: schema).contains { rule in
            switch rule {
            case .types([.string]), .format("binary"), .reference, .allOf: false
            default: true
            }
        }
    }

    private mutating func validate(_ value: JSONValue, against schema: Schema.ID, path: String, isText: Bool) {
        var validator = Validator(description.schemas)
        validator.direction = direction
        validator.readsText = isText
        validator.readsWildcards = isShown && direction == .response
        let result = validator.validate(value, against: schema, path: path)
        for misfit in result.misfits {
            note(.mismatch, "\(message) does not fit at \(misfit.path): \(misfit.problem)", at: misfit.location)
        }
        for doubt in result.doubts {
            note(.gap, "at \(doubt.path) of \(message), \(doubt.problem)", at: doubt.location)
        }
    }
}

extension [HTTPHeader] {
    fileprivate var asFields: [FormField] { map { FormField(name: $0.name, text: $0.value) } }
}
