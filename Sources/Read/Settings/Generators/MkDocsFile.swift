import DocgenDataFormats
import DocgenDiagnostics
import DocgenPlatform

/// A parsed `mkdocs.yml`. Its YAML tags, such as `!!python/name` and `!ENV`, are ignored.
struct MkDocsFile {
    static let names = ["mkdocs.yml", "mkdocs.yaml"]

    let path: Path
    /// The files that `INHERIT` leads to, the nearest first.
    private(set) var inheritedFiles: [Path] = []
    /// The settings of all the files. A later one replaces an earlier one.
    private var entries: [Node.Entry] = []

    init?(in folder: Path) throws(Diagnostic) {
        guard let path = Self.names.map({ folder / $0 }).first(where: \.exists) else { return nil }
        self.path = path
        var file = path
        while true {
            let own = try Node(yaml: SourceFile(reading: file), ignoringTags: true)
            entries = (own?.entries ?? []) + entries
            guard let parent = own?["INHERIT"], let name = parent.text else { break }
            file = Path(name, from: file.parent)
            guard Files.status(of: file)?.kind == .file else {
                throw .error(.missingFile, "there is no file '\(name)' to inherit from", at: parent.location)
            }
            guard file != path, !inheritedFiles.contains(file), inheritedFiles.count < Limits.nesting else {
                throw .error(.includeCycle, "'\(name)' inherits from itself", at: parent.location)
            }
            inheritedFiles.append(file)
        }
    }

    subscript(key: String) -> Node.Entry? { entries.last { $0.key.text == key } }

    /// Extensions are given as a list or as a mapping. A list replaces what is inherited, and a mapping adds to it.
    func option(_ name: String, of extensionName: String) -> Node? {
        let options = items(of: "markdown_extensions").filter { $0.name.text.hasSuffix(extensionName) }
        return options.compactMap { $0.options?[name] }.last
    }

    func hasExtension(_ name: String) -> Bool {
        items(of: "markdown_extensions").contains { $0.name.text.hasSuffix(name) }
    }

    /// The extensions or the plugins, each with its options.
    func items(of key: String) -> [(name: Located, options: Node?)] {
        let all = entries.filter { $0.key.text == key }.map(\.value)
        return (all.last?.items ?? all).flatMap { item -> [(Located, Node?)] in
            if let name = item.text {
                return item.isNothing ? [] : [(Located(text: name, location: item.location), nil)]
            }
            return (item.entries ?? []).map { ($0.key, $0.value) }
        }
    }

    func options(ofPlugin name: String) -> Node? { items(of: "plugins").last { $0.name.text == name }?.options }
}
