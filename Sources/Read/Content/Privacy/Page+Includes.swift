import DocgenDiagnostics
import DocgenPlatform
import DocgenSettings

extension Page {
    /// The files that it includes, or would if they existed.
    package var includedFiles: [Path] { stamps.count > 1 ? stamps.keys.filter { $0 != source.path } : [] }

    /// The included files in which the author hides lines by a marker, and does not just show a region.
    var filesWithHiddenLines: [Path] {
        guard stamps.count > 1 else { return [] }
        return listings.flatMap(\.code.lines).filter { $0.visibility == .marker && $0.text.contains("snippet.hide") }
            .map(\.file)
    }

    /// The included files that have lines which readers do not see here.
    var partlyShownFiles: Set<Path> {
        guard stamps.count > 1 else { return [] }
        return listings.indices.reduce(into: excerptedFiles) { files, index in
            let lines = listings[index].code.lines.filter { $0.visibility == .hidden || !listings.isShown(index) }
            files.formUnion(lines.map(\.file))
        }
    }
}

extension [Listing] {
    /// A hidden example takes its output with it.
    package func isShown(_ index: Int) -> Bool {
        if case .output(let owner) = self[index].role, self[owner].options.isHidden { return false }
        return !self[index].options.isHidden
    }

    /// To show a file is to publish it.
    func problems(withSecretsShownOn page: Path, settings: Settings) -> [Diagnostic] {
        indices.filter(isShown).flatMap { index in
            let included = self[index].code.lines.filter { $0.visibility == .shown && $0.file != page }
            return Dictionary(grouping: included, by: \.file).compactMap { file, lines in
                SecretFile(showing: lines.map(\.text), of: file, settings: settings).map {
                    Diagnostic.error(
                        .privateFile, "this code block would publish '\(file.name)', which is \($0.noun)",
                        at: self[index].location, hint: $0.hint)
                }
            }
        }
    }
}
