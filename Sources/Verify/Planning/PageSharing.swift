import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenLanguages
import DocgenPatterns
import DocgenPlatform
import DocgenSettings
import DocgenText

/// Works out what the examples of each page share: a conversation, a shell, a Python namespace, or values that vary.
enum PageSharing {
    /// Removes each request, session or saved file that follows an invalid one on its page.
    static func removeUnreachable(from checks: inout [Check], after unchecked: [Plan.Unchecked]) -> [Plan.Unchecked] {
        let broken = unchecked.filter { if case .invalid = $0.reason { true } else { false } }.map(\.example)
            .filter { $0.isShellStep || ($0.language.form != .code && $0.isRun && !$0.isResponse) }
        let byFile = Dictionary(grouping: broken, by: \.id.file)
        let isUnreachable = { (check: Check) in
            let example = check.subject.example
            guard check.isPerformed, example.language.form != .code else { return false }
            return (example.isShellStep && example.project?.isBroken == true)
                || byFile[example.id.file]?.contains {
                    ($0.isShellStep ? .shellSession : $0.language.form) == example.language.form
                        && $0.position < example.position
                } == true
        }
        defer { checks.removeAll(where: isUnreachable) }
        return checks.filter(isUnreachable).map { Plan.Unchecked(example: $0.subject.example, reason: .notReached) }
    }

    /// The checks must be in the order of their paths and lines.
    static func markingSharedState(in checks: [Check]) -> [Check] {
        var checks = checks
        let sharers = checks.indices.filter {
            checks[$0].sharing != nil || checks[$0].variation != nil || !checks[$0].services.isEmpty
        }
        for page in Dictionary(grouping: sharers, by: { checks[$0].id.example.file }).values {
            for sharing in Check.PageState.allCases {
                let members =
                    sharing == .values
                    ? linkedByValues(page, in: &checks) : page.filter { checks[$0].sharing == sharing }
                let firstHidden = members.first { checks[$0].subject.example.options.isHidden } ?? .max
                for (number, index) in members.enumerated() {
                    if index > firstHidden { checks[index].followsHiddenExample = true }
                    checks[index].sharedState[sharing] = number
                }
                guard sharing == .shell || sharing == .python else { continue }
                // One process runs them all, so it needs every service and port from its start.
                let services = Dictionary(members.flatMap { checks[$0].services }.map { ($0.name, $0) }) { $1 }
                let ports = Set(members.flatMap { checks[$0].ports }).sorted()
                let usesNetwork = members.contains { checks[$0].usesNetwork }
                for index in members {
                    checks[index].services = services.values.sorted { $0.name < $1.name }
                    checks[index].ports = ports
                    checks[index].usesNetwork = usesNetwork
                }
            }
        }
        return checks
    }

    /// The checks that show a value which varied in an earlier one, and those earlier ones. It notes the samples of code.
    private static func linkedByValues(_ page: [Int], in checks: inout [Check]) -> [Int] {
        var origins: [VariedValues.Key: Int] = [:]
        var firstVarying: [String: Int] = [:]
        /// A session may have put a sample into a variable or a file.
        var sessionText = ""
        var linked: Set<Int> = []
        for index in page {
            let check = checks[index]
            var earlier = check.shownKeys.compactMap { origins[$0] }
            if check.runsCode, !check.services.isEmpty {
                var text = check.shownText
                if check.sharing != nil {
                    sessionText += "\n" + text
                    text = sessionText
                }
                let shown = origins.filter { !text.ranges(ofWord: $0.key.text).isEmpty }
                checks[index].samples = Set(shown.keys.map(\.text)).sorted()
                earlier += shown.values
            }
            // A service that is reset may well give one value twice.
            if !check.services.isEmpty, check.services.allSatisfy({ $0.reset == nil }) {
                for name in check.variation?.names ?? [] {
                    if let first = firstVarying[name] { earlier.append(first) } else { firstVarying[name] = index }
                }
            }
            if !earlier.isEmpty { linked.formUnion(earlier + [index]) }
            for key in check.variation?.keys ?? [] where origins[key] == nil { origins[key] = index }
        }
        return linked.sorted()
    }
}

extension Check {
    fileprivate var sharing: PageState? {
        switch language.form {
        case .code: nil
        case .http: isPerformed ? .conversation : nil
        case .shellSession: .shell
        case .pythonSession: .python
        }
    }

    fileprivate var shownKeys: Set<VariedValues.Key> {
        (variation?.allKeys ?? []).union(request?.allKeys ?? [])
    }
}
