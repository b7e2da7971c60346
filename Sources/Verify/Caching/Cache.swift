import DocgenChecks
import DocgenHashing
import DocgenPlatform

/// Values by key, one file each, so that copying two caches together merges them.
///
/// A file starts with a digest of its key and its value, which makes a damaged or misplaced one a miss. No failure
/// here is an error: it only costs time.
package struct Cache: Sendable {
    package let folder: Path
    /// A value that contains one is not stored.
    private let secrets: Secrets

    package init(folder: Path, secrets: Secrets) {
        self.folder = folder
        self.secrets = secrets
    }

    package func load<Value: Decodable>(_ type: Value.Type, key: Digest) -> Value? {
        guard let bytes = try? Files.read(folder / key.text, limit: 64 << 20), bytes.count > 64 else { return nil }
        let body = Array(bytes[64...])
        guard bytes.starts(with: Digest(of: key.text.utf8 + body).text.utf8) else { return nil }
        return try? JSONDecoder().decode(type, from: Data(body))
    }

    package func store(_ value: some Encodable, key: Digest) {
        guard !secrets.occur(inside: value), let body = try? Array(JSONEncoder().encode(value)) else { return }
        let bytes = Digest(of: key.text.utf8 + body).text.utf8 + body
        guard (try? Files.write(bytes, to: folder / key.text)) == nil else { return }
        if Files.status(of: folder)?.kind == .file { Files.removeTree(folder) }
        Files.removeTree(folder / key.text)
        try? Files.makeFolder(folder)
        try? Files.write(bytes, to: folder / key.text)
    }

    /// A text that is worked out once, and then remembered for as long as these files are untouched.
    package func remembering<Failure>(
        _ question: [String], whileUnchanged files: [Path], _ answer: () throws(Failure) -> String
    ) throws(Failure) -> String {
        let stamps = files.compactMap { Files.status(of: $0) }
        guard !files.isEmpty, stamps.count == files.count else { return try answer() }
        let key = Digest(of: question + stamps.map(\.stamp))
        if let known = load(String.self, key: key) { return known }
        let text = try answer()
        store(text, key: key)
        return text
    }

    func contains(_ key: Digest) -> Bool { (folder / key.text).exists }

    func remove(_ key: Digest) { Files.removeTree(folder / key.text) }

    /// Drops the other entries once they far outnumber these. Until then they serve other branches of the site.
    package func trim(keeping keys: [Digest], spare: Int = 1000) {
        guard let names = try? Files.names(in: folder), names.count > 4 * keys.count + spare else { return }
        for name in Set(names).subtracting(keys.map(\.text)) { Files.removeTree(folder / name) }
    }
}
