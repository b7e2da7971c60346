import DocgenText

/// The code that docgen runs beside an example. Its files are those of `Embedded/`.
enum Harness {
    private static let files = Dictionary(uniqueKeysWithValues: embeddedFiles)

    static func file(_ name: String) -> String { files[name, default: ""] }
}
