/// Marks a property that says where something was written, and not what it does.
///
/// Cache keys are digests of encoded values. Such a property is left out of the encoding and of equality, so that
/// moving an example, or the whole site, changes no key. Every property without this mark is in the key.
@propertyWrapper package struct Provenance<Value: Sendable>: Equatable, Encodable, Sendable {
    package var wrappedValue: Value

    package init(wrappedValue: Value) { self.wrappedValue = wrappedValue }

    package static func == (_: Self, _: Self) -> Bool { true }

    package func encode(to encoder: any Encoder) throws {
        var container = encoder.singleValueContainer()
        try container.encodeNil()
    }
}
