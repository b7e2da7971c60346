import DocgenCaching
import DocgenChecks
import DocgenHashing

/// Lets a translation take the evidence of a group that is the same in another language, as the cache would later.
struct SharedRuns {
    /// The groups that have to run.
    private(set) var originals: [PendingGroup] = []
    private var copies: [(checks: [Check], original: Int)] = []

    init(_ groups: [PendingGroup]) {
        guard groups.contains(where: { $0.locale != nil }) else {
            originals = groups
            return
        }
        var first: [[Digest]: Int] = [:]
        for group in groups {
            let checks = group.members.map(\.check)
            let digests = checks.map(Digest.init(encoding:))
            if let original = first[digests], originals[original].locale != group.locale {
                copies.append((checks, original))
            } else {
                first[digests] = first[digests] ?? originals.count
                originals.append(group)
            }
        }
    }

    func complete(_ observations: inout ObservationTable) {
        for (checks, original) in copies {
            for (check, twin) in zip(checks, originals[original].members) {
                observations[check] = observations[twin.check]
                observations[check].duration = .zero
            }
        }
    }
}

extension PendingGroup {
    fileprivate var locale: String? { members.first?.check.subject.example.locale }
}
