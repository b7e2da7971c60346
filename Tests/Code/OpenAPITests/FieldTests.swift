import DocgenDataFormats
import DocgenDiagnostics
import DocgenJSONSchema
import DocgenOpenAPI
import DocgenPlatform
import Testing

@Suite struct FieldTests {
    private func field(_ schema: String) throws -> Field {
        let root = try #require(try Node(yaml: SourceFile(path: Path("/a.yml"), bytes: Array(schema.utf8))))
        let references = References(startingAt: root) { (_, place) throws(Diagnostic) in
            throw .error(.missingFile, "", at: place)
        }
        var reader = SchemaReader(references, readsNullable: true)
        let id = reader.add(root)
        return Field(describing: id, in: try reader.finish(), travelling: .request)
    }

    private func text(of field: Field) -> String {
        let inner = field.children.isEmpty ? "" : " {" + field.children.map(text).joined(separator: "; ") + "}"
        return (field.name.map { $0 + (field.isRequired ? "! " : " ") } ?? "")
            + ([field.type] + field.limits + field.values).joined(separator: ", ") + inner
    }

    @Test(arguments: [
        ("anyOf: [{type: string, format: uuid}, {type: 'null'}]", "string (uuid) or null"),
        ("{type: string, nullable: true, enum: [s, '1']}", #"string, s, "1""#),
        (
            "{type: array, maxItems: 2, items: {type: integer, minimum: 1}}",
            "array of integer, at most 2 elements, each at least 1"
        ),
        (
            "allOf: [{properties: {a: {type: integer}, id: {readOnly: true}}}, {required: [a], properties: {a: {maximum: 3}}}]",
            "object {a! integer, at most 3}"
        ),
        (
            "{properties: {a: {}}, additionalProperties: false, oneOf: [{required: [a]}, {required: [b]}]}",
            "object, needs a, or b, no other keys {a any value}"
        ),
        (
            "{$ref: '#/Tree', Tree: {properties: {kids: {type: array, items: {$ref: '#/Tree'}}}}}",
            "Tree {kids array of Tree}"
        ),
        ("oneOf: [{type: string}, {properties: {a: {type: string}}}]", "string or object {string; object {a string}}"),
    ]) func aSchemaIsDescribedWithAllThatItAsks(schema: String, expected: String) throws {
        #expect(text(of: try field(schema)) == expected)
    }
}
