import DocgenPlatform
import DocgenText

extension ShellWords {
    /// The words, with each that is a path from the root made absolute.
    package static func anchoring(_ words: [String], at root: Path) -> [String] {
        zip(words, paths(among: words, from: root)).map { $1?.string ?? $0 }
    }

    /// For each word, the file or folder that it names from the root, if it reads as a path and that exists.
    package static func paths(among words: [String], from root: Path) -> [Path?] {
        zip([""] + words, words).map { before, word in
            let readsAsPath = word.contains("/") || word.contains(".") || ["-I", "-L", "-F"].contains(before)
            guard readsAsPath, !word.hasPrefix("-"), !word.hasPrefix("/"), word != ".", word != ".." else { return nil }
            let path = Path(word, from: root)
            return path.exists ? path : nil
        }
    }
}
