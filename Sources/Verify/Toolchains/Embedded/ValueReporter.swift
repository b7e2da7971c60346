// Linked into Swift examples whose comments state values.

@_silgen_name("docgen_mark") private func mark(_: UnsafePointer<CChar>, _: Int)
@_silgen_name("docgen_fork_aside") private func forkAside() -> Bool
@_silgen_name("docgen_end_aside") private func endAside(_: UnsafePointer<CChar>)

private enum ValueReporter {
    nonisolated(unsafe) static var count = 0

    /// Whether describing the value runs none of the program's code.
    static func isPlain(_ value: Any) -> Bool {
        if value is Bool || value is any FixedWidthInteger || value is Double || value is String { return true }
        let mirror = Mirror(reflecting: value)
        return !(value is any CustomReflectable && !(value is [Any]) && mirror.displayStyle != .optional)
            && [.optional, .tuple, .collection].contains(mirror.displayStyle)
            && mirror.children.allSatisfy { isPlain($0.value) }
    }

    /// The value as a literal; nil if it has a sequence that may give its elements only once.
    static func describe(_ value: Any, depth: Int) -> String? {
        let mirror = Mirror(reflecting: value)
        func list(_ values: some Sequence<Any>, separator: String = ", ") -> String? {
            let parts = values.map { describe($0, depth: depth + 1) }
            return parts.contains(nil) ? nil : parts.compactMap { $0 }.joined(separator: separator)
        }
        let children = mirror.children.lazy.map { $0.value }
        if case .some(.optional) = mirror.displayStyle { return children.isEmpty ? "nil" : list(children) }
        if value is Bool || value is any BinaryInteger { return "\(value)" }
        if let number = value as? any BinaryFloatingPoint, number.isFinite { return "\(number)" }
        if value is any StringProtocol || value is Character || value is Unicode.Scalar {
            return "\(value)".debugDescription
        }
        guard depth < 20 else { return "Other(\"\")" }
        switch mirror.displayStyle {
        case .some(.tuple) where !mirror.children.isEmpty: return list(children).map { "(\($0))" }
        case .some(.set): return list(children).map { "Set([\($0)])" }
        case .some(.dictionary):
            let entries = children.map { list(Mirror(reflecting: $0).children.map { $0.value }, separator: ": ") }
            return entries.contains(nil)
                ? nil : entries.isEmpty ? "[:]" : "[\(entries.compactMap { $0 }.joined(separator: ", "))]"
        default:
            guard let sequence = value as? any Sequence else { return "Other(\("\(value)".debugDescription))" }
            // Reading one of these may take something from a file, which a fork shares.
            if !(value is any Collection), mirror.displayStyle == .class || value is any IteratorProtocol { return nil }
            // A sequence may be endless. What stands for the rest is no literal, so it is never written into a comment.
            let limit = depth == 0 ? 1000 : 100
            let elements = first(limit + 1, of: sequence)
            return list(elements.prefix(limit)).map { "[\($0)\(elements.count > limit ? ", Other(\"…\")" : "")]" }
        }
    }

    static func first(_ count: Int, of sequence: some Sequence) -> [Any] { sequence.prefix(count).map { $0 } }

    /// Looks at a value in a fork, where that cannot change the program. It looks twice, to see whether it could.
    static func lookAside(_ number: Int, _ value: () -> Any) {
        guard forkAside() else { return }
        let text = describe(value(), depth: 0)
        endAside(
            "{claim-mark}\(number) \(text.flatMap { $0 == describe(value(), depth: 0) ? "=" + $0 : nil } ?? "?")\n")
    }

    static func mayReport() -> Bool {
        count += 1
        return count <= 2000
    }
}

@_silgen_name("docgen_value") public func report<Value>(_ number: Int, _ value: Value) -> Value {
    guard ValueReporter.mayReport() else { return value }
    if ValueReporter.isPlain(value), let text = ValueReporter.describe(value, depth: 0) {
        mark("{claim-mark}\(number) =\(text)\n", 0)
    } else {
        ValueReporter.lookAside(number) { value }
    }
    return value
}

@_silgen_name("docgen_look") public func look<Value>(_ number: Int, _ value: @autoclosure () -> Value) {
    if ValueReporter.mayReport() { ValueReporter.lookAside(number) { value() } }
}
