import DocgenDataFormats
import DocgenDiagnostics
import DocgenJSONSchema
import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Testing

private let suite = ProcessInfo.processInfo.environment["JSON_SCHEMA_SUITE"].flatMap { $0.isEmpty ? nil : Path($0) }

@Suite struct ValidatorTests {
    private func source(_ text: String) -> SourceFile { SourceFile(path: Path("/schema.yml"), bytes: Array(text.utf8)) }

    private func validator(_ root: Node, readsNullable: Bool = false) throws -> (Validator, Schema.ID) {
        let references = References(startingAt: root) { (_, place) throws(Diagnostic) in
            throw .error(.missingFile, "", at: place)
        }
        var reader = SchemaReader(references, readsNullable: readsNullable)
        let id = reader.add(root)
        return (Validator(try reader.finish()), id)
    }

    private func result(
        _ schema: String, _ value: String, readsNullable: Bool = false, _ adjust: (inout Validator) -> Void = { _ in }
    ) throws -> Validator.Result {
        var (validator, id) = try validator(try #require(try Node(yaml: source(schema))), readsNullable: readsNullable)
        adjust(&validator)
        return validator.validate(try JSONValue(parsing: source(value), allowingEllipses: true), against: id)
    }

    @Test(.enabled(if: suite != nil)) func theOfficialSuitePasses() throws {
        var count = 0
        for file in try #require(suite).children where file.fileExtension == "json" {
            for group in try Node(json: SourceFile(reading: file)).items ?? [] {
                let schema = try #require(group["schema"])
                let name = "\(file.name): \(group["description"]?.text ?? "")"
                guard let (validator, id) = try? validator(schema) else {
                    #expect(
                        ["$id", "$anchor", "$dynamicRef", #""$ref": "http"#].contains(
                            where: JSONValue(schema).compactText.contains), "\(name)")
                    continue
                }
                for test in group["tests"]?.items ?? [] {
                    let result = validator.validate(JSONValue(try #require(test["data"])), against: id)
                    #expect(
                        result.fits == test["valid"]?.flag && result.doubts.isEmpty,
                        "\(name): \(test["description"]?.text ?? "")")
                    count += 1
                }
            }
        }
        #expect(count > 900)
    }

    @Test func aMisfitNamesItsPlaceInTheValueAndInTheSchema() throws {
        let misfits = try result(
            "properties:\n  tags:\n    items:\n      enum: [new, 1]", #"{"tags": ["new", 1.0, "1"]}"#
        ).misfits
        #expect(misfits.map(\.path) == ["$.tags[2]"] && misfits.map(\.location.line) == [4])
    }

    @Test func theNearestAlternativeExplainsTheMisfit() throws {
        let misfits = try result("anyOf: [{type: 'null'}, {properties: {age: {type: integer}}}]", #"{"age": "1"}"#)
            .misfits
        #expect(misfits.map(\.path) == ["$.age"])
    }

    @Test(arguments: [
        ("multipleOf: 0.01", "19.99", "19.999"), ("maximum: 9007199254740992", "9007199254740992", "9007199254740993"),
        ("{minimum: 1, exclusiveMinimum: true}", "2", "1"), ("format: int32", "2147483647", "2147483648"),
        ("format: date-time", #""2028-02-29T10:00:00.5+01:00""#, #""2027-02-29T10:00:00Z""#),
        ("format: date-time", #""2027-01-01t10:00:00z""#, #""2027-01-01T10:00:00""#),
        ("format: ipv4", #""1.2.3.4""#, #""1.2.3""#),
        (#"pattern: '^\d+$'"#, #""12""#, #""١٢""#), ("pattern: '^a$'", #""a""#, #""a\n""#),
        ("{items: [{type: string}], additionalItems: false}", #"["a"]"#, #"["a", 1]"#),
        ("dependencies: {a: [b]}", #"{"b": 1}"#, #"{"a": 1}"#),
        ("{type: array, items: {$ref: '#'}}", "[[[]]]", "[[1]]"),
        ("{required: [a, b]}", #"{"a": 1, ...}"#, #"{"a": 1}"#),
        ("{minItems: 3, maxItems: 3}", "[1, ...]", "[1, 2, 3, 4, ...]"),
        ("not: {required: [a]}", "{...}", #"{"a": 1, ...}"#),
        ("oneOf: [{required: [a]}, {required: [b]}]", "{...}", #"{"a": 1, "b": 2, ...}"#),
        ("{additionalProperties: false, properties: {a: {type: string}}}", #"{"a": ...}"#, #"{"b": ...}"#),
    ]) func oneValueFitsAndAnotherDoesNot(schema: String, right: String, wrong: String) throws {
        #expect(try result(schema, right).fits && !result(schema, wrong).fits)
    }

    @Test func nullableMeansSomethingOnlyInOpenAPI30() throws {
        for schema in ["{type: string, nullable: true}", "{allOf: [{type: string}], nullable: true}"] {
            #expect(try result(schema, "null", readsNullable: true).fits && !result(schema, "null").fits)
        }
    }

    @Test func aPropertyTravelsOnlyInItsDirection() throws {
        let schema = "allOf: [{properties: {id: {readOnly: true}, key: {writeOnly: true}}}, {required: [id, key]}]"
        let values = [#"{"key": 1}"#, #"{"id": 1}"#, #"{"id": 1, "key": 1}"#]
        #expect(try values.map { try result(schema, $0) { $0.direction = .request }.fits } == [true, false, false])
        #expect(try values.map { try result(schema, $0) { $0.direction = .response }.fits } == [false, true, false])
    }

    @Test func whatCannotBeCheckedIsSaid() throws {
        #expect(try result("pattern: '('", #""a""#).doubts.count == 1)
        #expect(try result("not: {pattern: '('}", #""a""#).doubts.count == 1)
    }

    @Test(arguments: [
        "type: text", "required: true", "minimum: low", "multipleOf: 0", "maxLength: -1", "anyOf: []", "$ref: '#/a'",
        "$ref: '#'",
        "$ref: '#name'", "$ref: 'https://example.com/a.json'", "$dynamicRef: '#a'", "items: 3", "$ref: #/a",
    ]) func aKeywordThatMeansNothingIsRefusedAtItsLine(keyword: String) throws {
        let error = #expect(throws: Diagnostic.self) { try result("title: A\n" + keyword, "1") }
        #expect(error?.id == .invalidDescription && error?.location?.line == 2)
    }

    @Test func numbersCompareAsTheirValuesDo() throws {
        var random = SeededRandom(seed: 7)
        for _ in 0..<2000 {
            let values = (0..<2).map { _ in Int.random(in: -300...300, using: &random) }
            let numbers = try values.map {
                try #require(JSONNumber(random.pick(["\($0)e-2", "\($0)0E-3", "\($0).00e-2"])))
            }
            #expect(
                (numbers[0] < numbers[1]) == (values[0] < values[1])
                    && (numbers[0] == numbers[1]) == (values[0] == values[1]))
            #expect(
                numbers[0].isMultiple(of: numbers[1]) == (values[1] == 0 ? nil : values[0].isMultiple(of: values[1])))
        }
    }
}
