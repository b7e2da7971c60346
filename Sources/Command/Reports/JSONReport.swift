import DocgenChecks
import DocgenDiagnostics
import DocgenJudging
import DocgenMutating
import DocgenText

/// The report for programs, with one example or diagnostic on each line.
package enum JSONReport {
    package static func text(_ outcome: Outcome) -> String {
        let examples = outcome.verdicts.map { verdict in
            object([
                "file": quoted(outcome.name(of: verdict.location.file)),
                "line": number(verdict.location.line),
                "language": quoted(verdict.language),
                "status": quoted(verdict.status.rawValue),
                "level": quoted(verdict.level.rawValue),
                "cached": String(verdict.isCached),
                "stdout": quoted(verdict.stdout),
                "stderr": quoted(verdict.stderr),
                "lines": verdict.linesRun.map(lines) ?? "null",
                "toolchain": quoted(verdict.toolchain?.name),
                "reason": quoted(verdict.skipReason),
                "caveat": quoted(
                    verdict.claims.contains(.functionsUnwatched)
                        ? "its lines were not measured, so the functions that it shows may not have run" : nil),
                "claims": object([
                    "checked": String(verdict.commentCounts?.checked ?? 0),
                    "unchecked": String(verdict.commentCounts?.unchecked.count ?? 0),
                ]),
                "unchecked_claims": "["
                    + (verdict.commentCounts?.unchecked ?? []).map { result in
                        object([
                            "file": quoted(outcome.name(of: result.location.file)),
                            "line": number(result.location.line), "reason": quoted(result.reason.rawValue),
                        ])
                    }.joined(separator: ", ") + "]",
                "assumed": "[" + verdict.standIns.map { quoted($0.name) }.joined(separator: ", ") + "]",
                "requests": "["
                    + verdict.requests.filter(\.wasSent).map { request in
                        object([
                            "service": quoted(request.service), "method": quoted(request.method),
                            "path": quoted(request.path), "status": number(request.status),
                        ])
                    }.joined(separator: ", ") + "]",
                "program": quoted(verdict.program),
            ])
        }
        let describe = { (diagnostic: Diagnostic) in
            object([
                "id": quoted(diagnostic.id.rawValue),
                "severity": quoted(diagnostic.severity.rawValue),
                "file": quoted(diagnostic.location.map { outcome.name(of: $0.file) }),
                "line": number(diagnostic.location?.line),
                "column": number(diagnostic.location?.column),
                "message": quoted(diagnostic.message),
                "details": "[" + diagnostic.details.map(quoted).joined(separator: ", ") + "]",
                "hint": quoted(diagnostic.hint),
            ])
        }
        let mutants = outcome.mutants?.map { mutant in
            object([
                "file": quoted(outcome.name(of: mutant.location.file)),
                "line": number(mutant.location.line),
                "old": quoted(mutant.old),
                "new": quoted(mutant.new),
                "status": quoted(mutant.status.rawValue),
            ])
        }
        return """
            {"schema": 1, "ok": \(outcome.isOK),
             "examples": \(list(examples)),
             "diagnostics": \(list(outcome.diagnostics.map(describe))),
             "notes": \(list(outcome.notes.map(describe)))\(mutants.map { ",\n \"mutants\": " + list($0) } ?? "")}

            """
    }

    /// A vector's value can make several lines of one, which then counts as run only if all of them did.
    private static func lines(_ run: LinesRun) -> String {
        let notRun = Set(run.lines.filter { !$0.didRun }.map(\.fileNumber))
        let ran = Set(run.lines.map(\.fileNumber)).subtracting(notRun)
        return object(["ran": "\(ran.sorted())", "not_run": "\(notRun.sorted())"])
    }

    private static func list(_ rows: [String]) -> String {
        rows.isEmpty ? "[]" : "[\n  " + rows.joined(separator: ",\n  ") + "\n ]"
    }

    private static func object(_ members: KeyValuePairs<String, String>) -> String {
        "{" + members.map { "\"\($0.key)\": \($0.value)" }.joined(separator: ", ") + "}"
    }

    private static func number(_ value: Int?) -> String { value.map(String.init) ?? "null" }

    private static func quoted(_ text: String?) -> String {
        guard let text else { return "null" }
        let result = text.asJSONString.unicodeScalars.reduce(into: "") {
            if $1.isControl { $0 += $1.jsonEscape } else { $0.unicodeScalars.append($1) }
        }
        // The report may be printed into a CI log, where "##[" starts a command.
        return result.replacing("##", with: ##"#\u0023"##)
    }
}
