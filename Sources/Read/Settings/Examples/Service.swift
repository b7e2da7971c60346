import DocgenDiagnostics
import DocgenText

package struct Service: Equatable, Encodable, Sendable {
    /// How the service is made to forget what one example did, before the next.
    package enum Reset: Equatable, Encodable, Sendable {
        case restart
        case post(path: String)
    }

    package let name: String
    /// Nil if there is only a description to check against.
    package let command: String?
    /// Nil unless the site lists them.
    package let inputs: [Input]?
    /// The names by which pages show it, such as `api.example.com`, in lower case.
    package let hosts: [String]
    /// Nil if it keeps its state from one example to the next.
    package let reset: Reset?
    /// The file of its OpenAPI description.
    package let description: Input?
    /// The folder of the site in which its reference is generated.
    package let reference: String?
    /// Whether its examples are left unchecked, with a warning, if it cannot start.
    package let isOptional: Bool
    @Provenance package var location: Location

    /// The variable that gives examples the service's address, such as `AUTH_URL`.
    package var variable: String {
        String(bytes: name.uppercased().utf8.map { $0.isLetter || $0.isDigit ? $0 : UInt8(ascii: "_") }) + "_URL"
    }
}
