import DocgenChecks
import DocgenDiagnostics
import DocgenPlatform
import DocgenReports

@testable import DocgenJudging

let page = Path("/site/content/a.md")

/// Text that would steer a terminal, a CI runner or a parser if it got through.
let hostilePieces = [
    "::error::", "##[", "##vso[", "#", "\n", "\r", "\u{1B}[31m", "\u{0}", "\u{85}", "\u{2028}", "\u{A0}", "\u{FFFF}",
    " ",
    "\t", "%0A", "\"", "\\", "<", "&", "]]>", "é", "😀", "a",
]

func outcome(_ diagnostics: [Diagnostic], source: String = "", verdicts: [Verdict] = []) -> Outcome {
    var outcome = Outcome(base: Path("/site"))
    outcome.sources = [SourceFile(path: page, bytes: Array(source.utf8))]
    outcome.verdicts = verdicts
    outcome.add(diagnostics)
    return outcome
}

func verdict(_ status: Verdict.Status, _ level: Level = .ran, line: Int = 1, stdout: String = "") -> Verdict {
    var verdict = Verdict(
        example: ExampleID(file: page, index: line), location: Location(page, line: line), language: "sh",
        status: status, level: level)
    verdict.stdout = stdout
    return verdict
}
