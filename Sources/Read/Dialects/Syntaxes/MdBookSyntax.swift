import DocgenDiagnostics
import DocgenLanguages
import DocgenMarkdown
import DocgenPlatform
import DocgenSettings
import DocgenText

/// mdBook, whose Rust code follows rustdoc's rules.
struct MdBookSyntax: Syntax {
    /// The options that only concern mdBook's playground, or that docgen has no use for.
    private static let idleOptions = [
        "editable", "noplayground", "noplaypen", "mdbook-runnable", "standalone_crate", "hidelines",
    ]

    let examples: ExampleSettings
    let hiddenLinePrefixes: [String: String]

    func inclusion(in line: SourceLine, following: inout ArraySlice<SourceLine>) -> Inclusion? {
        var before = ""
        var rest = line.text
        while let (text, start) = rest.cut(at: "{{"), let (inside, after) = start.cut(at: "}}") {
            let (name, argument) = inside.firstWord
            before += text
            if !before.hasSuffix("\\"), ["#include", "#rustdoc_include", "#title"].contains(name),
                !argument.isEmpty
            {
                var include = Self.include(argument.firstWord.word, in: line)
                include.hidesRest = name == "#rustdoc_include"
                return Inclusion(before: before, after: after, includes: name == "#title" ? [] : [(include, line)])
            }
            before += "{{" + inside + "}}"
            rest = after
            // Each round copies the rest of the line.
            if before.utf8.count > 10_000 { break }
        }
        return nil
    }

    func regionMarker(in line: String) -> RegionMarker? {
        let start = line.cut(at: "ANCHOR:")
        let name = (start ?? line.cut(at: "ANCHOR_END:"))?.after.trimmed.leadingName ?? ""
        return name.isEmpty ? nil : RegionMarker(name: name, isStart: start != nil)
    }

    func block(in scanner: inout BlockScanner) -> Block? {
        if let argument = scanner.text.enclosed(by: "{{#playground ", "}}"), !argument.trimmed.isEmpty {
            let (reference, options) = argument.firstWord
            return .listing(info: "rust " + options, Self.include(reference, in: scanner.opening))
        }
        guard scanner.text == "<div class=\"warning\">" else { return nil }
        let body = scanner.takeUntilClosed(byTag: "div")
        return .container(.alert(.warning), title: "Warning", body: body.dedented)
    }

    func adapt(_ fence: inout FenceDraft) {
        if examples.languages.contains("rust"), Self.isRustWithoutLabel(fence.info) {
            fence.info = "rust " + fence.info
            fence.takeOptions { $0.key == "rust" }
        }
        let language = examples.language(spelled: fence.language).name
        let isRust = (examples.languageThatIsOff(spelled: language) ?? language) == "rust"
        let isChecked = examples.languages.contains(language)
        // Authors write `rs` or `Rust` to have code highlighted and not tested.
        if isRust, isChecked, fence.language != "rust", fence.info.trimmed == fence.language {
            fence.add(option: "skip", "rustdoc tests only the code blocks that are marked 'rust'")
        }
        let taken = fence.takeOptions { word in
            Self.idleOptions.contains(word.key) || word.key.hasPrefix("ignore-") || Self.isErrorCode(word.key)
                || (word.value == nil && (word.key == "compile_fail" || (word.key == "no_run" && !isChecked)))
        }
        if isChecked, taken.contains(where: { $0.key == "compile_fail" }) {
            fence.takeOptions { $0.key == "no_run" }
            fence.add(option: "compile_fail", taken.first { Self.isErrorCode($0.key) }?.key ?? "")
        }
        if let target = taken.compactMap({ $0.key.removingPrefix("ignore-") }).first(where: targetWords.contains) {
            fence.add(option: "skip", "it is not meant for \(target)")
        }
        if let editable = taken.first(where: { $0.key == "editable" }) {
            fence.problems.append(
                .note(
                    .unsupportedSyntax, "docgen has no playground, so '\(editable.key)' does nothing",
                    at: fence.opening.location))
        }
        let prefix = taken.first { $0.key == "hidelines" }?.value ?? (isRust ? nil : hiddenLinePrefixes[fence.language])
        fence.body = fence.body.map { written in
            let line =
                written.text.contains("\\{{#")
                ? written.rewritten(as: written.text.replacing("\\{{#", with: "{{#")) : written
            if let prefix, !prefix.isEmpty { return Self.hiding(line, after: prefix) ?? line }
            return isRust ? Self.asRustdocReads(line) : line
        }
    }

    /// Markdown takes the backslash out of an escaped directive, except in a code span.
    func adapt(_ line: inout ProseLine) {
        guard line.text.contains("\\{{#") else { return }
        let bytes = Array(line.text.utf8)
        let markup = line.markup
        let masked = bytes.indices.filter { bytes[$0] != markup[$0] && bytes[$0...].starts(with: "\\{{#".utf8) }
        line.text = line.text.splicing(masked.map { ($0..<$0 + 1, "") })
    }

    private static func include(_ reference: String, in line: SourceLine) -> Include {
        let (name, selector) = reference.cut(at: ":") ?? (reference, "")
        var include = Include(
            name: name, paths: [Path(name, from: line.origin.file.parent)],
            hint: "its path starts at the folder of the file that includes it")
        if !selector.isEmpty {
            include.part =
                Include.Span(selector, separator: ":", loneNumberIsOneLine: true).map { .lines([$0]) }
                ?? .region(selector)
        }
        return include
    }

    private static func isErrorCode(_ word: String) -> Bool {
        word.utf8.count == 5 && word.removingPrefix("E")?.utf8.allSatisfy(\.isDigit) == true
    }

    /// To rustdoc, a code block is Rust unless it has a word that is none of rustdoc's own.
    private static func isRustWithoutLabel(_ info: String) -> Bool {
        let own = ["ignore", "should_panic", "no_run", "compile_fail", "test_harness", "standalone_crate"]
        let words = InfoString(info.trimmed, startsWithLanguage: false).words.map(\.key)
        let isOwn = { (word: String) in
            own.contains(word) || word.hasPrefix("edition20") || word.hasPrefix("ignore-") || isErrorCode(word)
        }
        return words.first != "rust" && (words.allSatisfy(isOwn) || (isOwn(words[0]) && words.contains("rust")))
    }

    private static func asRustdocReads(_ line: SourceLine) -> SourceLine {
        guard let (text, isHidden) = Rustdoc.unmarked(line.text) else { return line }
        return isHidden ? hiding(line, after: line.text.trimmed == "#" ? "#" : "# ") ?? line : line.rewritten(as: text)
    }

    private static func hiding(_ line: SourceLine, after prefix: String) -> SourceLine? {
        let indentation = line.text.indentation
        guard line.text.removingPrefix(indentation + prefix) != nil else { return nil }
        var hidden = line.replacingStart((indentation + prefix).utf8.count, with: indentation)
        hidden.marks.formUnion([.hidden, .rewritten])
        return hidden
    }
}
