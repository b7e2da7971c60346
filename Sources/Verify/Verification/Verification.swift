import DocgenContent
import DocgenDiagnostics
import DocgenJudging
import DocgenMutating
import DocgenPlanning
import DocgenPlatform

/// What verifying a site found.
package struct Verification: Sendable {
    /// The site that the verdicts are about. After `--update`, it is the one that was read again.
    package let site: Site
    package let selection: Selection
    /// In the order of their paths and lines.
    package let verdicts: [Verdict]
    package var diagnostics: [Diagnostic]
    /// The sandbox in which the examples ran.
    package let sandboxName: String?
    /// How many examples shared a compiler with others, and were never compiled alone.
    package let batchedCount: Int
    /// The pages that `--update` rewrote, and the baseline if that has changed.
    package var updatedFiles: [Path] = []
    /// Nil unless mutants were tried.
    package var mutants: [MutantResult]?
}
