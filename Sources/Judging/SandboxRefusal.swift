import DocgenChecks
import DocgenDiagnostics
import DocgenText
import DocgenVerdicts

/// Something that the sandbox does not allow, as the error messages of the system and of each language word it.
///
/// Those words can have another cause. So they never make an example pass.
enum SandboxRefusal: CaseIterable {
    case write, connection
    /// Landlock and `sandbox-exec` give one error for both.
    case writeOrConnection
    case homeFolder

    private static let writeRule = "the sandbox lets an example write only in its working folder, $HOME and $TMPDIR"
    private static let connectionRule =
        "the sandbox refuses connections, except to the services in 'needs': add the option 'network' to allow them, "
        + "or 'listen=PORT' for a server that the example starts itself"

    var hint: String {
        switch self {
        case .write: Self.writeRule
        case .connection: Self.connectionRule
        case .writeOrConnection: Self.writeRule + "; and " + Self.connectionRule
        case .homeFolder: "in the sandbox, $HOME starts empty, and your own home folder cannot be read"
        }
    }

    private func isDescribed(by line: String) -> Bool {
        let phrases: [String] =
            switch self {
            case .write: ["read-only file system", "volume is read only"]
            case .connection:
                [
                    "network is unreachable", "name resolution", "could not resolve", "name or service not known",
                    "nodename nor servname", "getaddrinfo", "unknownhostexception", "no such host", "dial tcp",
                    "connection refused", "econnrefused", "enetunreach", "failed to connect", "connectexception",
                    "failed to establish a new connection", "connect eacces",
                ]
            case .writeOrConnection:
                ["permission denied", "operation not permitted", "t have permission", "accessdeniedexception"]
            case .homeFolder: line.contains("home/") ? ["no such file", "doesn’t exist"] : []
            }
        return phrases.contains(where: line.contains)
    }

    init?(in lines: [String]) {
        let lines = lines.map { $0.lowercased() }
        guard let found = Self.allCases.first(where: { lines.contains(where: $0.isDescribed) }) else { return nil }
        self = found
    }
}

extension Judge {
    /// Says which rule of the sandbox a failed example may have met, and keeps `--update` from recording that.
    func explainRefusals(in verdict: inout Verdict, on evidence: Evidence) {
        guard evidence.ranInSandbox else { return }
        for (index, failure) in verdict.failures.enumerated() {
            let printed = failure.details.filter { failure.id != .outputMismatch || $0.hasPrefix("+ ") }
            if let refusal = refusal(in: [failure.message] + printed) {
                verdict.failures[index].hint = refusal.hint
                verdict.corrections = []
            } else if let refusal = refusal(in: evidence.transcript?.messages ?? []) {
                verdict.failures[index].hint = [failure.hint, refusal.hint].compactMap { $0 }.joined(separator: "; ")
            }
        }
    }

    /// With no text to expect, `should_fail` would pass for a failure that only the sandbox causes.
    func failureCausedBySandbox(in evidence: Evidence) -> Diagnostic? {
        guard evidence.ranInSandbox, check.expectedFailure == "", let transcript = evidence.transcript,
            refusal(in: transcript.messages) != nil
        else { return nil }
        return failure(
            .wrongFailure, "the sandbox may be why this fails, so 'should_fail' needs the text of the error",
            details: transcript.errors.map(text))
    }

    private func refusal(in lines: [String]) -> SandboxRefusal? {
        let refusal = SandboxRefusal(in: lines)
        guard check.usesNetwork else { return refusal }
        return refusal == .connection ? nil : refusal == .writeOrConnection ? .write : refusal
    }
}
