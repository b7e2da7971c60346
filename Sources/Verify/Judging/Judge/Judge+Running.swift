import DocgenChecks
import DocgenDiagnostics
import DocgenLanguages
import DocgenPlatform
import DocgenText

extension Judge {
    static let timeoutHint = "timeout=SECONDS gives it longer"
    private static let mostReportedFailures = 10

    func finding(onCleanExit run: ProgramRun) -> Finding {
        if let failure = limitFailure(of: run) ?? endingFailure(of: run) { return .refuted([failure]) }
        let reported = reportedFailures(in: run)
        return reported.isEmpty ? .proved(.exitedCleanly) : .refuted(reported)
    }

    /// The failures that did not end the program, such as a false `#expect`.
    func reportedFailures(in run: ProgramRun) -> [Diagnostic] {
        let hint =
            run.ending.isSuccess
            ? "the program exited with status 0, but this is a failure all the same"
            : "this failed before the error that a comment announces"
        return run.reportedFailures.prefix(Self.mostReportedFailures).enumerated().map { index, report in
            var failure = failure(
                .failureReported, Excerpt.of(report.message.lines.first ?? ""),
                details: report.message.lines.dropFirst() + (index == 0 ? details(of: run) : []),
                hint: index == 0 ? hint : nil)
            failure.location = ownLine(at: report.position) ?? failure.location
            return failure
        }
    }

    func finding(onFailure run: ProgramRun, saying text: String) -> Finding {
        if let failure = limitFailure(of: run) { return .refuted([failure]) }
        if run.progress == .context, let failure = endingFailure(of: run) { return .refuted([failure]) }
        let reports = run.reportedFailures.map(\.message)
        guard !run.ending.isSuccess || !reports.isEmpty else {
            return refuted(.unexpectedSuccess, "this is marked 'should_fail', but it ran to a clean exit")
        }
        let messages = run.messages
        guard messages.joined(separator: "\n").contains(text) else {
            let message = "the example fails, but standard error does not say \"\(text)\""
            return refuted(.wrongFailure, message, details: details(of: run) + reports)
        }
        // The text may have been printed on the way, as when a handler for the right error has a typo of its own.
        let isRelevant = { (message: String) in message.contains(text) }
        let suspects = [cause(of: run)].compactMap { $0 } + reports
        let others = messages.filter { !isTypo($0, expecting: text) }
        let culprits = others.joined(separator: "\n").contains(text) ? suspects : messages.filter(isRelevant)
        guard let typo = culprits.first(where: { isTypo($0, expecting: text) }) else {
            return .proved(.failedWhenRun(saying: text))
        }
        return refuted(byTypo: typo, details: details(of: run))
    }

    /// A line of standard error, naming the author's file and line in place of the program's.
    func text(of line: ErrorLine) -> String {
        guard let mention = line.mention else { return line.text }
        let place = location(of: mention.position)
        return "\(mention.before)\(place.file.name)\(mention.separator)\(place.line ?? 1)\(mention.after)"
    }

    private func details(of run: ProgramRun) -> [String] { run.errors.map(text) }

    private func limitFailure(of run: ProgramRun) -> Diagnostic? {
        if run.ending == .printedTooMuch {
            return failure(.limitExceeded, "the example printed more than the limit of 1 MiB")
        }
        let moment = prematureMoment(of: run) ?? ""
        if run.hasOversizedAnswer {
            return failure(.limitExceeded, "the call's answer\(moment) passes the limit of 1 MiB, or of 64 MiB in all")
        }
        guard run.ending == .timedOut else { return nil }
        return failure(
            .timedOut, "the example timed out after \(timeLimit)\(moment)", details: details(of: run),
            hint: Self.timeoutHint)
    }

    /// As in "10 s".
    var timeLimit: String {
        let seconds = String(check.timeout)
        return (seconds.hasSuffix(".0") ? String(seconds.dropLast(2)) : seconds) + " s"
    }

    /// Why a run ended badly or too soon; nil if it did neither.
    private func endingFailure(of run: ProgramRun) -> Diagnostic? {
        let moment = prematureMoment(of: run)
        let hasFailed = !run.ending.isSuccess
        guard hasFailed || moment != nil else { return nil }
        // An annotation or a list of tests shows the message alone.
        let cause = cause(of: run).map { ": " + Excerpt.of($0.trimmed) }
        var failure = failure(
            hasFailed ? .exampleFailed : .exitedEarly,
            "the example \(run.ending.phrase)\(moment ?? "")\(cause ?? "")", details: details(of: run))
        if hasFailed { failure.location = failingLine(of: run) ?? failure.location }
        return failure
    }

    /// The last message that reads as an error.
    private func cause(of run: ProgramRun) -> String? {
        run.errors.compactMap(\.message).last { message in
            ["Error: ", "error: ", "Exception: "].contains(where: message.contains)
                || message.hasSuffix("Error") || check.language.errors.undefinedName(in: message) != nil
        }
    }

    /// The innermost line of the example's own code.
    private func failingLine(of run: ProgramRun) -> Location? {
        let mentioned = run.errors.compactMap(\.mention?.position).filter(isOwn)
        let innermost = check.language.errors.endsWithInnermostFrame ? mentioned.last : mentioned.first
        return ownLine(at: run.failingPosition ?? innermost)
    }

    private func ownLine(at position: CodePosition?) -> Location? {
        guard let position, isOwn(position) else { return nil }
        let place = location(of: position)
        return Location(place.file, line: place.line)
    }

    /// Where a run stopped, if that was before all that it had to reach.
    private func prematureMoment(of run: ProgramRun) -> String? {
        guard run.progress != .context else { return " before its own code began" }
        for expectation in check.expectations {
            switch expectation {
            case .answers(let expected), .missesAnAnswer(let expected):
                guard let unanswered = expected.cases.dropFirst(run.answers.count).first else { return nil }
                return run.progress == .calls ? " in the case '\(unanswered.id)'" : " before its first vector"
            default: continue
            }
        }
        return nil
    }
}
