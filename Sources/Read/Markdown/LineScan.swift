import DocgenDiagnostics
import DocgenText

/// One pass over a page's lines, for what must be known before cmark sees them.
struct LineScan {
    private(set) var fenceLikeLines: [FenceLikeLine] = []
    /// The lines outside code blocks that start with `@` or are a lone `}`: those that can belong to a DocC directive.
    private(set) var directiveCandidates: [Int] = []

    init(_ source: SourceFile, firstLine: Int) throws(Diagnostic) {
        var openFence: FenceLikeLine?
        var cost = ParseCost()
        for number in source.lineNumbers(from: firstLine) {
            let line = source.line(number)
            let text = line.drop(while: \.isBlank)
            if text.first?.isLetter != true, let fence = FenceLikeLine(text, number: number) {
                fenceLikeLines.append(fence)
                if let opening = openFence {
                    if fence.closes(opening) { openFence = nil }
                } else {
                    openFence = fence
                }
            } else if openFence == nil {
                if text.first?.is("@") == true || text.first?.is("}") == true { directiveCandidates.append(number) }
                if let limit = cost.add(text) { throw .error(.limitExceeded, limit, at: source.location(line: number)) }
            }
        }
    }
}
