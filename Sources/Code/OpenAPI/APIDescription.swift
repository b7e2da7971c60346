import DocgenDataFormats
import DocgenDiagnostics
import DocgenJSONSchema
import DocgenText

/// An OpenAPI 3.0 or 3.1 description. It is immutable, and is a class only so that every check can hold it.
package final class APIDescription: Sendable {
    package struct Tag: Sendable {
        package let name: String
        package let description: String?
    }

    package let title: String
    package let version: String?
    package let description: String?
    /// The addresses of its servers, with the default value of each variable.
    package let servers: [String]
    package let tags: [Tag]
    /// In the order in which they are written.
    package let operations: [APIOperation]
    package let schemas: SchemaSet
    package let location: Location

    /// `read` gives the other files that it refers to.
    package init(_ root: Node, reading read: @escaping References.FileReader) throws(Diagnostic) {
        guard let specification = root["openapi"]?.text, ["3.0", "3.1"].contains(specification.prefix(3)) else {
            throw .invalidDescription(
                "this is not an OpenAPI 3.0 or 3.1 description", at: root["openapi"] ?? root["swagger"] ?? root,
                hint: root["swagger"] == nil
                    ? "it must have a line such as 'openapi: 3.1.0'" : "convert it from Swagger 2.0")
        }
        let references = References(startingAt: root, reading: read)
        var reader = OperationReader(
            root: root, schemas: SchemaReader(references, readsNullable: specification.hasPrefix("3.0")))
        operations = try reader.operations()
        schemas = try reader.schemas.finish()
        title = root["info"]?.prose("title") ?? "API reference"
        version = root["info"]?.prose("version")
        description = root["info"]?.prose("description")
        servers = root["servers"]?.items?.compactMap { OperationReader.addresses(of: $0).first } ?? []
        tags =
            root["tags"]?.items?.compactMap { tag in
                tag.prose("name").map { Tag(name: $0, description: tag.prose("description")) }
            } ?? []
        location = root.entry("paths")?.key.location ?? root.location
    }

    /// The index of the operation that a request calls, and the values of its path parameters.
    package func operation(of method: String, at path: String) -> (index: Int, values: [String: String])? {
        let segments = path.components("/")
        let matches = operations.indices.compactMap { index in
            operations[index].method == method
                ? operations[index].values(in: segments).map { (index: index, values: $0) } : nil
        }
        return matches.min { operations[$0.index].template.isMoreSpecific(than: operations[$1.index].template) }
    }
}

extension Node {
    /// The text of a key that is for readers; nil if it is missing or blank.
    package func prose(_ key: String) -> String? {
        self[key].flatMap { $0.isNothing || $0.text?.trimmed.isEmpty != false ? nil : $0.text }
    }
}
