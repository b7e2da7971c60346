import DocgenDiagnostics
import DocgenPlatform
import DocgenText

/// A parsed `mkdocs.yml`. Its YAML tags, such as `!!python/name` and `!ENV`, are ignored.
struct MkDocsFile {
    static let names = ["mkdocs.yml", "mkdocs.yaml"]

    let path: Path
    private let root: Node?

    init?(in folder: Path) throws(Diagnostic) {
        guard let path = Self.names.map({ folder / $0 }).first(where: { Files.status(of: $0) != nil }) else {
            return nil
        }
        self.path = path
        root = try Node(yaml: SourceFile(reading: path), ignoringTags: true)
    }

    subscript(key: String) -> Node.Entry? { root?.entries?.last { $0.key.text == key } }

    /// Extensions are given as a list or as a mapping.
    func option(_ name: String, of extensionName: String) -> Node? {
        guard let all = self["markdown_extensions"]?.value else { return nil }
        let entries = (all.items ?? [all]).flatMap { $0.entries ?? [] }
        let options = entries.last { $0.key.text.hasSuffix(extensionName) }?.value.entries
        return options?.last { $0.key.text == name }?.value
    }
}
