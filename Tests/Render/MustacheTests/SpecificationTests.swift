import DocgenMustache
import DocgenPlatform
import DocgenText
import Testing

private let folder = ProcessInfo.processInfo.environment["MUSTACHE_SPEC"].flatMap { $0.isEmpty ? nil : Path($0) }

@Suite struct SpecificationTests {
    private struct Module: Decodable {
        struct Case: Decodable {
            let name: String
            let data: JSON
            let template: String
            let partials: [String: String]?
            let expected: String
        }

        let tests: [Case]
    }

    private struct JSON: Decodable {
        let value: Value

        init(from decoder: any Decoder) throws {
            let json = try decoder.singleValueContainer()
            let readings: [() throws -> Value] = [
                { Value(try json.decode(Bool.self)) },
                { Value(try json.decode(Int.self)) },
                { .text(String(try json.decode(Double.self))) },
                { .text(try json.decode(String.self)) },
                { .list(try json.decode([JSON].self).map(\.value)) },
                { .object(try json.decode([String: JSON].self).map { ($0.key, $0.value.value) }) },
            ]
            value = readings.lazy.compactMap { try? $0() }.first ?? .null
        }
    }

    @Test(
        .enabled(if: folder != nil, "set MUSTACHE_SPEC to the folder of the specification's JSON files"),
        arguments: ["comments", "delimiters", "interpolation", "inverted", "partials", "sections"])
    func everyCaseOfTheSpecificationPasses(module: String) throws {
        let file = try Files.read(try #require(folder) / "\(module).json")
        let cases = try JSONDecoder().decode(Module.self, from: Data(file)).tests
        #expect(!cases.isEmpty)
        for test in cases {
            let output = try render(test.template, test.data.value, partials: test.partials ?? [:])
            #expect(output.hasSameBytes(as: test.expected), "\(test.name): \(output.debugDescription)")
        }
    }
}
