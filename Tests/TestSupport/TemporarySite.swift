import DocgenPlatform
import DocgenText

/// A folder of files that is removed when the test lets go of it.
package final class TemporarySite: Sendable {
    package let root: Path

    /// Writes the files, and a `docgen.yml` of a title and `settings` unless that is nil.
    package init(settings: String? = "", _ files: [String: String] = [:]) throws {
        let folder = Path(FileManager.default.temporaryDirectory.path) / "docgen-test-\(UUID().uuidString)"
        try Files.makeFolder(folder)
        root = folder.resolved ?? folder
        if let settings { try write("docgen.yml", "title: Trial\n" + settings) }
        for (name, text) in files { try write(name, text) }
    }

    deinit { Files.removeTree(root) }

    package func write(_ name: String, _ text: String) throws { try write(name, bytes: Array(text.utf8)) }

    package func write(_ name: String, bytes: [UInt8]) throws {
        try Files.makeFolder((root / name).parent)
        try Files.write(bytes, to: root / name)
    }

    package func read(_ name: String) throws -> String { String(bytes: try Files.read(root / name)) }
}

/// A fenced block, followed by a blank line.
package func fence(_ info: String, _ body: String) -> String { "```\(info)\n\(body)\n```\n\n" }
