import DocgenDiagnostics
import DocgenPlatform
import DocgenText

/// A request for the text of a file, or for a part of it.
struct Include: Hashable {
    enum Part: Hashable {
        case whole
        case lines([Span])
        /// A named part, or only some of its lines.
        case region(String, Span? = nil)
    }

    /// Lines counted from 1, or from the end if negative. Nil leaves an end open.
    struct Span: Hashable {
        let first: Int?
        let last: Int?

        /// Reads `3`, `3:8`, `:8` or `3:`. A lone number is one line, or the rest of the file.
        init?(_ text: String, separator: Unicode.Scalar, loneNumberIsOneLine: Bool) {
            let ends = text.components(separator).map(\.trimmed)
            guard ends.count <= 2, ends.allSatisfy({ $0.isEmpty || Int($0) != nil }) else { return nil }
            first = Int(ends[0])
            last = ends.count == 2 ? Int(ends[1]) : loneNumberIsOneLine ? first : nil
        }
    }

    /// As the author wrote it.
    let name: String
    /// Where to look, in order.
    let paths: [Path]
    /// Says where the path starts, for when the file is missing.
    let hint: String
    var part = Part.whole
    /// Whether the other lines of the file run too, without being shown.
    var hidesRest = false
    var dedents = false
    /// Whether every region of the name is meant, and not only the first.
    var joinsRegions = false
    var dropsFrontMatter = false
}

/// An include directive, such as `{{#include a.rs}}`, with the rest of its line.
struct Inclusion {
    /// What stands before and after it on its line.
    var before = ""
    var after = ""
    /// What to include, each with the line that asks for it. If this is empty, the directive is only removed.
    var includes: [(include: Include, line: SourceLine)] = []
    /// Whether it is only text in a code block.
    var isProseOnly = false
}

struct RegionMarker {
    /// Empty if the marker ends whichever region is open.
    let name: String
    let isStart: Bool
}

extension Include {
    /// The lines that were asked for.
    func select(from text: IncludedText, syntax: any Syntax, at place: Location) throws(Diagnostic) -> [SourceLine] {
        let (lines, markers) = (text.lines, text.markers)
        var dropsMarkers = false
        let chosen: [Int]
        switch part {
        case .whole:
            chosen = Array(lines.indices)
        case .lines(let spans):
            chosen = try indices(of: spans, among: lines.count, at: place)
        case .region(let name, let span):
            dropsMarkers = true
            let ranges = text.parts(named: name, syntax: syntax)
            guard !ranges.isEmpty else {
                let hint = Spelling.hint(for: name, among: markers.compactMap { $0?.name })
                throw .error(.missingRegion, "'\(self.name)' has no region '\(name)'", at: place, hint: hint)
            }
            let inside = ranges.prefix(joinsRegions ? .max : 1).joined().filter { markers[$0] == nil }
            if let span {
                chosen = try indices(of: [span], among: inside.count, at: place).map { inside[$0] }
            } else {
                chosen = inside
            }
        }
        guard hidesRest else { return dedents ? chosen.map { lines[$0] }.dedented : chosen.map { lines[$0] } }
        let shown = Set(chosen)
        return lines.indices.filter { !dropsMarkers || markers[$0] == nil }.map { index in
            var line = lines[index]
            if !shown.contains(index) { line.marks.insert(.hidden) }
            return line
        }
    }

    private func indices(of spans: [Span], among count: Int, at place: Location) throws(Diagnostic) -> [Int] {
        func number(_ end: Int) -> Int { end < 0 ? count + 1 + end : end }
        var indices: [Int] = []
        for span in spans {
            let first = max(span.first.map(number) ?? 1, 1)
            let last = min(span.last.map(number) ?? count, count)
            guard first <= last else {
                let message =
                    "'\(name)' has \(count.counting("line")), and none of them is in the range that is included"
                throw .error(.missingRegion, message, at: place)
            }
            guard indices.count < Limits.fileBytes else { throw IncludeExpander.tooLarge(at: place) }
            indices += first - 1..<last
        }
        return indices
    }

}
