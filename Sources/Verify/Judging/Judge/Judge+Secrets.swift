import DocgenChecks
import DocgenDiagnostics
import DocgenText

extension Judge {
    func maskSecrets(in verdict: inout Verdict) {
        guard !secrets.isEmpty else { return }
        verdict.stdout = secrets.masking(verdict.stdout)
        verdict.stderr = secrets.masking(verdict.stderr)
        verdict.failures = verdict.failures.map(secrets.masking)
        for index in verdict.requests.indices {
            verdict.requests[index].path = secrets.masking(verdict.requests[index].path)
        }
    }

    /// Why `--update` may not write these lines as they are; nil if it may.
    func obstacle(toWriting lines: [String]) -> String? {
        if lines.contains(where: secrets.occur) {
            return "the new text contains the value of a variable from 'examples.env'"
        }
        return lines.map(hidingUnwritable) == lines ? nil : "the new text contains the temporary folder of this run"
    }

    /// A line for `--update` to write, with a wildcard in the place of each secret and of the run's temporary folder.
    func hidingUnwritable(in line: String) -> String {
        var line = secrets.masking(line, with: "[..]")
        while let folder = mentionedFolder, let (before, after) = line.cut(at: folder) {
            // Below it is a numbered folder for each example, which holds that example's own folders.
            let rest = String(after.drop { $0 == "/" }.drop(while: \.isNumber))
            line = before + "[..]" + (["/run", "/home", "/tmp"].lazy.compactMap(rest.removingPrefix).first ?? rest)
        }
        return line
    }

    /// The same for JSON and responses, where a wildcard cannot stand everywhere. Nil if the lines would not match.
    func hidingUnwritable(in lines: [String]?, ifMatching matches: ([String]) -> Bool) -> [String]? {
        guard let lines, obstacle(toWriting: lines) != nil else { return lines }
        let masked = lines.map(hidingUnwritable)
        return matches(masked) ? masked : nil
    }
}
