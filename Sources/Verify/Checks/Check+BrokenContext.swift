import DocgenLanguages
import DocgenLexing
import DocgenSwiftCode
import DocgenText

// Borrowed code can be broken, or can be unfit to run. It is then left out, so that the example is judged on its own.

extension Check {
    /// After so many tries, all that can be spared is left out at once.
    private static let mostCarefulTries = 3

    package var leftOutLines: [CodePosition] {
        context.enumerated().flatMap { step, lender in
            (lender.loan?.leftOut ?? []).map { CodePosition(step: step, line: $0) }
        }
    }

    /// The strongest reason for which a statement that was left out had been borrowed; nil if none could have changed its values.
    package var missedChange: Loan.Reason? {
        leftOutLines.compactMap(reason).filter { $0 == .changesVariable || $0 == .changesWorld }.min()
    }

    /// Nil for a line that inference did not borrow.
    package func reason(forLending position: CodePosition) -> Loan.Reason? {
        position.step < context.count ? context[position.step].loan?.reasons[position.line] : nil
    }

    package func leavingOut(_ positions: [CodePosition]) -> Check {
        var check = self
        for position in positions where check.context[position.step].loan?.includes(position.line) == true {
            check.context[position.step].code[position.line] = ""
            check.context[position.step].loan?.leftOut.append(position.line)
        }
        return check
    }

    /// The same without the borrowed statements at some lines, and without those that only follow from them. Nil if
    /// there are none.
    package func leavingOutStatements(at positions: some Sequence<CodePosition>) -> Check? {
        let positions = Set(positions)
        return positions.isEmpty ? nil : leavingOutStatements { lines, _ in !positions.isDisjoint(with: lines) }
    }

    /// The check to compile next, after these errors; nil if no borrowed code can be spared.
    package func sparing(after errors: [CompilerError], tries: Int) -> Check? {
        let positions = errors.compactMap(\.origin.position)
        // What the example itself lacks of such a module is found in the next try.
        if let check = leavingOutStatements(where: { $1.kind == .importing && $0.contains(where: positions.contains) })
        {
            return check
        }
        let isSpare = { (position: CodePosition) in reason(forLending: position) ?? .named > .named }
        if tries < Self.mostCarefulTries, errors.allSatisfy({ $0.origin.position.map(isSpare) == true }),
            let check = leavingOutStatements(at: positions)
        {
            return check
        }
        return leavingOutStatements { lines, _ in lines.contains(where: isSpare) }
    }

    /// The check to run next, after a run in which borrowed code failed; nil if none did.
    package func sparing(after run: ProgramRun, tries: Int) -> Check? {
        guard run.progress == .context else {
            return leavingOutStatements(at: run.reportedFailures.compactMap(\.position))
        }
        for weakest in [Loan.Reason.changesVariable, .named] {
            let check = leavingOutStatements { lines, statement in
                (lines[0].step == run.lastStepBegun || (tries >= Self.mostCarefulTries && weakest > .named))
                    && (!statement.kind.isDeclaration || statement.kind == .variable)
                    && lines.contains { reason(forLending: $0).map { $0 >= weakest } == true }
            }
            if let check { return check }
        }
        return nil
    }

    /// The same without the borrowed statements that set up a library. A page may show several ways to do what can be
    /// done only once. Nil if there are none, or if the example asserts something that they could have made false.
    package var withoutEarlierSetUp: Check? {
        let code = subject.code.joined()
        guard !["ssert", "precondition", "#expect", "#require"].contains(where: code.contains) else { return nil }
        return leavingOutStatements { lines, _ in lines.contains { reason(forLending: $0) == .changesWorld } }
    }

    private func leavingOutStatements(where isChosen: ([CodePosition], SwiftStatement) -> Bool) -> Check? {
        var positions: [CodePosition] = []
        var lostNames: Set<String> = []
        for (step, lender) in context.enumerated() where lender.loan != nil {
            let source = SwiftSource(lender.code.joined(separator: "\n"))
            for statement in source.statements where statement.kind != .directive {
                let lines = source.lines(of: statement.tokens).map { CodePosition(step: step, line: $0) }
                let follows =
                    reason(forLending: lines[0]) != .named
                    && statement.tokens.contains {
                        lostNames.contains(source.tokens[$0].name) && source.tokens.isFreeName(at: $0)
                    }
                guard follows || isChosen(lines, statement) else { continue }
                positions += lines
                if statement.kind != .importing { lostNames.formUnion(source.names(at: statement.names)) }
            }
        }
        return positions.isEmpty ? nil : leavingOut(positions)
    }
}
