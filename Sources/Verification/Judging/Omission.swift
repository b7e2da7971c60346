import DocgenContent
import DocgenDiagnostics
import DocgenText
import DocgenVerdicts

/// What conditional compilation left of an example's own code, as indexes into its lines.
struct Omission: Codable, Sendable {
    let leftOut: [Int]
    /// The compiled lines that do something: no comments, imports or directives.
    let kept: [Int]

    /// Takes back what a pass would claim of shown lines that were never compiled. It warns if that is all of them.
    func qualify(_ verdict: inout Verdict, showing code: Code) -> Diagnostic? {
        let shown = code.shownIndexes
        let leftOut = Set(leftOut)
        verdict.leftOutLines = shown.indices
            .filter { leftOut.contains(shown[$0]) && !code.shownLines[$0].trimmed.isEmpty }.map { $0 + 1 }
        guard !verdict.leftOutLines.isEmpty, Set(kept).isDisjoint(with: shown) else { return nil }
        verdict.level = .syntax
        verdict.answers = []
        return .warning(
            .exampleFailed, "'#if' leaves out all the code that this example shows, so only its syntax is checked",
            at: verdict.location, hint: "mark it 'syntax' if it is meant for another platform")
    }
}
