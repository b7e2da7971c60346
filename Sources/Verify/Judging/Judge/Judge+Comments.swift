import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenLanguages
import DocgenPatterns
import DocgenPlatform
import DocgenText

// The results that comments state.

extension Judge {
    /// For a program that does not compile, as some of its comments announce.
    func finding(onAnnounced errors: [CompilerError], by comments: ResultComments) -> Finding {
        var confirmed: Set<Int> = []
        let others = errors.filter { error in
            let matching = comments.results.indices.filter { number in
                guard case .error(let lines, let text) = comments.results[number].kind,
                    let position = error.origin.position
                else { return false }
                return isOwn(position) && lines.contains(position.line) && !isTypo(error.message, expecting: text)
            }
            confirmed.formUnion(matching)
            return matching.isEmpty
        }
        guard others.isEmpty else { return .refuted(diagnostics(for: others)) }
        return .proved(
            .checkedComments(CommentCounts(checked: confirmed.count, of: comments.results.count, showFailure: true)))
    }

    func finding(on run: ProgramRun, stating comments: ResultComments, reruns: [[ResultReport]]) -> Finding {
        var trapped: Int?
        if comments.statesError {
            if case .signalled = run.ending, run.progress != .context {
                trapped = RunRecord(run.resultReports).unfinished.filter { comments.results[$0].isError }.max()
            }
            if trapped == nil, case .refuted(let failures, _) = finding(onCleanExit: run) {
                return .refuted(failures)
            }
            // The comment accounts for the trap, and for nothing that failed before it.
            let reported = reportedFailures(in: run)
            guard reported.isEmpty else { return .refuted(reported) }
        }
        var outcomes = Self.outcomes(of: comments, events: run.resultReports, trapped: trapped)
        for events in reruns {
            for (number, other) in Self.outcomes(of: comments, events: events, trapped: trapped).enumerated() {
                if case .fails = outcomes[number], other != outcomes[number] { outcomes[number] = .unchecked }
            }
        }
        var failures: [Diagnostic] = []
        var corrections: [Correction] = []
        for (result, outcome) in zip(comments.results, outcomes) {
            guard case .fails(let actual, let replacement) = outcome else { continue }
            let correction = replacement.flatMap { self.correction(of: result, to: $0) }
            failures.append(failure(of: result, actual: actual, canCorrect: correction != nil))
            if let correction { corrections.append(correction) }
        }
        guard failures.isEmpty else { return .refuted(failures, corrections: corrections) }
        let checked = outcomes.count { $0 == .holds }
        return .proved(
            .checkedComments(CommentCounts(checked: checked, of: outcomes.count, showFailure: trapped != nil)))
    }

    private static func outcomes(of comments: ResultComments, events: [ResultReport], trapped: Int?) -> [CommentOutcome]
    {
        var record = RunRecord(events)
        return comments.results.enumerated().map { number, result in
            let outcome: CommentOutcome
            switch result.kind {
            case .error(_, let text):
                if number == trapped || record.printed(text) { return .holds }
                // It may have thrown an error that the example catches.
                let hasFinished = record.wasReached(number) && !record.unfinished.contains(number)
                return hasFinished ? .fails(actual: [], replacement: nil) : .unchecked
            case _ where comments.isUnpredictable: return .unchecked
            case .value(let stated): outcome = record.outcome(ofValue: number, stated: stated)
            case .prints(let stated, let scope):
                if let trapped, number > trapped, scope == .example { return .unchecked }
                outcome = record.outcome(ofOutput: number, stated: stated, scope: scope, of: result)
            }
            if outcome == .holds { return .holds }
            let printedNothing = outcome == .fails(actual: [], replacement: nil)
            let mayPrintLater = printedNothing && comments.isConcurrent
            return result.isDoubtful || mayPrintLater ? .unchecked : outcome
        }
    }

    private func failure(of result: StatedResult, actual: [String], canCorrect: Bool) -> Diagnostic {
        var message = "the comment announces an error, but this compiles and runs"
        var details: [String] = []
        switch result.kind {
        case .error: break
        case .value(let stated): message = "the comment says \(stated), but the value is \(actual[0])"
        case .prints(let stated, _) where stated.count == 1 && actual.count <= 1:
            message =
                "the comment says that this prints \(stated[0].trimmed), but it prints "
                + (actual.first.map { "\"\($0)\"" } ?? "nothing")
        case .prints(let stated, _):
            message = "this does not print what the comment says"
            details =
                ["the comment says:"] + stated.map { " " + $0 } + ["it prints:"]
                + (actual.isEmpty ? ["nothing"] : actual).map { "  " + $0 }
        }
        let place = example.code.lines[result.line].location
        let hint =
            canCorrect ? "if the code is right, --update corrects the comment" : "correct the comment or the code"
        return .error(.falseComment, Excerpt.of(message), at: place, details: Excerpt.of(details), hint: hint)
    }

    /// The first new text takes the place of the first old one. Further ones get lines like the last old one's.
    private func correction(of result: StatedResult, to texts: [String]) -> Correction? {
        guard let first = result.places.first, let last = result.places.last, example.options.file == nil,
            !example.code.isTranslated, !example.code.containsPlaceholder, !texts.contains(where: secrets.occur),
            !texts.contains(where: { $0.contains("*/") || $0.contains("/*") || $0.utf8.contains { $0 < .space } })
        else { return nil }
        var texts = texts
        if case .prints(let written, _) = result.kind {
            let stated = written.map(\.trimmed)
            let quote = stated[0].unquoted == nil ? nil : stated[0].prefix(1) == "'" ? "'" : "\""
            texts = texts.map { text in
                let needsQuotes = text.isEmpty || (stated.count == 1 && Literal(text) == nil)
                let mark = quote ?? (needsQuotes ? "\"" : "")
                return mark + text + mark
            }
        }
        let line = { (place: StatedResult.Place) in example.code.lines[place.line] }
        let tail = { (place: StatedResult.Place) in line(place).text.utf8.count - place.columns.lowerBound }
        let ending = String(bytes: line(last).text.utf8.dropFirst(last.columns.upperBound))
        texts[texts.count - 1] += ending
        return Correction(
            fence: example.location, lines: texts,
            comment: .init(
                lines: line(first).number..<line(last).number + 1, firstTail: tail(first), lastTail: tail(last)))
    }
}
