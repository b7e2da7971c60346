import DocgenChecks
import DocgenLanguages
import DocgenLexing
import DocgenMachine
import DocgenPatterns
import DocgenPlatform
import DocgenText
import DocgenToolchains

/// One program of a batch, with the checks that it serves: its own, and those of a chain that are its first steps.
struct BatchProgram: Sendable {
    /// From the fewest steps to the most. The program is that of the last.
    let workspaces: [Workspace]
    let file: BatchFile
    let ownNames: Set<String>
    let imports: BatchImports

    /// Sorts checks into programs, and those that must be compiled alone. `takenNames` are known to be the imports'.
    static func sorting(_ workspaces: [Workspace], api: PackageAPI, isSwift6: Bool, takenNames: Set<String>) -> (
        programs: [BatchProgram], others: [Work]
    ) {
        let ineligible = workspaces.compactMap { workspace in
            workspace.check.objectionToBatches.map { Work.alone(workspace, because: $0) }
        }
        let eligible = workspaces.filter { $0.check.objectionToBatches == nil }
        // Only checks that start with the same example can share a program.
        let families = Dictionary(grouping: eligible.indices) { eligible[$0].check.steps[0].example.id }
            .values.sorted { $0[0] < $1[0] }
        let results = families.parallelMap(jobs: workspaces.first?.machine.options.jobs ?? 1) { family in
            var rest = family.map { eligible[$0] }.sorted { $0.check.context.count < $1.check.context.count }
            var result: (programs: [BatchProgram], others: [Work]) = ([], [])
            while let longest = rest.popLast() {
                do throws(BatchDoubt) {
                    result.programs.append(
                        try BatchProgram(
                            of: longest, taking: &rest, api: api, isSwift6: isSwift6, takenNames: takenNames))
                } catch {
                    result.others.append(
                        .alone(longest, because: "a batch is not known to be safe for it (\(error.reason))"))
                }
            }
            return result
        }
        return (results.flatMap(\.programs), ineligible + results.flatMap(\.others))
    }

    /// Throws if the check must be compiled alone. Otherwise it takes the shorter checks that its program can serve.
    private init(
        of workspace: Workspace, taking shorter: inout [Workspace], api: PackageAPI, isSwift6: Bool,
        takenNames: Set<String>
    )
        throws(BatchDoubt)
    {
        let check = workspace.check
        var written = Self.plainProgram(of: workspace)
        let (imports, importingStep) = BatchImports.take(from: &written, api: api)
        self.imports = imports
        let safety = try BatchSafety(
            of: written.text, importsFoundation: imports.hasFoundation, package: imports.hasPackage ? api : nil,
            isSwift6: isSwift6)
        if let name = safety.ownNames.intersection(takenNames).min() {
            throw BatchDoubt("'\(name)' is a library's name too")
        }
        guard check.steps.allSatisfy({ Lexer($0.code.joined(separator: "\n"), rules: .swift).isBalanced })
        else { throw BatchDoubt("brackets that another example closes") }
        let stops = shorter.isEmpty ? [] : safety.stops(in: written).filter { $0 >= importingStep }
        let isServed = { (other: Workspace) in stops.contains(other.check.context.count) && other.check.begins(check) }
        let served = shorter.filter(isServed)
        var body = SwiftToolchain.body(in: workspace)
        _ = BatchImports.take(from: &body, api: api)
        guard let file = BatchFile(body, safety: safety, canStopEarly: !served.isEmpty) else {
            throw BatchDoubt("declarations that cannot be told from its statements")
        }
        shorter.removeAll(where: isServed)
        self.file = file
        workspaces = served + [workspace]
        ownNames = safety.ownNames
    }

    /// The harness is described in plain Swift, so that its effect on the statements around it is judged too.
    private static func plainProgram(of workspace: Workspace) -> Program {
        let check = workspace.check
        var program = check.program(separator: "let _ = 0")
        if let call = check.call {
            let bindings = workspace.boundFields.map { "let \($0) = \"\"\n" }.joined()
            program.append(harness: "do {\n\(bindings)_ = (\n\(call.expression)\n)\n}")
        }
        for expression in check.resultComments?.expressions ?? [] { program.append(harness: "_ = \(expression)") }
        return program
    }

}

extension Check {
    /// Whether its program, harness and all, is the first steps of a longer check's.
    fileprivate func begins(_ longer: Check) -> Bool {
        call == nil && resultComments == nil && inference == longer.inference && inference?.limit == nil
            && steps.elementsEqual(longer.context.prefix(context.count + 1)) { $0.code == $1.code }
    }
}
