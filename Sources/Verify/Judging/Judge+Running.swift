import DocgenChecks
import DocgenDiagnostics
import DocgenLanguages
import DocgenPlatform
import DocgenText
import DocgenVerdicts

extension Judge {
    static let timeoutHint = "timeout=SECONDS gives it longer"
    private static let mostReportedFailures = 10

    func finding(onCleanExit transcript: Transcript) -> Finding {
        if let failure = limitFailure(of: transcript) ?? endingFailure(of: transcript) { return .refuted([failure]) }
        let reported = reportedFailures(in: transcript)
        return reported.isEmpty ? .proved(.exitedCleanly) : .refuted(reported)
    }

    /// The failures that did not end the program, such as a false `#expect`.
    func reportedFailures(in transcript: Transcript) -> [Diagnostic] {
        let hint =
            transcript.ending.isSuccess
            ? "the program exited with status 0, but this is a failure all the same"
            : "this failed before the error that a comment announces"
        return transcript.reportedFailures.prefix(Self.mostReportedFailures).enumerated().map { index, report in
            var failure = failure(
                .failureReported, Excerpt.of(report.message.lines.first ?? ""),
                details: report.message.lines.dropFirst() + (index == 0 ? details(of: transcript) : []),
                hint: index == 0 ? hint : nil)
            failure.location = ownLine(at: report.position) ?? failure.location
            return failure
        }
    }

    func finding(onFailure transcript: Transcript, saying text: String) -> Finding {
        if let failure = limitFailure(of: transcript) { return .refuted([failure]) }
        if transcript.progress == .context, let failure = endingFailure(of: transcript) { return .refuted([failure]) }
        let reports = transcript.reportedFailures.map(\.message)
        guard !transcript.ending.isSuccess || !reports.isEmpty else {
            return .refuted([failure(.unexpectedSuccess, "this is marked 'should_fail', but it ran to a clean exit")])
        }
        let messages = transcript.messages
        guard messages.joined(separator: "\n").contains(text) else {
            let message = "the example fails, but standard error does not say \"\(text)\""
            return .refuted([failure(.wrongFailure, message, details: details(of: transcript) + reports)])
        }
        // The text may have been printed on the way, as when a handler for the right error has a typo of its own.
        let isRelevant = { (message: String) in message.contains(text) }
        let suspects = [cause(of: transcript)].compactMap { $0 } + reports
        let others = messages.filter { !isTypo($0, expecting: text) }
        let culprits = others.joined(separator: "\n").contains(text) ? suspects : messages.filter(isRelevant)
        guard let typo = culprits.first(where: { isTypo($0, expecting: text) }) else {
            return .proved(.failedWhenRun(saying: text))
        }
        return .refuted([typoFailure(typo, details: details(of: transcript))])
    }

    /// A line of standard error, naming the author's file and line in place of the program's.
    func text(of line: ErrorLine) -> String {
        guard let mention = line.mention else { return line.text }
        let place = location(of: mention.position)
        return "\(mention.before)\(place.file.name)\(mention.separator)\(place.line ?? 1)\(mention.after)"
    }

    private func details(of transcript: Transcript) -> [String] { transcript.errors.map(text) }

    private func limitFailure(of transcript: Transcript) -> Diagnostic? {
        if transcript.ending == .printedTooMuch {
            return failure(.limitExceeded, "the example printed more than the limit of 1 MiB")
        }
        let moment = prematureMoment(of: transcript) ?? ""
        if transcript.hasOversizedAnswer {
            return failure(.limitExceeded, "the call's answer\(moment) passes the limit of 1 MiB, or of 64 MiB in all")
        }
        guard transcript.ending == .timedOut else { return nil }
        return failure(
            .timedOut, "the example timed out after \(timeLimit)\(moment)", details: details(of: transcript),
            hint: Self.timeoutHint)
    }

    /// As in "10 s".
    var timeLimit: String {
        let seconds = String(check.timeout)
        return (seconds.hasSuffix(".0") ? String(seconds.dropLast(2)) : seconds) + " s"
    }

    /// Why a run ended badly or too soon; nil if it did neither.
    private func endingFailure(of transcript: Transcript) -> Diagnostic? {
        let moment = prematureMoment(of: transcript)
        let hasFailed = !transcript.ending.isSuccess
        guard hasFailed || moment != nil else { return nil }
        // An annotation or a list of tests shows the message alone.
        let cause = cause(of: transcript).map { ": " + Excerpt.of($0.trimmed) }
        var failure = failure(
            hasFailed ? .exampleFailed : .exitedEarly,
            "the example \(transcript.ending.phrase)\(moment ?? "")\(cause ?? "")", details: details(of: transcript))
        if hasFailed { failure.location = failingLine(of: transcript) ?? failure.location }
        return failure
    }

    /// The last message that reads as an error.
    private func cause(of transcript: Transcript) -> String? {
        transcript.errors.compactMap(\.message).last { message in
            ["Error: ", "error: ", "Exception: "].contains(where: message.contains)
                || message.hasSuffix("Error") || check.language.errors.undefinedName(in: message) != nil
        }
    }

    /// The innermost line of the example's own code.
    private func failingLine(of transcript: Transcript) -> Location? {
        let mentioned = transcript.errors.compactMap(\.mention?.position).filter(isOwn)
        let innermost = check.language.errors.endsWithInnermostFrame ? mentioned.last : mentioned.first
        return ownLine(at: transcript.failingPosition ?? innermost)
    }

    private func ownLine(at position: CodePosition?) -> Location? {
        guard let position, isOwn(position) else { return nil }
        let place = location(of: position)
        return Location(place.file, line: place.line)
    }

    /// Where a run stopped, if that was before all that it had to reach.
    private func prematureMoment(of transcript: Transcript) -> String? {
        guard transcript.progress != .context else { return " before its own code began" }
        for expectation in check.subject.expectations {
            switch expectation {
            case .answers(let expected), .missesAnAnswer(let expected):
                guard let unanswered = expected.cases.dropFirst(transcript.answers.count).first else { return nil }
                return transcript.progress == .calls ? " in the case '\(unanswered.id)'" : " before its first vector"
            default: continue
            }
        }
        return nil
    }
}
