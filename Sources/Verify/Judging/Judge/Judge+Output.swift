import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenPatterns
import DocgenText

extension Judge {
    func finding(onOutput output: [UInt8], expecting pattern: OutputPattern, mayCorrect: Bool) -> Finding {
        guard !pattern.matches(output) else { return .proved(.printedOutput(hasWildcards: pattern.hasWildcards)) }
        let diff = OutputDiff(pattern, output)
        let corrected = withoutSecrets(diff.corrected)
        let fence = example.output?.location ?? example.location
        let obstacle =
            mayCorrect
            ? example.output?.reasonToKeep ?? Self.obstacleToWriting(corrected, for: output)
            : "the example has another fault"
        let mismatch = Diagnostic.error(
            .outputMismatch, "the example prints something else", at: fence, details: diff.report,
            hint: Self.updateHint(obstacle: obstacle))
        return .refuted(
            [mismatch], corrections: obstacle == nil ? [Correction(fence: fence, escaping: corrected)] : [])
    }

    static func updateHint(obstacle: String?) -> String {
        obstacle.map { "'docgen check --update' cannot rewrite this code block, because \($0)" }
            ?? "if the new output is right, 'docgen check --update' writes it here"
    }

    static func obstacleToWriting(_ lines: [String], for output: [UInt8]) -> String? {
        if lines.contains(where: { $0.contains("\0") }) { return "the output contains a NUL byte" }
        return OutputPattern(lines).matches(output) ? nil : "the output is not valid UTF-8"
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
