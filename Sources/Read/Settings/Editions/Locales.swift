import DocgenDiagnostics
import DocgenPlatform
import DocgenText

/// The languages in which a site is written, and how the name of a file says which one it is in.
package struct Locales: Equatable, Sendable {
    /// The first is the original. It is empty if the site names none.
    package private(set) var codes: [String] = []

    package var original: String { codes.first ?? "en" }
    package var translations: [String] { Array(codes.dropFirst()) }

    /// The language that a path of the content names, as in `de/a.md` and `a.de.md`, and the path without it.
    package func split(_ path: String) -> (locale: String?, path: String) {
        guard !codes.isEmpty else { return (nil, path) }
        if let inFolder = splitFolder(of: path) { return inFolder }
        var parts = path.components(".")
        guard parts.count > 2, let code = code(spelled: parts[parts.count - 2]) else { return (nil, path) }
        parts.remove(at: parts.count - 2)
        return (code, parts.joined(separator: "."))
    }

    /// Nil unless the path starts with the folder of a language.
    package func splitFolder(of path: String) -> (locale: String, path: String)? {
        path.cut(at: "/").flatMap { folder, rest in code(spelled: folder).map { ($0, rest) } }
    }

    /// The paths at which the original of a file could be, if its name is that of a translation into any language.
    package func possibleOriginals(of path: String) -> [String] {
        guard !codes.isEmpty else { return [] }
        var any = self
        any.codes += [path.cut(at: "/")?.before, path.components(".").dropFirst().dropLast().last].compactMap(\.self)
            .filter {
                Self.tag(of: $0).components("-")[0].utf8.count == 2
            }
        guard case (let locale?, let plain) = any.split(path), locale != original else { return [] }
        let file = Path("/") / plain
        let folder = String(bytes: plain.utf8.dropLast(file.name.utf8.count))
        let stems = file.isMarkdown && file.isIndexPage ? ["index", "README", "readme"] : [file.stem]
        let ends =
            file.isMarkdown
            ? [".md", ".mdx", ".markdown"] : [String(bytes: file.name.utf8.dropFirst(file.stem.utf8.count))]
        return stems.flatMap { stem in
            ends.flatMap {
                [folder + stem + $0, "\(original)/\(folder)\(stem)\($0)", "\(folder)\(stem).\(original)\($0)"]
            }
        }
    }

    /// A code as other sites and browsers read it, such as `pt-BR` for `pt_BR`.
    package static func tag(of code: String) -> String { code.replacing("_", with: "-") }

    package static func isRightToLeft(_ code: String) -> Bool {
        let parts = tag(of: code).lowercased().components("-")
        if let script = parts.dropFirst().first, script.utf8.count == 4 { return ["arab", "hebr"].contains(script) }
        return ["ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi"].contains(parts[0])
    }

    func code(spelled text: String) -> String? {
        codes.first { Self.tag(of: $0).lowercased() == Self.tag(of: text).lowercased() }
    }
}

extension Locales {
    init(_ written: [Located], problems: inout [Diagnostic]) {
        for code in written {
            let parts = Self.tag(of: code.text).components("-").map(\.utf8)
            guard (2...3).contains(parts[0].count), parts[0].allSatisfy(\.isLetter),
                parts.allSatisfy({ (2...8).contains($0.count) && $0.allSatisfy { $0.isLetter || $0.isDigit } })
            else {
                problems.append(
                    .error(
                        .invalidValue, "'\(code.text)' is not the code of a language", at: code.location,
                        hint: "write a code such as de or pt-BR"))
                continue
            }
            if self.code(spelled: code.text) == nil {
                codes.append(code.text)
            } else {
                problems.append(.error(.invalidValue, "'\(code.text)' is listed twice", at: code.location))
            }
        }
    }
}
