import DocgenDiagnostics

extension Document {
    /// Parses a page from `firstLine` on. The substitutions are in order and do not overlap.
    package init(
        parsing source: SourceFile, firstLine: Int = 1, substitutions: [Substitution] = [],
        extensions: Extensions = Extensions()
    ) throws(Diagnostic) {
        let scan = try LineScan(source, firstLine: firstLine)
        let math =
            extensions.readsMath
            ? MathScan(source, firstLine: firstLine, substitutions: substitutions, scan: scan) : MathScan()
        let input = MaskedInput(source, firstLine: firstLine, substitutions: substitutions, scan: scan, math: math)
        var builder = DocumentBuilder(source: source, input: input, extensions: extensions)
        builder.document.formulas = math.found.map(\.formula)
        try CMarkNode.withTree(of: input.bytes) { (root) throws(Diagnostic) in
            try builder.addSiblings(from: root.firstChild)
        }
        builder.finishHTMLComments()
        self = builder.document
        assignHeadingIDs(in: extensions.headingIDs)
        spaceOutLineBreaksInTitles()
        // A code block that its quote or list item cuts off seems to be closed by the next one's opening line.
        let openings = Set(fences.map(\.line))
        for index in fences.indices where fences[index].closingLine.map(openings.contains) == true {
            fences[index].closingLine = nil
        }
        strayFences = StrayFence.find(
            among: scan.fenceLikeLines, outside: fences.map { $0.line...$0.lastLine } + builder.commentLines)
    }
}
