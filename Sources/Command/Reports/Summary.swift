import DocgenDiagnostics
import DocgenJudging
import DocgenText

/// The last lines of a run.
package enum Summary {
    package static func text(_ outcome: Outcome, time: Duration, palette: Palette) -> String {
        let lines =
            outcome.updatedFiles.map { "Updated \(outcome.name(of: $0))".safeForLog }
            + (statistics(outcome) + languagesThatAreOff(outcome)).map { palette.paint($0, .dim) }
            + unchecked(outcome).map { palette.paint($0.safeForLog, .boldYellow) }
            + failures(outcome).map(\.safeForLog)
        return (lines + [line(outcome, time: time, palette: palette)]).joined(separator: "\n") + "\n"
    }

    /// As in "12 examples passed, 4 pages written, 3.1 s".
    package static func line(_ outcome: Outcome, time: Duration, palette: Palette) -> String {
        var parts = ["\(outcome.count(.passed).counting("example")) passed"]
        for status in [Verdict.Status.failed, .skipped] where outcome.count(status) > 0 {
            parts.append("\(outcome.count(status)) \(status.rawValue)")
        }
        for severity in [Diagnostic.Severity.error, .warning] {
            let count = outcome.diagnostics.count { $0.severity == severity }
            if count > 0 { parts.append(count.counting(severity.rawValue)) }
        }
        if let published = outcome.published {
            parts.append("\(published.pages.counting("page")) \(published.changedFiles > 0 ? "written" : "unchanged")")
        }
        return palette.paint((parts + [seconds(time)]).joined(separator: ", "), outcome.isOK ? .green : .boldRed)
    }

    private static func statistics(_ outcome: Outcome) -> [String] {
        var lines: [String] = []
        let standing = outcome.verdicts.filter { $0.status != .failed }
        if !standing.isEmpty { lines.append("By level: " + levels(of: standing)) }
        let measured = outcome.verdicts.compactMap(\.linesRun?.lines).joined()
        if !measured.isEmpty { lines.append("Lines: \(measured.count(where: \.didRun)) of \(measured.count) ran") }
        let comments = outcome.verdicts.compactMap(\.commentCounts)
        if !comments.isEmpty {
            let checked = comments.reduce(0) { $0 + $1.checked }
            lines.append("Results in comments: \(checked) checked, \(comments.flatMap(\.unchecked).count) not")
            lines += reasons(for: comments.flatMap(\.unchecked), in: outcome)
        }

        let unwatched = outcome.verdicts.count { $0.claims.contains(.functionsUnwatched) }
        if unwatched > 0 {
            lines.append(
                "With vectors, but not measured: \(unwatched.counting("example")), whose shown functions may not have run"
            )
        }
        if let name = outcome.sandboxName { lines.append("Sandbox: " + name) }
        if let published = outcome.published, published.changedFiles + published.removedFiles > 0 {
            let removed = published.removedFiles > 0 ? ", \(published.removedFiles) removed" : ""
            let line = "In \(outcome.name(of: published.folder)): \(published.changedFiles.counting("file")) changed"
            lines.append((line + removed).safeForLog)
        }
        return lines
    }

    /// A line for each reason, which names the first few comments.
    private static func reasons(for results: [UncheckedResult], in outcome: Outcome) -> [String] {
        Dictionary(grouping: results, by: \.reason.rawValue).sorted {
            ($1.value.count, $0.key) < ($0.value.count, $1.key)
        }.map { reason, results in
            let more = results.count > 3 ? " and \(results.count - 3) more" : ""
            return
                "  \(results.prefix(3).map { outcome.name(of: $0.location) }.joined(separator: ", "))\(more): \(reason)"
                .safeForLog
        }
    }

    private static func languagesThatAreOff(_ outcome: Outcome) -> [String] {
        let counts = outcome.blocksThatAreOff.sorted { ($1.value, $0.key) < ($0.value, $1.key) }
        guard !counts.isEmpty else { return [] }
        let total = counts.reduce(0) { $0 + $1.value }.counting("code block")
        return [
            "Languages that are off: \(total) (\(counts.map { "\($1) \($0)" }.joined(separator: ", "))); see 'examples.languages' or --lang"
        ]
    }

    /// The mistakes, and apart from them the names that the author is asked about.
    private static func failures(_ outcome: Outcome) -> [String] {
        let mistaken = outcome.verdicts.filter(\.hasMistake)
        let asked = outcome.verdicts.flatMap(\.standIns).filter(\.isOpenQuestion)
        let names = Dictionary(asked.map { ($0.name, 1) }, uniquingKeysWith: +).sorted {
            ($1.value, $0.key) < ($0.value, $1.key)
        }
        var lines: [String] = []
        if !mistaken.isEmpty, outcome.isOfTest || !names.isEmpty {
            lines.append("\(mistaken.count.counting("mistake")): \(causes(of: mistaken))")
        }
        guard let first = names.first else { return lines }
        let list =
            ["\(first.key) (\(first.value.counting("example")))"]
            + names.dropFirst().prefix(7).map { "\($0.key) (\($0.value))" } + (names.count > 8 ? ["…"] : [])
        return lines + [
            "\(names.count.counting("name")) that nothing declares: \(list.joined(separator: ", "))",
            "  If \(names.count == 1 ? "it only stands" : "they only stand") in for the reader's own code, run: \(outcome.commandToAcceptNames)",
        ]
    }

    private static func causes(of failed: [Verdict]) -> String {
        let counts = Dictionary(
            failed.map {
                ($0.failures.first?.id.rawValue ?? ($0.kind == .notReached ? "not reached" : "unreadable"), 1)
            }, uniquingKeysWith: +)
        let commonestFirst = counts.sorted { ($1.value, $0.key) < ($0.value, $1.key) }
        return commonestFirst.map { "\($0.value) \($0.key)" }.joined(separator: ", ")
    }

    /// A line for each language with skipped examples, which names their first few files.
    private static func unchecked(_ outcome: Outcome) -> [String] {
        let skipped = Dictionary(grouping: outcome.verdicts.filter { $0.status == .skipped }, by: \.language)
        return skipped.sorted { $0.key < $1.key }.map { language, verdicts in
            let files = Set(verdicts.map(\.location.file)).sorted().map(outcome.name)
            let more = files.count > 5 ? " and \((files.count - 5).counting("more file"))" : ""
            let named = files.prefix(5).joined(separator: ", ")
            return "Not checked: \(verdicts.count.counting("\(language) example")), in \(named)\(more)"
        }
    }

    private static func levels(of standing: [Verdict]) -> String {
        let counts = Level.allCases.map { level in (level, standing.count { $0.level == level }) }.filter { $0.1 > 0 }
        let cached = standing.count(where: \.isCached)
        return counts.map { "\($0.1) \($0.0.rawValue)" }.joined(separator: ", ")
            + (cached > 0 ? " (\(cached) from the cache)" : "")
    }

    private static func seconds(_ time: Duration) -> String {
        let hundredths = Int((time / .milliseconds(10)).rounded())
        guard hundredths >= 100 else { return "0.\(hundredths / 10)\(hundredths % 10) s" }
        let tenths = (hundredths + 5) / 10
        return "\(tenths / 10).\(tenths % 10) s"
    }
}
