import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenText
import DocgenVerdicts

extension Judge {
    func finding(onOutput output: [UInt8], expecting pattern: OutputPattern, mayCorrect: Bool) -> Finding {
        guard !pattern.matches(output) else { return .proved(.printedOutput(hasWildcards: pattern.hasWildcards)) }
        let diff = OutputDiff(pattern, output)
        let fence = example.output?.location ?? example.location
        let obstacle =
            mayCorrect
            ? example.output?.reasonToKeep ?? Self.obstacleToWriting(diff.corrected, for: output)
            : "the example has another fault"
        let hint =
            obstacle.map { "'docgen check --update' cannot rewrite this fence, because \($0)" }
            ?? "if the new output is right, 'docgen check --update' writes it here"
        let mismatch = Diagnostic.error(
            .outputMismatch, "the example prints something else", at: fence, details: diff.report, hint: hint)
        let lines = diff.corrected.map(Self.escapingPlaceholders)
        return .refuted([mismatch], correction: obstacle == nil ? Correction(fence: fence, lines: lines) : nil)
    }

    private static func obstacleToWriting(_ lines: [String], for output: [UInt8]) -> String? {
        if lines.contains(where: { $0.contains("\0") }) { return "the output contains a NUL byte" }
        return OutputPattern(lines).matches(output) ? nil : "the output is not valid UTF-8"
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
