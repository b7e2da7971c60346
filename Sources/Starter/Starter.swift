import DocgenPlatform

/// The small site that `docgen init` writes. Its files are those of `Embedded/`.
package enum Starter {
    /// Writes each file that is not there yet, and returns the files that it wrote and those that it kept.
    package static func write(to folder: Path) throws(FileError) -> (written: [Path], kept: [Path]) {
        var written: [Path] = []
        var kept: [Path] = []
        // docgen.yml sorts last, so after a failure the folder is not yet a site, and `init` can be run again.
        for (name, text) in embeddedFiles {
            let path = folder / name
            if Files.status(of: path, followingLinks: false) == nil {
                try Files.makeFolder(path.parent)
                try Files.replace(path, with: Array(text.utf8))
                written.append(path)
            } else {
                kept.append(path)
            }
        }
        return (written, kept)
    }
}
