import DocgenDataFormats
import DocgenDiagnostics
import DocgenMustache
import DocgenPlatform
import DocgenText

/// The words of the theme in one language, from the files of `templates/strings/`.
struct Strings: Sendable {
    static let folder = "strings"

    /// What one of those files says.
    struct File: Sendable {
        private(set) var texts: [String: Located] = [:]
        private(set) var phrases: [String: String] = [:]

        init(_ source: SourceFile, problems: inout [Diagnostic]) {
            var reader = NodeReader()
            do {
                for entry in reader.entries(of: try Node(yaml: source), named: source.path.name) {
                    guard ["nav", "phrases"].contains(entry.key.text) else {
                        texts[entry.key.text] = reader.text(entry).map {
                            Located(text: $0, location: entry.key.location)
                        }
                        continue
                    }
                    for phrase in reader.entries(of: entry.value, named: entry.key.text) {
                        phrases[phrase.key.text] = reader.text(phrase)
                    }
                }
            } catch {
                reader.problems.append(error)
            }
            problems += reader.problems
        }

        /// A placeholder that the theme does not fill would leave a gap in the sentence.
        func problems(beside english: File, isIncluded: (String) -> Bool) -> [Diagnostic] {
            texts.sorted { $0.key < $1.key }.compactMap { key, string in
                guard let original = english.texts[key] else {
                    let hint =
                        Spelling.hint(for: key, among: english.texts.keys) ?? "the titles of the sidebar go under 'nav'"
                    return isIncluded(key)
                        ? nil
                        : .warning(.invalidString, "the theme has no string '\(key)'", at: string.location, hint: hint)
                }
                let known = Strings.placeholders(in: original.text)
                return Strings.placeholders(in: string.text).first { !known.contains($0) }.map {
                    .error(
                        .invalidString, "'\(key)' has no placeholder {\($0)}", at: string.location,
                        hint: known.isEmpty
                            ? "it has none" : "it has " + known.map { "{\($0)}" }.joined(separator: ", "))
                }
            }
        }
    }

    private(set) var texts: [String: Located] = [:]
    /// The translations of titles and reasons, by their original texts.
    private(set) var phrases: [String: String] = [:]

    /// A later file overrides an earlier one.
    init(_ files: [File]) {
        for file in files {
            // Some languages have no singular.
            for (key, text) in file.texts {
                if let noun = key.enclosed(by: "", "_other"), file.texts[noun + "_one"] == nil {
                    texts[noun + "_one"] = text
                }
            }
            texts.merge(file.texts) { $1 }
            phrases.merge(file.phrases) { $1 }
        }
    }

    /// As plain text.
    subscript(key: String, values: [String: String] = [:]) -> String {
        Self.pieces(of: texts[key]?.text ?? key).map { $0.isPlaceholder ? values[$0.text] ?? "" : $0.text }.joined()
    }

    /// A number with its noun, as in "3 lines".
    func counting(_ number: Int, _ noun: String) -> Value {
        .text(self[noun + (number == 1 ? "_one" : "_other"), ["count": String(number)]])
    }

    /// A reason in this language. In a phrase, `{}` stands for any text.
    func translating(_ text: String) -> String {
        if let exact = phrases[text] { return exact }
        let matches = phrases.compactMap { phrase, translation in
            phrase.cut(at: "{}").flatMap { text.enclosed(by: $0, $1) }.map { translation.replacing("{}", with: $0) }
        }
        return matches.min() ?? text
    }

    /// Each string as a partial. Its text is escaped, its placeholders are variables, and its backticks mark code.
    var partials: [String: Template] {
        var partials: [String: Template] = [:]
        for (key, string) in texts {
            let html = Self.pieces(of: string.text).map {
                $0.isPlaceholder ? "{{\($0.text)}}" : $0.text.escapedForMarkup.replacing("{", with: "&#123;")
            }.joined()
            let parts = html.components("`")
            let marked = parts.enumerated().map { $0.isMultiple(of: 2) ? $1 : "<code>\($1)</code>" }.joined()
            let source = SourceFile(
                path: string.location.file, bytes: Array((parts.count.isMultiple(of: 2) ? html : marked).utf8))
            partials[Self.folder + "/" + key] = try? Template(parsing: source)
        }
        return partials
    }

    static func placeholders(in text: String) -> [String] { pieces(of: text).filter(\.isPlaceholder).map(\.text) }

    private static func pieces(of text: String) -> [(text: String, isPlaceholder: Bool)] {
        let parts = text.components("{")
        return [(parts[0], false)]
            + parts.dropFirst().flatMap { part -> [(String, Bool)] in
                guard let (name, rest) = part.cut(at: "}"), name.components(".").allSatisfy(\.isName) else {
                    return [("{" + part, false)]
                }
                return [(name, true), (rest, false)]
            }
    }
}
