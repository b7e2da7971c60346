import DocgenDataFormats
import DocgenDiagnostics
import DocgenPlatform
import DocgenSettings
import DocgenText

/// A kind of file that is never published, whatever refers to it.
package enum SecretFile: Sendable {
    case environment, privateKey

    private static let keyStoreExtensions: Set = ["p12", "pfx", "jks", "keystore"]
    /// What follows `env` in a name such as `env.local`, and not in one such as `env.js`.
    private static let stageWords: Set = [
        "local", "dev", "development", "test", "testing", "ci", "qa", "stage", "staging", "preview", "prod",
        "production", "live", "secret", "secrets", "private", "backup", "old",
    ]
    private static let sampleWords: Set = ["example", "sample", "template", "dist"]

    /// Nil for any other file, and for a key in `static/`, where a guide can keep a sample on purpose.
    package init?(at file: Path, settings: Settings) { self.init(file, settings: settings, isKey: Self.isKey) }

    /// The same for the lines of a file that a page shows.
    init?(showing lines: [String], of file: Path, settings: Settings) {
        self.init(file, settings: settings) { _ in Self.containsKey(Array(lines.joined(separator: "\n").utf8)) }
    }

    private init?(_ file: Path, settings: Settings, isKey: (Path) -> Bool) {
        let real = file.resolved ?? file
        if Self.isEnvironment(file) || Self.isEnvironment(real) {
            self = .environment
        } else if isKey(real), !real.isInside((settings.root.resolved ?? settings.root) / settings.staticFolder.name) {
            self = .privateKey
        } else {
            return nil
        }
    }

    package var noun: String { self == .environment ? "an environment file" : "a private key" }

    package var hint: String {
        self == .environment
            ? "if it is only a sample, put 'example' in its name, as in example.env"
            : "if it is only a sample, move it to static/"
    }

    private static func isEnvironment(_ file: Path) -> Bool {
        let name = file.name.lowercased()
        let words = { (text: String) in text.split(whereSeparator: ".-_".contains).map(String.init) }
        let ending = ("." + name).cut(at: ".env")?.after
        let endsInStages = ending.map { words("env" + $0).first == "env" && words($0).allSatisfy(stageWords.contains) }
        guard
            endsInStages == true || name.hasSuffix(".env") || name == ".envrc"
                || [".env.", ".env-", ".env_"].contains(where: name.hasPrefix)
        else { return false }
        return !words(name).contains(where: sampleWords.contains)
    }

    private static func isKey(_ file: Path) -> Bool {
        if keyStoreExtensions.contains(file.fileExtension) { return true }
        let startSize = 4096
        guard let start = try? Files.read(file, limit: startSize) else { return false }
        if isBinaryKey(start) { return true }
        // Images and videos are not read to their end.
        guard !start.contains(0) || isWideText(start) else { return false }
        let stored = start.count < startSize ? start : (try? Files.read(file, limit: 16 << 20)) ?? start
        // A key is ASCII, so without its zeros and its byte order mark it reads the same in every encoding.
        let narrow = start.contains(0) ? stored.filter { $0 != 0 } : stored
        return containsKey(Array(narrow.drop { !$0.isASCII }))
    }

    /// Whether it looks like UTF-16 or UTF-32, with or without a byte order mark.
    private static func isWideText(_ start: [UInt8]) -> Bool {
        start.starts(with: [0xFF, 0xFE]) || start.starts(with: [0xFE, 0xFF])
            || start.prefix(64).allSatisfy { $0 == 0 || $0 >= 0x20 || $0.isWhitespace }
    }

    /// In DER, a key is a sequence that starts with a version number. A certificate starts with another sequence.
    private static func isBinaryKey(_ bytes: [UInt8]) -> Bool {
        guard bytes.count > 40, bytes[0] == 0x30, bytes[1] <= 0x82 else { return false }
        let body = bytes.dropFirst(bytes[1] > 0x80 ? 2 + Int(bytes[1] & 0x7F) : 2)
        return [0, 1, 3].contains { body.starts(with: [0x02, 0x01, $0]) }
    }

    private static func containsKey(_ text: [UInt8]) -> Bool {
        if text.starts(with: "PuTTY-User-Key-File-".utf8) || isWebKey(text) { return true }
        return text.ranges(of: "PRIVATE KEY").contains { words in
            let header = text[..<words.lowerBound].suffix(40).suffix { !$0.is("-") }
            var rest = text[words.upperBound...]
            if rest.starts(with: " BLOCK".utf8) { rest.removeFirst(6) }
            return header.starts(with: "BEGIN ".utf8) && rest.starts(with: "-----".utf8)
                && startsWithKey(rest.dropFirst(5))
        }
    }

    /// A library that reads keys has their header too, but no key after it. In JSON, the line ends are escaped.
    private static func startsWithKey(_ text: ArraySlice<UInt8>) -> Bool {
        var rest = text.drop(while: \.isBlank)
        let firstLine = rest.startIndex
        while true {
            if rest.starts(with: "\\n".utf8) || rest.starts(with: "\\r".utf8) {
                rest.removeFirst(2)
            } else if rest.first?.isWhitespace == true {
                rest.removeFirst()
            } else {
                let digits = rest.prefix(40).prefix { $0.isLetter || $0.isDigit || $0.is("+") || $0.is("/") }
                return digits.count >= (rest.startIndex > firstLine ? 4 : 40)
            }
        }
    }

    /// A JSON Web Key, or a set of them, is private if it has the member `d`, or `k` for a shared secret.
    private static func isWebKey(_ text: [UInt8]) -> Bool {
        guard text.first(where: { !$0.isWhitespace })?.is("{") == true, text.offset(of: "\"kty\"") != nil
        else { return false }
        let source = SourceFile(path: Path("/"), bytes: text)
        guard let top = try? Node.json(in: source, at: text.prefix(while: \.isWhitespace).count).0 else { return false }
        let listed = top.entries?.filter { $0.key.text == "keys" }.flatMap { $0.value.items ?? [] }
        return ([top] + (listed ?? [])).contains { key in
            let names = Set(key.entries?.map(\.key.text) ?? [])
            return names.contains("kty") && !names.isDisjoint(with: ["d", "k"])
        }
    }
}
