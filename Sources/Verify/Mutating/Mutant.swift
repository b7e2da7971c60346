import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenJudging
import DocgenLanguages
import DocgenText

/// A small mistake that docgen makes in an example, to see whether any check notices it.
package struct Mutant: Sendable {
    package let example: Example
    package let hunk: Patch.Hunk
    /// The index of the line on which its statement starts. Only a check that runs that line can notice it.
    package let statementLine: Int

    package var location: Location { example.code.lines[hunk.lines.lowerBound].location }
    var oldLines: [String] { example.code.lines[hunk.lines].map(\.text) }

    /// The mutants of the lines that an example shows, and that ran.
    package static func all(of example: Example, lines: LinesRun) -> [Mutant] {
        let code = example.code
        let shown = code.shownIndexes
        let counted = Dictionary(lines.lines.map { (shown[$0.shownNumber - 1], $0.didRun) }) { $0 || $1 }
        // A line that is not counted goes on from the last one that is, as the entries of a dictionary do.
        var statementLines: [Int: Int] = [:]
        var current: Int?
        for index in shown {
            if let didRun = counted[index] { current = didRun ? index : nil }
            statementLines[index] = current
        }
        let texts = code.lines.map(\.text)
        let starts = Set(counted.keys)
        let hunks =
            example.language.name == Language.shell.name
            ? ShellMutations(of: texts).hunks
            : CodeMutations(of: texts, in: example.language, statementStarts: starts)?.hunks ?? []
        var seen: Set<Patch.Hunk> = []
        return hunks.compactMap { hunk in
            guard let start = statementLines[hunk.lines.lowerBound],
                hunk.lines.allSatisfy({ code.lines[$0].visibility == .shown }),
                !hunk.replacement.elementsEqual(texts[hunk.lines]), seen.insert(hunk).inserted
            else { return nil }
            return Mutant(example: example, hunk: hunk, statementLine: start)
        }
    }

    /// The number that a mutant uses instead. Adding 1 to a size or a lifetime is seldom a mistake, but shrinking it to
    /// 1 is.
    static func number(replacing number: Int) -> Int { number == 1 ? 0 : 1 }

    /// The lines of a `breaks` diff for it, with enough context to match one place only.
    package var diff: [String] {
        let lines = example.code.lines
        let filled = lines.indices.filter { lines[$0].visibility != .marker && !lines[$0].text.trimmed.isEmpty }
        let texts = filled.map { lines[$0].text.trimmed }
        var start = filled.firstIndex(where: hunk.lines.contains) ?? 0
        var end = (filled.lastIndex(where: hunk.lines.contains) ?? 0) + 1
        while texts.indices.count(where: { texts[$0...].starts(with: texts[start..<end]) }) > 1 {
            if start > 0 { start -= 1 } else { end += 1 }
        }
        let before = filled[start..<end].filter { $0 < hunk.lines.lowerBound }.map { " " + lines[$0].text }
        let after = filled[start..<end].filter { $0 >= hunk.lines.upperBound }.map { " " + lines[$0].text }
        let all = before + oldLines.map { "-" + $0 } + hunk.replacement.map { "+" + $0 } + after
        let margin = all.filter { $0.utf8.count > 1 }.map { String($0.dropFirst()).indentation.count }.min() ?? 0
        return all.map { String($0.prefix(1) + $0.dropFirst(1 + margin)) }
    }
}
