// Linked into Swift examples whose comments state values.

@_silgen_name("docgen_mark") private func mark(_: UnsafePointer<CChar>, _: Int)

private enum ValueReporter {
    nonisolated(unsafe) static var count = 0

    /// The value as a literal. A sequence may be endless, so it is cut off.
    static func describe(_ value: Any, depth: Int) -> String {
        let mirror = Mirror(reflecting: value)
        let parts = { mirror.children.map { describe($0.value, depth: depth + 1) } }
        if case .some(.optional) = mirror.displayStyle { return parts().first ?? "nil" }
        if value is Bool || value is any BinaryInteger { return "\(value)" }
        if let number = value as? any BinaryFloatingPoint, number.isFinite { return "\(number)" }
        if value is any StringProtocol || value is Character || value is Unicode.Scalar {
            return "\(value)".debugDescription
        }
        guard depth < 20 else { return "Other(\"\")" }
        switch mirror.displayStyle {
        case .some(.tuple) where !mirror.children.isEmpty: return "(\(parts().joined(separator: ", ")))"
        case .some(.set): return "Set([\(parts().joined(separator: ", "))])"
        case .some(.dictionary):
            let entries = mirror.children.map { entry in
                Mirror(reflecting: entry.value).children.map { describe($0.value, depth: depth + 1) }
                    .joined(separator: ": ")
            }
            return entries.isEmpty ? "[:]" : "[\(entries.joined(separator: ", "))]"
        default:
            guard let sequence = value as? any Sequence else { return "Other(\("\(value)".debugDescription))" }
            return "[\(elements(of: sequence, depth: depth + 1).joined(separator: ", "))]"
        }
    }

    static func elements(of sequence: some Sequence, depth: Int) -> [String] {
        sequence.prefix(depth == 1 ? 1000 : 100).map { describe($0, depth: depth) }
    }
}

@_silgen_name("docgen_value") public func report<Value>(_ number: Int, _ value: Value) -> Value {
    ValueReporter.count += 1
    if ValueReporter.count <= 2000 { mark("{claim-mark}\(number) =\(ValueReporter.describe(value, depth: 0))\n", 0) }
    return value
}
