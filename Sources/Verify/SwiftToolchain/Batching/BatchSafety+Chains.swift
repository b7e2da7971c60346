import DocgenLanguages
import DocgenLexing
import DocgenSwiftCode

extension BatchSafety {
    /// The steps after which this program can stop, and then has done what a program of those steps alone would do.
    ///
    /// Declarations hold for a whole file. So a program cannot stop before a step that lends something to an earlier
    /// one: an extension, an operator, or a name that the earlier one mentions. The caller looks at the imports.
    func stops(in program: Program) -> Set<Int> {
        let tokens = outline.tokens
        let steps = tokens.indices.map { program.lines[outline.source.line(ofToken: $0)].origin.position?.step }
        let coded = Set(program.lines.compactMap(\.origin.position?.step))
        // One `await` changes how the whole top level runs, and a step with no line has no place to stop at.
        guard !outline.isAsync, coded.count == program.stepCount else { return [] }
        guard outline.source.statements.allSatisfy({ steps[$0.tokens.lowerBound] == steps[$0.tokens.upperBound - 1] })
        else { return [] }

        var firstMentions: [String: Int] = [:]
        for (index, token) in tokens.enumerated() {
            guard let step = steps[index] else { continue }
            // A step that starts with an operator or a dot may go on with the call that stops the program.
            if index > 0, steps[index - 1] != step, token.kind == .symbol, token.text != "@" { return [] }
            if firstMentions[token.text] == nil { firstMentions[token.text] = step }
        }
        var stops = Set(0..<program.stepCount - 1)
        for global in globals {
            guard let step = steps[global.tokens.lowerBound] else { continue }
            stops.subtract((global.keyword == "extension" ? 0 : firstMentions[global.name] ?? 0)..<step)
        }
        for step in outline.operators.compactMap({ steps[$0] }) { stops.subtract(0..<step) }
        return stops
    }
}
