import DocgenDiagnostics
import DocgenPlatform
import DocgenSettings
import DocgenText

extension Site {
    /// Reads the files that run before the examples of a language.
    mutating func readPreludes() {
        for (language, input) in settings.examples.preludes.sorted(by: { $0.key < $1.key }) {
            guard input.path.exists else {
                diagnostics.append(.error(.missingFile, "there is no such file", at: input.setting, fault: .setup))
                continue
            }
            do {
                let lines = zip(1..., try SourceFile(reading: input.path).text.lines).map {
                    Code.Line(text: $1, file: input.path, number: $0, indent: 0, visibility: .hidden)
                }
                let code = Code(lines: lines, shownLines: [], containsPlaceholder: false, isTranslated: false)
                preludes[language] = Listing(
                    location: Location(input.path, line: 1), position: 1, language: language, options: FenceOptions(),
                    code: code, role: .example)
            } catch {
                diagnostics.append(error)
            }
        }
    }
}
