import DocgenChecks
import DocgenLanguages
import DocgenMachine
import DocgenPatterns
import DocgenPlatform
import DocgenText

/// What the batches of all languages have in common.
extension Work {
    /// Past this size a batch gains no more, and one bad example costs more.
    package static let largestBatch = 250

    package static func alone(_ workspaces: some Sequence<Workspace>, because reason: String) -> [Work] {
        workspaces.map { .alone($0, because: reason) }
    }

    /// Makes a member of each check that may join a batch, and leaves the others to go alone.
    static func sorting<Member>(_ workspaces: [Workspace], _ member: (Workspace) throws(BatchDoubt) -> Member) -> (
        members: [Member], others: [Work]
    ) {
        var result: (members: [Member], others: [Work]) = ([], [])
        for workspace in workspaces {
            do throws(BatchDoubt) {
                if let reason = workspace.check.objectionToBatches { throw BatchDoubt(reason) }
                result.members.append(try member(workspace))
            } catch {
                result.others.append(.alone(workspace, because: error.reason))
            }
        }
        return result
    }

    /// Shares the members out among the cores, where that leaves each at least `fewestToSplit`.
    static func batches<Member: Sendable>(
        of members: [Member], workspace: (Member) -> Workspace, fewestToSplit: Int,
        _ attempt: @escaping @Sendable ([Member]) -> [Work]
    ) -> [Work] {
        guard let options = members.first.map(workspace)?.machine.options else { return [] }
        if let objection = options.batching.objection(toCount: members.count) {
            return alone(members.map(workspace), because: objection)
        }
        let count = max((members.count - 1) / largestBatch + 1, min(options.cores, members.count / fewestToSplit))
        return members.parts(count).map { part in .task(.long) { attempt(part) } }
    }
}

extension Check {
    /// Why it may join no batch, whatever its language and its code.
    package var objectionToBatches: String? {
        if !leftOutLines.isEmpty { return "some of the code that it builds on is broken" }
        if !services.isEmpty { return "it needs a service" }
        if usesNetwork || !ports.isEmpty { return "it uses the network" }
        if !sharedState.isEmpty { return "it shares values with other examples" }
        if resultComments?.traits.usesRandomness == true {
            return "its results could be true by luck, so it runs several times"
        }
        // It could then do so for the batch's own reasons.
        if ending != .success { return "it is meant to fail" }
        return action == .parse ? "only its syntax is checked" : nil
    }
}
