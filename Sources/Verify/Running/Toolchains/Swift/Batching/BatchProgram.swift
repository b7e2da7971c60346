import DocgenChecks
import DocgenLanguages
import DocgenLexing
import DocgenPatterns
import DocgenPlatform
import DocgenText

/// One program of a batch, with the checks that it serves: its own, and those of a chain that are its first steps.
struct BatchProgram: Sendable {
    /// From the fewest steps to the most. The program is that of the last.
    let workspaces: [Workspace]
    let file: BatchFile
    let namesToProbe: Set<String>
    let importsFoundation: Bool

    /// Sorts checks into programs, and those that must be compiled alone. `takenNames` are known to be the imports'.
    static func sorting(
        _ workspaces: [Workspace], isSwift6: Bool, takenNames: Set<String> = []
    ) -> (programs: [BatchProgram], others: [Workspace]) {
        var others = workspaces.filter { !isEligible($0.check) }
        var programs: [BatchProgram] = []
        let eligible = workspaces.filter { isEligible($0.check) }
        // Only checks that start with the same example can share a program.
        let families = Dictionary(grouping: eligible) { ($0.check.context.first ?? $0.check.subject).example.id }
            .values.sorted { $0[0].index < $1[0].index }
        let results = families.parallelMap(jobs: workspaces.first?.host.jobs ?? 1) { family in
            var rest = family.sorted { $0.check.context.count < $1.check.context.count }
            var result: (programs: [BatchProgram], others: [Workspace]) = ([], [])
            while let longest = rest.popLast() {
                let program = BatchProgram(of: longest, taking: &rest, isSwift6: isSwift6, takenNames: takenNames)
                if let program { result.programs.append(program) } else { result.others.append(longest) }
            }
            return result
        }
        for result in results {
            programs += result.programs
            others += result.others
        }
        return (programs, others)
    }

    /// An example that is meant to fail could do so for the batch's own reasons.
    private static func isEligible(_ check: Check) -> Bool {
        check.services.isEmpty && check.turns.isEmpty
            && [.exitsCleanly, .compiles].contains(check.subject.expectations.first)
    }

    /// Nil if the check must be compiled alone. Otherwise it takes the shorter checks that its program can serve.
    private init?(of workspace: Workspace, taking shorter: inout [Workspace], isSwift6: Bool, takenNames: Set<String>) {
        let check = workspace.check
        var written = Self.plainProgram(of: workspace)
        let firstImporter = Self.takeFoundation(from: &written)
        importsFoundation = firstImporter != nil
        guard let safety = try? BatchSafety(of: written.text, importsFoundation: importsFoundation, isSwift6: isSwift6),
            safety.namesToProbe.isDisjoint(with: takenNames),
            check.steps.allSatisfy({ Lexer($0.code.joined(separator: "\n"), rules: .swift).isBalanced })
        else { return nil }

        let stops = shorter.isEmpty ? [] : safety.stops(in: written).filter { $0 >= firstImporter ?? 0 }
        let isServed = { (other: Workspace) in stops.contains(other.check.context.count) && other.check.begins(check) }
        let served = shorter.filter(isServed)
        var body = SwiftToolchain.body(in: workspace, probing: check.resultComments?.probed ?? [])
        _ = Self.takeFoundation(from: &body)
        guard let file = BatchFile(body, safety: safety, canStopEarly: !served.isEmpty) else { return nil }
        shorter.removeAll(where: isServed)
        self.file = file
        workspaces = served + [workspace]
        namesToProbe = safety.namesToProbe
    }

    /// The harness is described in plain Swift, so that its effect on the statements around it is judged too.
    private static func plainProgram(of workspace: Workspace) -> Program {
        let check = workspace.check
        var program = check.program(separator: "let _ = 0")
        if let call = check.subject.call {
            let bindings = workspace.boundFields.map { "let \($0) = \"\"\n" }.joined()
            program.append(harness: "do {\n\(bindings)_ = (\n\(call.expression)\n)\n}")
        }
        for expression in check.resultComments?.expressions ?? [] { program.append(harness: "_ = \(expression)") }
        return program
    }

    /// Blanks the import where it opens an example, and returns the first step that has it. No other import is safe.
    private static func takeFoundation(from program: inout Program) -> Int? {
        let isImport = { (line: String) in line.trimmed == "import Foundation" }
        let imports =
            program.leadingLines(where: isImport, past: { $0.trimmed.hasPrefix("//") })
            + program.lines.indices.filter { program.lines[$0].origin == .harness && isImport(program.lines[$0].text) }
        for index in imports { program.lines[index].text = "" }
        return imports.map { program.lines[$0].origin.position?.step ?? 0 }.min()
    }
}

extension Check {
    /// Whether its program, harness and all, is the first steps of a longer check's.
    fileprivate func begins(_ longer: Check) -> Bool {
        subject.call == nil && resultComments == nil && inference == longer.inference && inference?.limit == nil
            && steps.elementsEqual(longer.context.prefix(context.count + 1)) { $0.code == $1.code }
    }
}
