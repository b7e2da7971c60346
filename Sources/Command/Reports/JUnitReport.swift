import DocgenDiagnostics
import DocgenJudging
import DocgenPlatform
import DocgenText

/// The report for CI dashboards: a suite for each page, and a case for each example.
package enum JUnitReport {
    package static func text(_ outcome: Outcome) -> String {
        // Dashboards go by the cases alone, so an error that belongs to no example, such as a dead link, is one too.
        let explained = Set(outcome.verdicts.flatMap(\.failures))
        let others = outcome.errors.filter { !explained.contains($0) }
        var lines = [#"<?xml version="1.0" encoding="UTF-8"?>"#]
        lines.append(#"<testsuites name="docgen" \#(totals(outcome.verdicts, errors: others.count))>"#)
        let pages = Dictionary(grouping: outcome.verdicts, by: \.location.file).sorted { $0.key < $1.key }
        for (file, verdicts) in pages {
            lines.append(#"  <testsuite name="\#(escape(outcome.name(of: file)))" \#(totals(verdicts))>"#)
            lines += verdicts.flatMap { testCase($0, in: outcome) }
            lines.append("  </testsuite>")
        }
        if !others.isEmpty {
            lines.append(#"  <testsuite name="docgen" \#(totals([], errors: others.count))>"#)
            lines += others.flatMap { testCase($0, in: outcome) }
            lines.append("    <system-err>\(escape(describe(others, in: outcome)))</system-err>")
            lines.append("  </testsuite>")
        }
        return (lines + ["</testsuites>\n"]).joined(separator: "\n")
    }

    private static func testCase(_ verdict: Verdict, in outcome: Outcome) -> [String] {
        var lines = [opening(at: verdict.location, kind: verdict.language, time: verdict.duration, in: outcome)]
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
        if !verdict.stderr.isEmpty { lines.append("      <system-err>\(escape(verdict.stderr))</system-err>") }
        return lines + ["    </testcase>"]
    }

    private static func testCase(_ error: Diagnostic, in outcome: Outcome) -> [String] {
        let text = escape(describe([error], in: outcome))
        return [
            opening(at: error.location, kind: error.id.rawValue, time: .zero, in: outcome),
            #"      <error message="\#(escape(error.message))" type="\#(error.id.rawValue)">\#(text)</error>"#,
            "    </testcase>",
        ]
    }

    private static func opening(at location: Location?, kind: String, time: Duration, in outcome: Outcome) -> String {
        let file = escape(location.map { outcome.name(of: $0.file) } ?? "docgen")
        let line = location?.line ?? 1
        let name = "\(file):\(line) (\(escape(kind)))"
        return
            #"    <testcase name="\#(name)" classname="\#(file)" file="\#(file)" line="\#(line)" \#(attribute(time))>"#
    }

    private static func totals(_ verdicts: [Verdict], errors: Int = 0) -> String {
        let failed = verdicts.count { $0.status == .failed }
        let skipped = verdicts.count { $0.status == .skipped }
        let time = attribute(verdicts.reduce(.zero) { $0 + $1.duration })
        return #"tests="\#(verdicts.count + errors)" failures="\#(failed)" errors="\#(errors)" skipped="\#(skipped)" "#
            + time
    }

    private static func attribute(_ time: Duration) -> String {
        let milliseconds = Int((time / .milliseconds(1)).rounded())
        return #"time="\#(milliseconds / 1000).\#(String(1000 + milliseconds % 1000).dropFirst())""#
    }

    private static func describe(_ diagnostics: [Diagnostic], in outcome: Outcome) -> String {
        diagnostics.flatMap { ["\(outcome.name(of: $0.location)): \($0.message)"] + $0.details }
            .joined(separator: "\n")
    }

    /// Line ends become references, so that they survive in an attribute and start no line of a CI log.
    private static func escape(_ text: String) -> String {
        text.withVisibleControls(keeping: ["\n", "\t"]).escapedForMarkup
            .replacing("##", with: "#&#35;").replacing("\n", with: "&#10;")
    }
}
