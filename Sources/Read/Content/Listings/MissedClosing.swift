import DocgenDiagnostics
import DocgenMarkdown
import DocgenText

extension Fence {
    /// A line that would close this code block but for an invisible character, so that what follows is taken for code.
    func missedClosing(in source: SourceFile) -> Diagnostic? {
        guard let marker else { return nil }
        let run = marker.text
        let lookalikes = body.indices.filter {
            body[$0].contains(run) && body[$0].withoutInvisibles.trimmed.hasPrefix(run)
        }
        func culprit(_ index: Int) -> Unicode.Scalar? {
            marker.isClosed(by: body[index].withoutInvisibles.trimmed) ? body[index].firstInvisible : nil
        }
        // With a pair of such lines, people show one code block inside another on purpose.
        guard let first = lookalikes.first, let invisible = culprit(first),
            lookalikes.dropFirst().first.flatMap(culprit) == nil
        else { return nil }
        var problem = Diagnostic.warning(
            .unclosedFence, "this line does not close its code block, because it holds \(invisible.spelledOut)",
            at: source.location(line: line + 1 + first), hint: "delete that character")
        if closingLine != nil || lookalikes.count > 1 { problem.severity = .error }
        return problem
    }
}
