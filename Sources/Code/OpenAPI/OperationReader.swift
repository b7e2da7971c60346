import DocgenDataFormats
import DocgenDiagnostics
import DocgenJSONSchema
import DocgenPatterns
import DocgenText

/// Reads the `paths` of a description.
struct OperationReader {
    private static let methods = ["get", "put", "post", "delete", "options", "head", "patch", "trace"]
    /// OpenAPI describes these in other ways, and ignores a parameter of such a name.
    private static let ignoredHeaders = ["accept", "content-type", "authorization"]

    let root: Node
    var schemas: SchemaReader

    mutating func operations() throws(Diagnostic) -> [APIOperation] {
        var operations: [APIOperation] = []
        let paths = try Self.members(of: root.entry("paths"))
        for (index, path) in try (paths + Self.members(of: root.entry("webhooks"))).enumerated() {
            let isWebhook = index >= paths.count
            guard isWebhook || path.key.text.hasPrefix("/") else {
                throw .error(.invalidDescription, "a path must start with '/'", at: path.key.location)
            }
            let item = try object(path)
            for method in item.entries ?? [] where Self.methods.contains(method.key.text) {
                operations.append(try operation(method, at: path.key.text, in: item, isWebhook: isWebhook))
            }
        }
        return operations
    }

    /// The addresses that a server's variables can give, with that of their defaults first.
    static func addresses(of server: Node) -> [String] {
        (server["variables"]?.entries ?? []).reduce(server["url"]?.text.map { [$0] } ?? []) { addresses, variable in
            let values = ((variable.value["default"]?.texts ?? []) + (variable.value["enum"]?.texts ?? [])).uniqued()
            return Array(
                addresses.flatMap { url in values.map { url.replacing("{\(variable.key.text)}", with: $0) } }.prefix(
                    100))
        }
    }

    /// The entries of a mapping, without the author's own `x-` keys.
    private static func members(of entry: Node.Entry?) throws(Diagnostic) -> [Node.Entry] {
        var seen: Set<String> = []
        let entries = try entry?.entries() ?? []
        if let repeated = entries.first(where: { !seen.insert($0.key.text).inserted }) {
            throw Node.duplicate(repeated.key)
        }
        return entries.filter { !$0.key.text.hasPrefix("x-") || entry?.key.text == "headers" }
    }

    private mutating func object(_ entry: Node.Entry) throws(Diagnostic) -> Node {
        _ = try entry.entries()
        return try schemas.references.following(entry.value)
    }

    private mutating func operation(_ entry: Node.Entry, at path: String, in item: Node, isWebhook: Bool)
        throws(Diagnostic)
        -> APIOperation
    {
        let node = try object(entry)
        var parameters: [APIOperation.Parameter] = []
        for written in try (node.entry("parameters")?.items() ?? []) + (item.entry("parameters")?.items() ?? []) {
            let parameter = try schemas.references.following(written)
            guard let name = parameter["name"]?.text,
                let place = parameter["in"]?.text.flatMap(APIOperation.Parameter.Place.init)
            else {
                throw .invalidDescription(
                    "a parameter needs a 'name', and an 'in' that is path, query, header or cookie", at: parameter)
            }
            guard place != .header || !Self.ignoredHeaders.contains(name.lowercased()),
                !parameters.contains(where: { $0.name == name && $0.place == place })
            else { continue }
            parameters.append(try self.parameter(parameter, named: name, in: place))
        }
        let servers = [node, item, root].lazy.compactMap { $0["servers"]?.items }.first { !$0.isEmpty } ?? []
        let prefixes = servers.flatMap(Self.addresses).map { url in
            Array(
                url.components("/").filter { !$0.isEmpty && $0 != "." }.dropFirst(
                    url.contains("://") ? 2 : url.hasPrefix("//") ? 1 : 0))
        }
        return APIOperation(
            method: entry.key.text.uppercased(), template: PathTemplate(path),
            prefixes: isWebhook ? [] : prefixes.isEmpty ? [[]] : prefixes.uniqued(),
            parameters: parameters,
            body: try node.entry("requestBody").map { (entry) throws(Diagnostic) in try body(object(entry)) },
            responses: try Self.members(of: node.entry("responses")).map { (entry) throws(Diagnostic) in
                try response(entry)
            },
            security: try security(node.entry("security") ?? (isWebhook ? nil : root.entry("security"))), node: node,
            location: entry.key.location)
    }

    private mutating func parameter(_ node: Node, named name: String, in place: APIOperation.Parameter.Place)
        throws(Diagnostic) -> APIOperation.Parameter
    {
        let content = try body(node).contents.first
        return APIOperation.Parameter(
            name: name, place: place, isRequired: (try node.entry("required")?.flag()) ?? (place == .path),
            schema: node["schema"].map { schemas.add($0) } ?? content?.schema,
            isJSON: content?.mediaType.isJSON == true, node: node)
    }

    private mutating func body(_ node: Node) throws(Diagnostic) -> APIOperation.Body {
        let contents = try Self.members(of: node.entry("content")).map { (entry) throws(Diagnostic) in
            guard entry.key.text.contains("/") else {
                throw .error(
                    .invalidDescription,
                    "'\(Excerpt.of(entry.key.text))' is not a media type, such as application/json",
                    at: entry.key.location)
            }
            return APIOperation.Content(
                mediaType: MediaType(entry.key.text), schema: try object(entry)["schema"].map { schemas.add($0) },
                location: entry.key.location)
        }
        return APIOperation.Body(
            description: node.prose("description"), contents: contents,
            isRequired: try node.entry("required")?.flag() ?? false, location: node.location)
    }

    private mutating func response(_ entry: Node.Entry) throws(Diagnostic) -> APIOperation.Response {
        let status = entry.key.text
        guard
            status == "default"
                || Int(status.uppercased().replacing("XX", with: "00")).map((100...599).contains) == true
        else {
            throw .error(
                .invalidDescription, "'\(Excerpt.of(status))' is not a status, such as 200, 4XX or default",
                at: entry.key.location)
        }
        let node = try object(entry)
        let headers = try Self.members(of: node.entry("headers")).filter { $0.key.text.lowercased() != "content-type" }
        return APIOperation.Response(
            status: status,
            headers: try headers.map { (header) throws(Diagnostic) in
                try parameter(object(header), named: header.key.text, in: .header)
            },
            body: try body(node))
    }

    private mutating func security(_ entry: Node.Entry?) throws(Diagnostic) -> [[APIOperation.Credential]] {
        try (entry?.items() ?? []).map { (choice) throws(Diagnostic) in
            try (choice.entries ?? []).map { (name) throws(Diagnostic) in
                guard let declared = root["components"]?["securitySchemes"]?.entry(name.key.text) else {
                    throw .error(
                        .invalidDescription, "no security scheme is named '\(Excerpt.of(name.key.text))'",
                        at: name.key.location)
                }
                let scheme = try object(declared)
                switch scheme["type"]?.text {
                case "apiKey":
                    return .init(
                        place: scheme["in"]?.text.flatMap(APIOperation.Parameter.Place.init),
                        name: scheme["name"]?.text ?? "", scheme: nil)
                case "mutualTLS": return .init(place: nil, name: "a client certificate", scheme: nil)
                default:
                    return .init(
                        place: .header, name: "Authorization", scheme: scheme["scheme"]?.text?.withCapital ?? "Bearer",
                        scopes: name.value.texts)
                }
            }
        }
    }
}
