import DocgenDiagnostics
import DocgenMarkdown
import DocgenText

extension Fence {
    /// A line that would close this fence but for an invisible character, so that what follows is taken for code.
    func missedClosing(in source: SourceFile) -> Diagnostic? {
        guard let mark = marker.utf8.first else { return nil }
        let lookalikes = body.indices.filter {
            body[$0].contains(marker) && body[$0].withoutInvisibles.trimmed.hasPrefix(marker)
        }
        func culprit(_ index: Int) -> Unicode.Scalar? {
            body[index].withoutInvisibles.trimmed.utf8.allSatisfy { $0 == mark } ? body[index].firstInvisible : nil
        }
        // With a pair of such lines, people show one fence inside another on purpose.
        guard let first = lookalikes.first, let invisible = culprit(first),
            lookalikes.dropFirst().first.flatMap(culprit) == nil
        else { return nil }
        var problem = Diagnostic.warning(
            .unclosedFence, "this line does not close its fence, because it holds \(invisible.spelledOut)",
            at: source.location(line: line + 1 + first), hint: "delete that character")
        if closingLine != nil || lookalikes.count > 1 { problem.severity = .error }
        return problem
    }
}
