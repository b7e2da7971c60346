/// Keeps what a diagnostic quotes to a size that a person can read.
package enum Excerpt {
    package static func of(_ lines: [String]) -> [String] {
        let kept =
            lines.count <= 40 ? lines : lines.prefix(20) + ["… \(lines.count - 39) more lines …"] + lines.suffix(19)
        return kept.map(of)
    }

    package static func of(_ line: String) -> String {
        line.utf8.count <= 500 ? line : String(String.UnicodeScalarView(line.unicodeScalars.prefix(500))) + "…"
    }
}
