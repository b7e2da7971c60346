import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenPatterns
import DocgenSettings
import DocgenText

// JSON output and HTTP responses, which are compared by structure.

extension Judge {
    static let shownDifferences = 10
    static let structureUpdateHint = "if the new text is right, 'docgen check --update' writes it here"

    func finding(onJSON output: [UInt8], expecting pattern: JSONPattern, recalled: VariedValues, mayCorrect: Bool)
        -> Finding
    {
        let differences = pattern.compare(with: output, remembering: recalled).differences
        guard !differences.isEmpty else { return .proved(.printedOutput(hasWildcards: pattern.hasWildcards)) }
        let corrected = hidingUnwritable(in: mayCorrect ? pattern.corrected(for: output, remembering: recalled) : nil) {
            (try? JSONPattern(parsing: $0, varying: pattern.variation.names))?
                .compare(with: output, remembering: recalled).differences.isEmpty == true
        }
        return refutation(
            .outputMismatch, of: "what \(nameBesideOutput) prints", differences,
            adding: output.isEmpty
                ? []
                : ["the real output:"] + Excerpt.of(String(bytes: output.asShownByTerminal).lines).map { "  " + $0 },
            corrected: corrected)
    }

    /// A response that the page shows may have any status, so it is left to that expectation.
    func finding(onArrivalOf reply: Reply) -> Finding? {
        let service = "the service '\(check.services.first?.name ?? "")'"
        switch reply {
        case .timedOut:
            return refuted(
                .timedOut, "\(service) did not finish its response within \(timeLimit)", hint: Self.timeoutHint)
        case .tooLarge: return refuted(.limitExceeded, "\(service) sent more than the limit of 1 MiB")
        case .broken(let complaint):
            let message = "\(service) gave no response: \(complaint)"
            return refuted(.requestFailed, message)
        case .response(let response):
            return check.responsePattern == nil ? finding(onUnshown: response) : nil
        }
    }

    func finding(on response: HTTPResponse, expecting pattern: ResponsePattern, recalled: VariedValues) -> Finding {
        let differences = pattern.compare(with: response, remembering: recalled).differences
        guard !differences.isEmpty else { return .proved(.gotResponse(hasWildcards: pattern.hasWildcards)) }
        let corrected = hidingUnwritable(in: pattern.corrected(for: response, remembering: recalled)) {
            (try? ResponsePattern(parsing: $0, varying: pattern.variation.names))?
                .compare(with: response, remembering: recalled).differences.isEmpty == true
        }
        return refutation(
            .responseMismatch, of: "the response", differences,
            adding: ["the real response:"] + Excerpt.of(response.lines).map { "  " + $0 }, corrected: corrected)
    }

    private func finding(onUnshown response: HTTPResponse) -> Finding {
        guard response.status >= 400, check.status == nil else { return .proved(.gotNoErrorStatus) }
        return refuted(
            .requestFailed, "the request got the status \(response.status)", details: response.lines,
            hint: "if that is what the page means to show, put the response in an http code block below the request")
    }

    private func refutation(
        _ id: DiagnosticID, of subject: String, _ differences: [Comparison.Difference], adding more: [String] = [],
        corrected: [String]?
    ) -> Finding {
        let own = check.turn?.response
        let (fence, code) =
            own == nil
            ? (example.output?.location ?? example.location, example.output?.code) : (example.location, example.code)
        var details = differences.dropFirst().prefix(Self.shownDifferences).map { "\($0.path): \($0.problem)" }
        if differences.count > details.count + 1 {
            details.append("… and \(differences.count - details.count - 1) more")
        }
        var lines =
            (own == nil ? example.output?.reasonToKeep : example.code.reasonToKeep(example.options)) == nil
            ? corrected : nil
        if check.turn != nil, let shown = code?.shownLines,
            let range = own ?? HTTPConversation.messages(in: shown).first
        {
            lines = lines.map { shown[..<range.lowerBound] + $0 + shown[range.upperBound...] }
        }
        var hints = differences.compactMap(\.variableName).prefix(1).map {
            "if '\($0)' changes from run to run, name it in varies=…"
        }
        if lines != nil { hints.append(Self.structureUpdateHint) }
        let mismatch = Diagnostic.error(
            id, Excerpt.of("\(subject) differs at \(differences[0].path): \(differences[0].problem)"),
            at: own.flatMap { example.code.location(ofShownLine: $0.lowerBound) } ?? fence,
            details: details + more, hint: hints.isEmpty ? nil : hints.joined(separator: "; "))
        return .refuted([mismatch], corrections: lines.map { [Correction(fence: fence, escaping: $0)] } ?? [])
    }
}
