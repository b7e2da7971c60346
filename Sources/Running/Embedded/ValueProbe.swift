// Added to a Swift example whose comments state values. Every name is qualified, since an example may declare its own.

enum DocgenValueProbe {
    nonisolated(unsafe) static var count = 0

    /// The value as a literal. A sequence may be endless, so it is cut off.
    static func describe(_ value: Any, depth: Swift.Int) -> Swift.String {
        let mirror = Swift.Mirror(reflecting: value)
        let parts = { mirror.children.map { describe($0.value, depth: depth + 1) } }
        if case .some(.optional) = mirror.displayStyle { return parts().first ?? "nil" }
        if value is Swift.Bool || value is any Swift.BinaryInteger { return "\(value)" }
        if let number = value as? any Swift.BinaryFloatingPoint, number.isFinite { return "\(number)" }
        if value is any Swift.StringProtocol || value is Swift.Character || value is Swift.Unicode.Scalar {
            return "\(value)".debugDescription
        }
        guard depth < 20 else { return "Other(\"\")" }
        switch mirror.displayStyle {
        case .some(.tuple) where !mirror.children.isEmpty: return "(\(parts().joined(separator: ", ")))"
        case .some(.set): return "Set([\(parts().joined(separator: ", "))])"
        case .some(.dictionary):
            let entries = mirror.children.map { entry in
                Swift.Mirror(reflecting: entry.value).children.map { describe($0.value, depth: depth + 1) }
                    .joined(separator: ": ")
            }
            return entries.isEmpty ? "[:]" : "[\(entries.joined(separator: ", "))]"
        default:
            guard let sequence = value as? any Swift.Sequence else { return "Other(\("\(value)".debugDescription))" }
            return "[\(elements(of: sequence, depth: depth + 1).joined(separator: ", "))]"
        }
    }

    static func elements(of sequence: some Swift.Sequence, depth: Swift.Int) -> [Swift.String] {
        sequence.prefix(depth == 1 ? 1000 : 100).map { describe($0, depth: depth) }
    }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
@discardableResult func __docgen_value<Value>(_ number: Swift.Int, _ value: Value) -> Value {
    DocgenValueProbe.count += 1
    if DocgenValueProbe.count <= 2000 {
        __docgen_mark("docgen-claim \(number) =\(DocgenValueProbe.describe(value, depth: 0))\n", 0)
    }
    return value
}
