import DocgenDiagnostics
import DocgenText
import DocgenVerdicts

/// The report for CI dashboards: a suite for each page, and a case for each example.
package enum JUnitReport {
    package static func text(_ outcome: Outcome) -> String {
        var lines = [#"<?xml version="1.0" encoding="UTF-8"?>"#]
        lines.append(#"<testsuites name="docgen" \#(counts(outcome.verdicts))>"#)
        for (file, verdicts) in Dictionary(grouping: outcome.verdicts, by: \.location.file).sorted(by: { $0.0 < $1.0 })
        {
            lines.append(#"  <testsuite name="\#(escape(outcome.name(of: file)))" \#(counts(verdicts))>"#)
            lines += verdicts.flatMap { testCase($0, in: outcome) }
            lines.append("  </testsuite>")
        }
        let explained = Set(outcome.verdicts.flatMap(\.failures))
        let others = outcome.errors.filter { !explained.contains($0) }
        if !others.isEmpty {
            // Errors that belong to no example, such as dead links, are no test cases, but must not be lost.
            lines.append(#"  <testsuite name="docgen" tests="0" failures="0" errors="\#(others.count)">"#)
            lines.append("    <system-err>\(escape(describe(others, in: outcome)))</system-err>")
            lines.append("  </testsuite>")
        }
        return (lines + ["</testsuites>\n"]).joined(separator: "\n")
    }

    private static func testCase(_ verdict: Verdict, in outcome: Outcome) -> [String] {
        let file = escape(outcome.name(of: verdict.location.file))
        let line = verdict.location.line ?? 1
        let name = escape("\(outcome.name(of: verdict.location.file)):\(line) (\(verdict.language))")
        var lines = [#"    <testcase name="\#(name)" classname="\#(file)" file="\#(file)" line="\#(line)">"#]
        switch verdict.status {
        case .passed:
            break
        case .skipped:
            lines.append(#"      <skipped message="\#(escape(verdict.skipReason ?? ""))"/>"#)
        case .failed:
            let message = escape(verdict.failures.first?.message ?? "the example has an error")
            let text = escape(describe(verdict.failures, in: outcome))
            lines.append(#"      <failure message="\#(message)" type="\#(verdict.level.rawValue)">\#(text)</failure>"#)
        }
        if !verdict.stdout.isEmpty { lines.append("      <system-out>\(escape(verdict.stdout))</system-out>") }
        return lines + ["    </testcase>"]
    }

    private static func counts(_ verdicts: [Verdict]) -> String {
        let failed = verdicts.count { $0.status == .failed }
        let skipped = verdicts.count { $0.status == .skipped }
        return #"tests="\#(verdicts.count)" failures="\#(failed)" errors="0" skipped="\#(skipped)""#
    }

    private static func describe(_ diagnostics: [Diagnostic], in outcome: Outcome) -> String {
        diagnostics.flatMap { ["\($0.location.map(outcome.name) ?? "docgen"): \($0.message)"] + $0.details }
            .joined(separator: "\n")
    }

    /// Line ends become references, so that they survive in an attribute and start no line of a CI log.
    private static func escape(_ text: String) -> String {
        text.withVisibleControls(keeping: ["\n", "\t"]).escapedForMarkup
            .replacing("##", with: "#&#35;").replacing("\n", with: "&#10;")
    }
}
