import DocgenDiagnostics
import DocgenPlatform

/// What has been worked out about included files in one reading of a site, so that a file with many regions is read once
/// and not once for each.
package struct IncludeCache: Sendable {
    private let values = Locked<[[String]: Once<any Sendable, Diagnostic>]>([:])

    package init() {}

    /// `variant` has whatever else the value depends on.
    package func value<Value: Sendable>(for file: Path, variant: String, _ make: (SourceFile) -> Value)
        throws(Diagnostic) -> Value
    {
        let key = [file.string, variant]
        let once = values.withLock { values in
            let once = values[key] ?? Once()
            values[key] = once
            return once
        }
        let value = try once.value { () throws(Diagnostic) in make(try SourceFile(reading: file)) }
        if let value = value as? Value { return value }
        return make(try SourceFile(reading: file))
    }
}
