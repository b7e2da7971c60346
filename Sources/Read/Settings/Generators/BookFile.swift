import DocgenDataFormats
import DocgenDiagnostics
import DocgenPlatform

/// The settings of an mdBook.
struct BookFile {
    static let name = "book.toml"

    private let root: Node

    var book: Node? { root["book"] }
    var html: Node? { root["output"]?["html"] }
    var preprocessors: [Located] { root["preprocessor"]?.entries?.map(\.key) ?? [] }
    /// rustdoc's own default is the first edition.
    var rustEdition: String { root["rust"]?["edition"]?.text ?? "2015" }

    /// Nil if the folder has none.
    init?(in folder: Path) throws(Diagnostic) {
        guard (folder / Self.name).exists else { return nil }
        do { root = try Node(toml: SourceFile(reading: folder / Self.name)) } catch var error {
            if error.id == .invalidFrontMatter { error.id = .invalidSetting }
            throw error
        }
    }
}
