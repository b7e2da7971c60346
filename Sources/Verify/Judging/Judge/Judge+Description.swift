import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenOpenAPI
import DocgenPatterns
import DocgenPlatform
import DocgenText

// Exchanges, and the OpenAPI descriptions of their services.

extension Judge {
    private typealias Found = (finding: Conformance.Finding, request: SentRequest)

    /// Lists the requests in the verdict, and fails it if one does not fit its description.
    func judge(_ entries: [Traffic.Entry], wereSent: Bool, for verdict: inout Verdict) {
        var found: [Found] = []
        for entry in entries {
            let request = entry.exchange.request
            let description = check.apis[entry.service]
            let conformance = description.map { Conformance(of: entry.exchange, to: $0, isShown: !wereSent) }
            found += conformance?.findings.map { ($0, request) } ?? []
            verdict.requests.append(
                Verdict.Request(
                    service: entry.service, method: request.method, path: request.path,
                    status: entry.exchange.response?.status,
                    operation: conformance?.operation, wasSent: wereSent))
            if let index = conformance?.operation, let operation = description?.operations[index],
                operation.isDeprecated
            {
                verdict.remarks.append(
                    .note(.deprecatedOperation, "this calls \(operation.title), which is deprecated", at: place))
            }
        }
        // Any other failure is the nearer cause. One that `--update` would mend is not, since the new text would be wrong.
        guard verdict.status == .passed || !verdict.corrections.isEmpty else { return }
        found = found.uniqued(on: \.finding.message)
        let mismatches = found.filter { $0.finding.kind == .mismatch }
        if let first = mismatches.first {
            var failure = diagnostic(for: first)
            failure.details += mismatches.dropFirst().prefix(Self.shownDifferences).map {
                Excerpt.of(text(of: $0)) + " (\(line(of: $0)))"
            }
            verdict.withdrawCorrections(because: "the exchange does not fit the description")
            return verdict.fail(with: [failure])
        }
        guard verdict.status == .passed, entries.contains(where: { check.apis[$0.service] != nil }) else { return }
        verdict.remarks += found.prefix(Self.shownDifferences).map(diagnostic)
        if found.contains(where: { $0.finding.kind == .gap }) {
            verdict.claims.append(.requestsUnchecked)
        } else if wereSent {
            verdict.claims.append(.fitDescription)
        }
    }

    private func diagnostic(for found: Found) -> Diagnostic {
        let isUnsent = !check.isPerformed && found.finding.isOfResponse
        let response =
            check.turn?.response.flatMap { example.code.location(ofShownLine: $0.lowerBound) }
            ?? example.output?.location
        var diagnostic = Diagnostic.error(
            .openAPIMismatch, Excerpt.of(text(of: found)), at: isUnsent ? response ?? place : place,
            details: ["described at " + line(of: found)])
        if found.finding.kind == .oddity { diagnostic.severity = .warning }
        if found.finding.kind == .gap { (diagnostic.id, diagnostic.severity) = (.requestsUnchecked, .note) }
        return diagnostic
    }

    private func text(of found: Found) -> String {
        found.request.title + (found.finding.kind == .gap ? " is not checked in full: " : ": ") + found.finding.message
    }

    private func line(of found: Found) -> String {
        "\(found.finding.location.file.name):\(found.finding.location.line ?? 1)"
    }
}
