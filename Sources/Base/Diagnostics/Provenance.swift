/// Marks a property that says where something was written, and not what it does.
///
/// Cache keys are digests of encoded values. Such a property is left out of the encoding and of equality, so that
/// moving an example, or the whole site, changes no key. Every property without this mark is in the key.
@propertyWrapper package struct Provenance<Value: Sendable>: Equatable, Encodable, Sendable {
    /// Such a value can be a whole example, which would otherwise be copied with each check.
    private final class Box: Sendable {
        let value: Value

        init(_ value: Value) { self.value = value }
    }

    private var box: Box

    package var wrappedValue: Value {
        get { box.value }
        set { box = Box(newValue) }
    }

    package init(wrappedValue: Value) { box = Box(wrappedValue) }

    package static func == (_: Self, _: Self) -> Bool { true }

    package func encode(to encoder: any Encoder) throws {
        var container = encoder.singleValueContainer()
        try container.encodeNil()
    }
}
