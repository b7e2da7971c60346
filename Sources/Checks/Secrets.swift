import DocgenContent
import DocgenDiagnostics
import DocgenPatterns
import DocgenPlatform
import DocgenText

/// The values that `examples.env` takes from the environment, which docgen never writes down.
///
/// Examples are judged on what they really printed. Only what leaves verification is masked.
package struct Secrets: Sendable {
    private struct Secret {
        let name: String
        let value: String
        /// The ways in which a program may print it.
        let forms: [[UInt8]]
    }

    /// A shorter value would turn up by chance.
    private static let shortest = 8
    /// What ends a line that a message has cut short, perhaps in the middle of a secret.
    private static let cut = Array("…".utf8)

    private var secrets: [Secret] = []

    package init() {}

    package init(of settings: Settings, in environment: [String: String] = ProcessInfo.processInfo.environment) {
        secrets = settings.examples.passedVariables.compactMap { name in
            guard let value = environment[name], value.count >= Self.shortest else { return nil }
            return Secret(name: name, value: value.trimmed, forms: Self.forms(of: value))
        }
    }

    package var isEmpty: Bool { secrets.isEmpty }

    /// Without the values that a page shows, which are no secret there.
    package func notShown(on page: Page) -> Secrets {
        guard !isEmpty else { return self }
        let texts = [String(bytes: page.text.bytes)] + page.listings.map { $0.code.shownLines.joined(separator: "\n") }
        var others = self
        others.secrets.removeAll { secret in texts.contains { $0.contains(secret.value) } }
        return others
    }

    package func occur(in text: String) -> Bool { !isEmpty && !masking(text).hasSameBytes(as: text) }

    /// Encoding reaches every text of a value, also one in a property that is added later.
    package func occur(inside value: some Encodable) -> Bool {
        guard !isEmpty else { return false }
        let encoder = JSONEncoder()
        encoder.dataEncodingStrategy = .custom { data, encoder in try String(bytes: data).encode(to: encoder) }
        guard let json = try? JSONValue(parsing: SourceFile(path: Path("/"), bytes: Array(encoder.encode(value))))
        else { return true }
        var isFound = false
        json.forEachValue { value, _ in isFound = isFound || value.scalar.map(occur) == true }
        return isFound
    }

    /// The text with `$NAME` in the place of each secret, or else with a stand-in.
    package func masking(_ text: String, with standIn: String? = nil) -> String {
        guard !isEmpty else { return text }
        let bytes = Array(text.utf8)
        let found = secrets.flatMap { secret in
            secret.forms.flatMap { Self.ranges(of: $0, in: bytes) }.map {
                (range: $0, text: standIn ?? "$" + secret.name)
            }
        }
        var changes: [(range: Range<Int>, text: String)] = []
        for next in found.sorted(by: { ($0.range.lowerBound, $1.range.count) < ($1.range.lowerBound, $0.range.count) })
        {
            guard let last = changes.last?.range, last.overlaps(next.range) else {
                changes.append(next)
                continue
            }
            changes[changes.count - 1].range = last.lowerBound..<max(last.upperBound, next.range.upperBound)
        }
        return text.splicing(changes)
    }

    package func masking(_ diagnostic: Diagnostic) -> Diagnostic {
        var masked = diagnostic
        masked.message = masking(diagnostic.message)
        masked.details = diagnostic.details.map { masking($0) }
        masked.hint = diagnostic.hint.map { masking($0) }
        return masked
    }

    private static func ranges(of form: [UInt8], in text: [UInt8]) -> [Range<Int>] {
        let start = Array(form.prefix(4))
        var ranges: [Range<Int>] = []
        var position = 0
        while let offset = text.offset(of: start, from: position) {
            let end = offset + zip(text[offset...], form).prefix { $0 == $1 }.count
            if end - offset == form.count || text[end...].starts(with: cut) { ranges.append(offset..<end) }
            position = offset + 1
        }
        return ranges
    }

    private static func forms(of value: String) -> [[UInt8]] {
        // A message shows a text line by line, and a URL part by part.
        let password = value.cut(at: "://")?.after.cut(at: "@")?.before.cut(at: ":")?.after
        let pieces = ([value] + value.lines + [password].compactMap { $0 }).map(\.trimmed)
        let spellings = Set(pieces).filter { $0.count >= shortest }.flatMap { piece in
            let quoted = String(piece.asJSONString.dropFirst().dropLast())
            let inURL = piece.asURLComponent
            return [
                piece, quoted, quoted.replacing("/", with: "\\/"), piece.replacing("\\", with: "\\\\"),
                piece.unicodeScalars.map { $0.escaped(asASCII: false) }.joined(), piece.escapedForMarkup,
                piece.percentEncoded, inURL, inURL.replacing("%20", with: "+"),
            ]
        }
        return Set(spellings + base64Forms(of: value.trimmed)).filter { $0.utf8.count >= shortest }.map {
            Array($0.utf8)
        }
    }

    /// As in a `Basic` header, where the value follows a name of any length. The characters at each end depend on
    /// the neighbouring bytes too, so they are left out.
    private static func base64Forms(of value: String) -> [String] {
        (0..<3).flatMap { padding in
            let bytes = [UInt8](repeating: 0, count: padding) + value.utf8
            let own = String(
                Data(bytes).base64EncodedString().prefix(bytes.count * 8 / 6).dropFirst((padding * 8 + 5) / 6))
            return [own, own.replacing("+", with: "-").replacing("/", with: "_")]
        }
    }
}

/// The secrets of each page of a site.
package struct SiteSecrets: Sendable {
    private var all = Secrets()
    private var byPage: [Path: Secrets] = [:]

    package init() {}

    package init(of site: Site) {
        let all = Secrets(of: site.settings)
        self.all = all
        byPage = all.isEmpty ? [:] : Dictionary(site.pages.map { ($0.source.path, all.notShown(on: $0)) }) { $1 }
    }

    package subscript(file: Path?) -> Secrets { file.flatMap { byPage[$0] } ?? all }

    package func masking(_ diagnostic: Diagnostic) -> Diagnostic { self[diagnostic.location?.file].masking(diagnostic) }
}
