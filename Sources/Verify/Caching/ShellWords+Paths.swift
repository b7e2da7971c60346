import DocgenPlatform
import DocgenText

extension ShellWords {
    /// A file or folder that a word names, as `lib` in `-Llib`, `--out=lib` or `a.jar:lib`.
    package struct NamedPath {
        let range: Range<Int>
        let path: Path
        let isAbsolute: Bool
    }

    /// After these, even a plain name is a path.
    private static let folderFlags = ["-I", "-L", "-F"]

    /// The words, with each path from the root made absolute.
    package static func anchoring(_ words: [String], at root: Path, quoting: (String) -> String = { $0 }) -> [String] {
        zip(words, paths(among: words, from: root)).map { word, paths in
            word.splicing(paths.filter { !$0.isAbsolute }.map { ($0.range, quoting($0.path.string)) })
        }
    }

    /// For each word, the parts of it that read as paths and exist.
    static func paths(among words: [String], from root: Path) -> [[NamedPath]] {
        zip([""] + words, words).map { before, word in
            let bytes = Array(word.utf8)
            let expectsFolder = folderFlags.contains { before == $0 || word.hasPrefix($0) }
            func named(_ piece: ArraySlice<UInt8>) -> NamedPath? {
                let isJoined = piece.first?.is("-") == true && piece.dropFirst().first?.isLetter == true
                let value = piece.dropFirst(isJoined ? 2 : piece.first?.is("@") == true ? 1 : 0)
                let text = String(bytes: value)
                guard text.contains("/") || text.contains(".") || expectsFolder, !["", ".", ".."].contains(text),
                    !text.hasPrefix("-")
                else { return nil }
                let path = Path(text, from: root)
                let isOnDisk = [.file, .folder].contains(Files.status(of: path)?.kind) && !path.isRoot
                return isOnDisk ? NamedPath(range: value.indices, path: path, isAbsolute: text.hasPrefix("/")) : nil
            }
            return named(bytes[...]).map { [$0] } ?? bytes.split(whereSeparator: "=:,;".utf8.contains).compactMap(named)
        }
    }
}
