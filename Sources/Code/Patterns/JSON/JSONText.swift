import DocgenDataFormats
import DocgenDiagnostics
import DocgenPlatform
import DocgenText

/// Some JSON, as text and as values.
struct JSONText: Equatable, Sendable {
    let bytes: [UInt8]
    let root: JSONValue

    init(parsing bytes: [UInt8], allowingEllipses: Bool = false) throws(TextError) {
        self.bytes = bytes
        do {
            root = try JSONValue(parsing: SourceFile(path: Path("/"), bytes: bytes), allowingEllipses: allowingEllipses)
        } catch {
            throw TextError(error.message, line: max((error.location?.line ?? 1) - 1, 0), hint: error.hint)
        }
    }

    init?(_ text: String) { try? self.init(parsing: Array(text.utf8)) }

    var text: String { String(bytes: bytes) }

    func text(in range: Range<Int>) -> String { String(bytes: bytes[range]) }
}
