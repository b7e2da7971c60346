import DocgenLanguages
import DocgenLexing
import DocgenPlatform
import DocgenSwiftCode
import DocgenText
import DocgenToolchains

/// Measures the statements of a Swift program that run.
///
/// `llvm-cov` counts whole regions, and so also the lines after a trap or an `exit`. Probes in the source would change
/// how it type-checks. So they go into LLVM's text, before each instruction whose debug location is in a new statement.
/// The list of statements comes from the source, because dead code leaves no instruction.
struct SwiftProbes: Sendable {
    struct Reading {
        var known: [StatementRun] = []
        /// Statements that left no instruction, where nothing around them tells whether they ran. They do not count.
        var unknown: [StatementRun] = []
    }

    private let flow: SwiftFlow
    /// The line on which each statement starts.
    private let lines: [Int]
    private var hasProbe: [Bool]

    /// Nil if the compiler's locations would not be those of the text.
    init?(for program: Program) {
        let code = program.text
        let source = SwiftSource(code)
        guard !source.tokens.contains(where: { $0.text == "sourceLocation" }) || !code.contains("#sourceLocation"),
            !code.contains("\r"), let flow = SwiftFlow(source)
        else {
            return nil
        }
        self.flow = flow
        lines = flow.steps.map { flow.source.line(ofToken: $0.tokens.lowerBound) + 1 }
        hasProbe = flow.steps.map { _ in false }
    }

    /// Rewrites a file of LLVM's text, and makes the file that the probes write to. Returns whether that worked.
    mutating func insert(into file: Path, recordingIn record: Path) -> Bool {
        guard let code = try? Files.read(file) else { return false }
        let module = LLVMText(code)
        guard !module.placesInMain.isEmpty || flow.steps.isEmpty else { return false }
        let (probed, used) = module.inserting(callsTo: "docgen_ran", argument: statement)
        for statement in used { hasProbe[statement] = true }
        let zeros = [UInt8](repeating: 0, count: flow.steps.count + 1)
        return (try? Files.write(probed, to: file)) != nil && (try? Files.write(zeros, to: record)) != nil
    }

    /// Reads the file that the probes wrote, for some whole declarations or for all. Nil if the program could not record.
    func reading(_ record: [UInt8], onLines wanted: Range<Int> = 0..<Int.max) -> Reading? {
        let statements = flow.steps
        guard record.count == statements.count + 1, record[0] == 1 else { return nil }
        let indices =
            lines.partitionPoint { $0 >= wanted.lowerBound }..<lines.partitionPoint { $0 >= wanted.upperBound }
        var didRun = Set(indices.filter { record[$0 + 1] != 0 })
        // A statement with no instruction of its own ran if one that is only reached through it did.
        for index in indices.reversed() where didRun.contains(index) {
            didRun.formUnion([statements[index].previous, statements[index].parent].compactMap { $0 })
        }
        let entered = Set(didRun.map { statements[$0].function })
        let followed = Set(statements[indices].compactMap(\.previous))
        var reading = Reading()
        for (index, statement) in zip(indices, statements[indices]) where statement.hasSomethingToExecute {
            let hasCall = flow.source.tokens[statement.tokens].contains { $0.text == "(" }
            let isUnwatched = !hasProbe[index] && !followed.contains(index) && entered.contains(statement.function)
            // A memberwise initializer takes a property's value without passing its probe.
            let isUnknown = !didRun.contains(index) && !hasCall && (isUnwatched || statement.isProperty)
            let run = StatementRun(
                line: lines[index], functionDepth: statement.functionDepth, didRun: didRun.contains(index))
            if isUnknown { reading.unknown.append(run) } else { reading.known.append(run) }
        }
        return reading
    }

    private func statement(at site: LLVMText.ProbeSite) -> Int? {
        let offset = flow.source.start(ofLine: site.place.line - 1) + site.place.column - 1
        let token = flow.source.tokens.partitionPoint { $0.offset > offset } - 1
        guard token >= 0 else { return nil }
        // A body such as `{ 1 }` has no instruction but its return, which is placed at the closing brace.
        if site.isReturn, let first = flow.firstSteps[token], site.isInClosure == first.isClosure {
            return first.step
        }
        return flow.owners[token]
    }
}
