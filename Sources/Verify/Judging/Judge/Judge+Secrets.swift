import DocgenChecks

extension Judge {
    static let secretObstacle = "the new text contains the value of a variable from 'examples.env'"

    func maskSecrets(in verdict: inout Verdict) {
        guard !secrets.isEmpty else { return }
        verdict.stdout = secrets.masking(verdict.stdout)
        verdict.stderr = secrets.masking(verdict.stderr)
        verdict.failures = verdict.failures.map(secrets.masking)
    }

    /// Lines for `--update` to write, with a wildcard in the place of each secret.
    func withoutSecrets(_ lines: [String]) -> [String] { lines.map { secrets.masking($0, with: "[..]") } }

    /// The same for JSON and responses, where a wildcard cannot stand everywhere. Nil if the lines would not match.
    func withoutSecrets(_ lines: [String]?, ifMatching matches: ([String]) -> Bool) -> [String]? {
        guard let lines, lines.contains(where: secrets.occur) else { return lines }
        let masked = withoutSecrets(lines)
        return matches(masked) ? masked : nil
    }
}
