import DocgenPlatform
import DocgenText

/// The small site that `docgen init` writes. Its files are those of some folders of `Embedded/`.
enum Starter: String {
    case swift, sh, api, recipe

    /// The two guides share their test vectors.
    private var folders: [String] { ["common", rawValue] + (self == .swift || self == .sh ? ["guide"] : []) }

    /// Writes each file that is not there yet, and returns the files that it wrote and those that it kept.
    ///
    /// `output` names the output folder, if that is not the usual one.
    func write(to folder: Path, output: String?) throws(FileError) -> (written: [Path], kept: [Path]) {
        var written: [Path] = []
        var kept: [Path] = []
        // docgen.yml comes last, so after a failure the folder is not yet a site, and `init` can be run again.
        let isSettings = { (name: String) in name.hasSuffix("/docgen.yml") }
        for (embeddedName, text) in embeddedFiles.filter({ !isSettings($0.0) })
            + embeddedFiles.filter({ isSettings($0.0) })
        {
            guard let (part, name) = embeddedName.cut(at: "/"), folders.contains(part) else { continue }
            let path = folder / name
            if Files.status(of: path, followingLinks: false) == nil {
                try Files.makeFolder(path.parent)
                try Files.replace(path, with: Array(Self.adapt(text, of: name, toOutput: output).utf8))
                written.append(path)
            } else {
                kept.append(path)
            }
        }
        return (written, kept)
    }

    private static func adapt(_ text: String, of name: String, toOutput output: String?) -> String {
        guard let output else { return text }
        return switch name {
        case "docgen.yml": text.replacing("examples:\n", with: "output: \(output)\nexamples:\n")
        case ".gitignore": text.replacing("/public/", with: "/\(output)/")
        default: text
        }
    }
}
