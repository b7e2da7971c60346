import DocgenDiagnostics
import DocgenJudging
import DocgenMutating
import DocgenText

/// The mutants that no check noticed, for people.
package enum MutantReport {
    /// Each survivor as a diff that can be pasted into its page, and then the share that was caught.
    package static func text(_ outcome: Outcome, palette: Palette) -> String {
        guard let mutants = outcome.mutants else { return "" }
        let survivors = mutants.filter { $0.status == .survived }
        return survivors.map { text(of: $0, in: outcome, palette: palette) + "\n\n" }.joined() + share(of: mutants)
            + "\n"
    }

    private static func text(of mutant: MutantResult, in outcome: Outcome, palette: Palette) -> String {
        let advice = mutant.exampleName == nil ? "; to use this diff, give the example name=NAME" : ""
        let place = palette.paint(outcome.name(of: mutant.location).safeForLog + ":", .bold)
        let lines = mutant.diff.map { line in
            let color: Palette.Color? = line.hasPrefix("-") ? .red : line.hasPrefix("+") ? .green : nil
            return palette.paint(line.safeCodeForLog, color)
        }
        let longestRun = mutant.diff.map { $0.trimmed.prefix { $0 == "`" }.count }.max() ?? 0
        let marker = String(repeating: "`", count: max(longestRun + 1, 3))
        let name = mutant.exampleName ?? "NAME"
        let opening = "\(marker)diff breaks=\(name.contains(" ") ? name.debugDescription : name)".safeWithinLine
        return (["\(place) no example notices this change\(advice)", opening] + lines + [marker]).joined(
            separator: "\n")
    }

    private static func share(of mutants: [MutantResult]) -> String {
        let invalid = mutants.count(.invalid)
        let aside = invalid == 0 ? "" : " Left out: \(invalid) that do not compile or use an undefined name."
        guard let percent = mutants.percentCaught else {
            return "There is no line that ran to make a mutant of." + aside
        }
        let counts = "\(mutants.count(.caught)) of \((mutants.count - invalid).counting("mutant"))"
        return "Caught \(counts) (\(Int(percent))%), and \(mutants.count(.survived)) survived." + aside
    }
}
