import DocgenContent
import DocgenDataFormats
import DocgenDiagnostics
import DocgenPatterns
import DocgenPlatform
import DocgenSettings
import DocgenText

/// The values that `examples.env` takes from the environment, which docgen never writes down.
///
/// Examples are judged on what they really printed. Only what leaves verification is masked.
package struct Secrets: Sendable {
    private var secrets: [Secret] = []

    package init() {}

    package init(of settings: Settings, in environment: [String: String] = ProcessInfo.processInfo.environment) {
        secrets = settings.examples.passedVariables.compactMap { name in
            environment[name].flatMap { $0.count >= Secret.shortest ? Secret(name: name, value: $0) : nil }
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
        return json.allValues().contains { $0.value.scalar.map(occur) == true }
    }

    /// The text with `$NAME` in the place of each secret, or else with a stand-in.
    package func masking(_ text: String, with standIn: String? = nil) -> String {
        guard !isEmpty else { return text }
        let bytes = Array(text.utf8)
        let found = secrets.flatMap { secret in
            secret.ranges(in: bytes).map { (range: $0, text: standIn ?? "$" + secret.name) }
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
