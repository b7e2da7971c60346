import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenPatterns
import DocgenText

extension Judge {
    func finding(onOutput output: [UInt8], expecting pattern: OutputPattern, mayCorrect: Bool) -> Finding {
        guard !pattern.matches(output) else { return .proved(.printedOutput(hasWildcards: pattern.hasWildcards)) }
        let diff = OutputDiff(pattern, output)
        let corrected = diff.corrected.map(hidingUnwritable)
        let fence = example.output?.location ?? example.location
        let obstacle =
            mayCorrect
            ? example.output?.reasonToKeep ?? diff.obstacleToCorrecting
            : "the example has another fault"
        let mismatch = Diagnostic.error(
            .outputMismatch, "\(nameBesideOutput) prints something else", at: fence, details: diff.report,
            hint: Self.updateHint(obstacle: obstacle))
        return .refuted(
            [mismatch], corrections: obstacle == nil ? [Correction(fence: fence, escaping: corrected)] : [])
    }

    /// What a message at the output calls the example. Several tabs may share that output.
    var nameBesideOutput: String {
        example.output?.ownerCount == 1 ? "the example" : "the example at line \(example.location.line ?? 1)"
    }

    static func updateHint(obstacle: String?) -> String {
        obstacle.map { "'docgen check --update' cannot rewrite this code block, because \($0)" }
            ?? "if the new output is right, 'docgen check --update' writes it here"
    }

}

extension Correction {
    /// For lines that a program wrote, in which nothing may be taken for a vector's placeholder.
    init(fence: Location, escaping lines: [String]) {
        self.init(fence: fence, lines: lines.map(Self.escapingPlaceholders))
    }

    private static func escapingPlaceholders(in line: String) -> String {
        let bytes = Array(line.utf8)
        var escaped = ByteBuffer()
        for index in bytes.indices {
            if bytes[index...].placeholderContent != nil { escaped.append("\\") }
            escaped.append(bytes[index])
        }
        return escaped.string
    }
}
