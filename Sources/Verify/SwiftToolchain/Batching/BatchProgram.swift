import DocgenChecks
import DocgenLanguages
import DocgenLexing
import DocgenMachine
import DocgenPatterns
import DocgenPlatform
import DocgenText
import DocgenToolchains

/// One program of a batch, with the checks that it serves: its own, and those of a chain that are its first steps or
/// branch off after them.
struct BatchProgram: Sendable {
    struct Rules: Sendable {
        let api: PackageAPI
        let isSwift6: Bool
        /// The names that are known to be the imports'.
        var takenNames: Set<String> = []
        var allowsBranches = true

        fileprivate func program(of workspace: Workspace) throws(BatchDoubt) -> SafeProgram {
            let program = try SafeProgram(of: workspace, api: api, isSwift6: isSwift6)
            guard let name = program.safety.ownNames.intersection(takenNames).min() else { return program }
            throw BatchDoubt("'\(name)' is a library's name too")
        }
    }

    /// A shorter chain is not worth the second round that an error in one of its branches costs.
    private static let fewestStepsToBranch = 16

    /// From the fewest steps to the most. The program is that of the last.
    let workspaces: [Workspace]
    let file: BatchFile
    let ownNames: Set<String>
    let imports: BatchImports
    let hasBranches: Bool

    /// Sorts checks into programs, and those that must be compiled alone.
    static func sorting(_ workspaces: [Workspace], by rules: Rules) -> (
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
                            of: longest, taking: &rest, by: rules))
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
    private init(of workspace: Workspace, taking shorter: inout [Workspace], by rules: Rules) throws(BatchDoubt) {
        let check = workspace.check
        let trunk = try rules.program(of: workspace)
        let stops = shorter.isEmpty ? [] : trunk.safety.stops(in: trunk.written).filter { $0 >= trunk.importingStep }
        var served = shorter.filter { stops.contains($0.check.context.count) && $0.check.begins(check) }
        var steps = Set(served.map(\.check.context.count))
        var branches: [Int: BatchFile] = [:]
        var ownNames = trunk.safety.ownNames
        // Lines are told apart by their steps, so a branch would spoil the measuring.
        let mayBranch =
            rules.allowsBranches && check.context.count >= Self.fewestStepsToBranch
            && !(served + [workspace]).contains(where: \.check.measuresLines)
        let candidates = shorter.filter {
            mayBranch && stops.contains($0.check.context.count - 1) && !steps.contains($0.check.context.count)
                && $0.check.leaves(check)
        }
        let programs = candidates.parallelMap(jobs: workspace.machine.options.cores) { candidate in
            (try? rules.program(of: candidate)).flatMap { $0.canBranch(from: trunk) ? $0 : nil }
        }
        for case let branch? in programs {
            let step = branch.workspace.check.context.count
            guard let file = BatchFile(branch.body, safety: branch.safety), steps.insert(step).inserted else {
                continue
            }
            branches[step] = file
            served.append(branch.workspace)
            ownNames.formUnion(branch.safety.ownNames)
        }
        guard var file = BatchFile(trunk.body, safety: trunk.safety),
            served.isEmpty || file.addStops(stepCount: trunk.body.stepCount, branches: branches)
        else {
            throw BatchDoubt("declarations that cannot be told from its statements")
        }
        let taken = Set(served.map(\.check.id))
        shorter.removeAll { taken.contains($0.check.id) }
        (self.file, self.ownNames, imports, hasBranches) = (file, ownNames, trunk.imports, !branches.isEmpty)
        workspaces = served.sorted { $0.check.context.count < $1.check.context.count } + [workspace]
    }
}

extension Check {
    /// Whether it differs from the first steps of a longer check only in its subject.
    fileprivate func leaves(_ longer: Check) -> Bool {
        call == nil && !measuresLines && inference?.limit == nil && longer.inference?.limit == nil
            && context.count < longer.context.count
            && context.elementsEqual(longer.context.prefix(context.count)) { $0.code == $1.code }
    }

    /// Whether its program, harness and all, is the first steps of a longer check's.
    fileprivate func begins(_ longer: Check) -> Bool {
        call == nil && resultComments == nil && inference == longer.inference && inference?.limit == nil
            && steps.elementsEqual(longer.context.prefix(context.count + 1)) { $0.code == $1.code }
    }
}
