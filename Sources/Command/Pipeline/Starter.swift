import DocgenPlatform
import DocgenText

/// The small site that `docgen init` writes. Its files are those of `Embedded/common/` and of one language's folder.
enum Starter: String {
    case swift, sh

    /// Writes each file that is not there yet, and returns the files that it wrote and those that it kept.
    ///
    /// `output` names the output folder, if that is not the usual one.
    func write(to folder: Path, output: String?) throws(FileError) -> (written: [Path], kept: [Path]) {
        var written: [Path] = []
        var kept: [Path] = []
        // docgen.yml sorts last, so after a failure the folder is not yet a site, and `init` can be run again.
        for (embeddedName, text) in embeddedFiles {
            guard let (part, name) = embeddedName.cut(at: "/"), part == "common" || part == rawValue else { continue }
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
