import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenLanguages
import DocgenPatterns
import DocgenPlatform
import DocgenText

// The results that comments state.

extension Judge {
    static let commentUpdateHint = "if the code is right, --update corrects the comment"

    /// For a program that does not compile, as some of its comments announce.
    func finding(onAnnounced errors: [CompilerError], by comments: ResultComments) -> Finding {
        var confirmed: Set<Int> = []
        let others = errors.filter { error in
            let matching = comments.results.indices.filter { number in
                guard case .error(let lines, let text) = comments.results[number].kind,
                    comments.results[number].stage != .running, let position = error.origin.position
                else { return false }
                return isOwn(position) && lines.contains(position.line) && !isTypo(error.message, expecting: text)
            }
            confirmed.formUnion(matching)
            return matching.isEmpty
        }
        guard others.isEmpty else { return .refuted(diagnostics(for: others)) }
        let outcomes = comments.results.indices.map {
            confirmed.contains($0) ? CommentOutcome.holds : .unchecked(.neverRan)
        }
        return .proved(claim(of: outcomes, about: comments, showFailure: true))
    }

    func finding(on evidence: Evidence, stating comments: ResultComments) -> Finding {
        guard let run = evidence.run else {
            guard check.action != .run else { return neverStarted }
            return .proved(claim(of: comments.results.map { _ in .unchecked(.exampleNotRun) }, about: comments))
        }
        let record = { RunRecord($0, of: comments, unreported: evidence.unreported) }
        var trapped: Int?
        if comments.statesError {
            if case .signalled = run.ending, run.progress != .context {
                trapped = record(run.resultReports).unfinished.filter {
                    comments.results[$0].isError && comments.results[$0].stage != .compiling
                }.max()
            }
            if trapped == nil, case .refuted(let failures, _) = finding(onCleanExit: run) { return .refuted(failures) }
            // The comment accounts for the trap, and for nothing that failed before it.
            let reported = reportedFailures(in: run)
            guard reported.isEmpty else { return .refuted(reported) }
        }
        let outcomesOfRun = { record($0).outcomes(trapped: trapped, hasFailed: !run.ending.isSuccess) }
        let outcomes = (evidence.reruns ?? []).reduce(outcomesOfRun(run.resultReports)) { outcomes, events in
            zip(outcomes, outcomesOfRun(events)).map { $0.combined(with: $1) }
        }
        var failures: [Diagnostic] = []
        var corrections: [Correction] = []
        for (result, outcome) in zip(comments.results, outcomes) {
            guard case .fails(let differences, let replacement) = outcome else { continue }
            let found = replacement.map { self.corrections(of: result, to: $0) } ?? []
            failures.append(failure(of: result, differences, canCorrect: !found.isEmpty))
            corrections += found
        }
        guard failures.isEmpty else { return .refuted(failures, corrections: corrections) }
        return .proved(claim(of: outcomes, about: comments, showFailure: trapped != nil))
    }

    func claim(of outcomes: [CommentOutcome], about comments: ResultComments, showFailure: Bool = false)
        -> Claim
    {
        let unchecked = zip(comments.results, outcomes).compactMap { result, outcome -> UncheckedResult? in
            guard case .unchecked(let reason) = outcome else { return nil }
            let mayBeInTest = reason == .neverRan && check.language.source.hasTests(example.code.text)
            return UncheckedResult(
                location: example.code.lines[result.line].location, reason: mayBeInTest ? .inTest : reason)
        }
        return .checkedComments(
            CommentCounts(checked: outcomes.count - unchecked.count, unchecked: unchecked, showFailure: showFailure))
    }

    private func failure(of result: StatedResult, _ differences: [CommentOutcome.Difference], canCorrect: Bool)
        -> Diagnostic
    {
        var message = "the comment announces an error, but this compiles and runs"
        var details: [String] = []
        switch (result.kind, differences.first) {
        case (.value, let only?): message = "the comment says \(only.stated), but the value is \(only.actual ?? "")"
        case (.prints(let claim), let only?) where claim.lines.count == 1:
            message =
                "the comment says that this prints \(only.stated), but it prints "
                + (only.actual.map { "\"\($0)\"" } ?? "nothing")
        case (.prints, _):
            message = "this does not print what the comment says"
            details =
                [OutputDiff.legend] + differences.flatMap { ["- " + $0.stated] + ($0.actual.map { ["+ " + $0] } ?? []) }
        case (.error, _), (.value, nil): break
        }
        let place = example.code.lines[result.line].location
        let hint =
            canCorrect ? Self.commentUpdateHint : "correct the comment or the code"
        return .error(.falseComment, Excerpt.of(message), at: place, details: Excerpt.of(details), hint: hint)
    }

    /// Each line of a claim keeps what stands before and after it. A value that took several lines gets one.
    private func corrections(of result: StatedResult, to texts: [String?]) -> [Correction] {
        // These would end the comment, or start another.
        let breaksOut = { (text: String) in
            ["*/", "/*", "?>"].contains(where: text.contains) || text.utf8.contains { $0 < .space && $0 != .tab }
        }
        let written = texts.compactMap(\.self)
        guard let first = result.places.first, let last = result.places.last, example.options.file == nil,
            check.inference == nil || check.subject.isUnchanged, !example.code.isTranslated,
            !example.code.containsPlaceholder,
            obstacle(toWriting: written) == nil, !written.contains(where: breaksOut)
        else { return [] }
        var corrections: [Correction] = []
        for (span, text) in zip(result.claim == nil ? [(first, last)] : result.places.map { ($0, $0) }, texts) {
            let (top, bottom) = (example.code.lines[span.0.line], example.code.lines[span.1.line])
            let before = top.text.utf8.prefix(span.0.columns.lowerBound)
            let after = String(bytes: bottom.text.utf8.dropFirst(span.1.columns.upperBound))
            let comment = Correction.Comment(
                lines: top.number..<bottom.number + 1, tail: top.text.utf8.count - before.count)
            if let text {
                guard span.0 != span.1 || String(bytes: before) + text + after != top.text else { continue }
                let gap = before.last?.is(">") == true ? " " : ""
                corrections.append(Correction(fence: example.location, lines: [gap + text + after], comment: comment))
            } else {
                guard after.trimmed.isEmpty, before.allSatisfy("/#> \t".utf8.contains) else { return [] }
                corrections.append(Correction(fence: example.location, lines: [], comment: comment))
            }
        }
        return corrections
    }
}
