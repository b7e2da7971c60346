import DocgenDiagnostics
import DocgenPlatform
import DocgenText

/// Diagnostics for people, in the form that editors and compilers share.
package enum TextReport {
    /// How many bytes of a long source line are shown on each side of the caret.
    private static let reach = 120

    package static func text(_ outcome: Outcome, palette: Palette) -> String {
        let all = outcome.notes + outcome.diagnostics
        guard !all.isEmpty else { return "" }
        let read = Dictionary(outcome.sources.map { ($0.path, $0) }) { first, _ in first }
        var source: SourceFile?
        var shownHints: Set<String> = []
        return groupedByCause(all).map { group in
            var diagnostic = group[0]
            if diagnostic.id == .compileError, let hint = diagnostic.hint, !shownHints.insert(hint).inserted {
                diagnostic.hint = nil
            }
            if let location = diagnostic.location, location.line != nil, location.file != source?.path {
                source = read[location.file] ?? load(location.file)
            }
            let place = outcome.name(of: diagnostic.location)
            let repeats = group.dropFirst().map {
                lines(of: $0, place: outcome.name(of: $0.location), source: nil, palette: palette)[0]
            }
            var block = lines(of: diagnostic, place: place, source: source, palette: palette)
            block.insert(contentsOf: repeats, at: block.count - (diagnostic.hint == nil ? 0 : 1))
            return block.joined(
                separator: "\n") + "\n"
        }.joined(separator: "\n")
    }

    /// One change to an API can give the same error in many examples. It is explained once, and then only listed.
    private static func groupedByCause(_ diagnostics: [Diagnostic]) -> [[Diagnostic]] {
        var groups: [[Diagnostic]] = []
        var indexes: [String: Int] = [:]
        for diagnostic in diagnostics {
            let canRepeat =
                [.compileError, .undefinedName, .misspelledName].contains(diagnostic.id) && diagnostic.details.isEmpty
            if canRepeat, let index = indexes[diagnostic.message] {
                groups[index].append(diagnostic)
            } else {
                if canRepeat { indexes[diagnostic.message] = groups.count }
                groups.append([diagnostic])
            }
        }
        return groups
    }

    private static func lines(of diagnostic: Diagnostic, place: String, source: SourceFile?, palette: Palette)
        -> [String]
    {
        let color: Palette.Color =
            switch diagnostic.severity {
            case .error: .boldRed
            case .warning: .boldYellow
            case .note: .cyan
            }
        var lines = [
            palette.paint(place.safeForLog + ":", .bold) + " "
                + palette.paint(diagnostic.severity.rawValue + ":", color)
                + " " + palette.paint(diagnostic.message.safeWithinLine, .bold)
        ]
        let number = diagnostic.location?.line.map(String.init) ?? ""
        let margin = String.spaces(max(number.count, 3) + 1)
        func row(_ label: String, _ text: String) -> String {
            palette.paint(margin.dropLast(label.count) + label + " |", .dim) + (text.isEmpty ? "" : " " + text)
        }
        if let location = diagnostic.location, let line = location.line, let source, source.path == location.file,
            line >= 1, line <= source.lineCount
        {
            let (text, caret) = excerpt(of: Array(source.line(line)), column: location.column)
            lines.append(row(number, text))
            if let caret { lines.append(row("", String.spaces(caret) + palette.paint("^", color))) }
        }
        for detail in diagnostic.details.flatMap({ $0.components(.newline) }) {
            let color: Palette.Color? = detail.hasPrefix("- ") ? .red : detail.hasPrefix("+ ") ? .green : nil
            lines.append(row("", palette.paint(detail.safeWithinLine, color)))
        }
        if let hint = diagnostic.hint { lines.append("  " + palette.paint("hint:", .cyan) + " " + hint.safeWithinLine) }
        return lines
    }

    /// The part of a line around a column, and how many cells stand before that column.
    private static func excerpt(of line: [UInt8], column: Int?) -> (text: String, caret: Int?) {
        func boundary(near offset: Int) -> Int {
            var offset = min(max(offset, 0), line.count)
            while offset > 0, offset < line.count, UTF8.isContinuation(line[offset]) { offset -= 1 }
            return offset
        }
        let caret = boundary(near: (column ?? 1) - 1)
        let start = boundary(near: caret - reach)
        let end = boundary(near: start + 2 * reach)
        func shown(upTo end: Int) -> String {
            (start > 0 ? "…" : "") + String(bytes: line[start..<end]).replacing("\t", with: "    ").safeWithinLine
        }
        return (shown(upTo: end) + (end < line.count ? "…" : ""), column.map { _ in shown(upTo: caret).width })
    }

    /// A file that cannot be decoded is still shown, since that is where its fault is seen.
    private static func load(_ file: Path) -> SourceFile? {
        guard let stored = try? SourceFile.storedBytes(at: file) else { return nil }
        return (try? SourceFile(path: file, decoding: stored)) ?? SourceFile(path: file, bytes: stored)
    }
}
