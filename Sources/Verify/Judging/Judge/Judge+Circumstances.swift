import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenLanguages
import DocgenPatterns
import DocgenSettings
import DocgenText

extension Judge {
    /// How the services took part: under hosts that the page shows, or through their variables.
    private func serviceClaims(in traffic: Traffic?) -> [Claim] {
        if let request = check.request { return [.usedServicesFor(hosts: [request.host ?? ""])] }
        let hosts = check.services.filter { traffic?.answeringServices.contains($0.name) == true }.flatMap(
            check.hosts(mentionedOf:))
        let variables = check.services.filter { service in
            check.hosts(mentionedOf: service).isEmpty || check.subject.code.contains { $0.contains(service.variable) }
        }.map(\.variable)
        let shown = check.steps.filter { !$0.example.options.isHidden }.flatMap(\.example.code.shownLines)
        let needed = variables.filter { variable in shown.contains { $0.contains(variable) } }
        let others = variables.filter { !needed.contains($0) }
        return (hosts.isEmpty ? [] : [.usedServicesFor(hosts: hosts)])
            + (needed.isEmpty ? [] : [.needsServices(needed)]) + (others.isEmpty ? [] : [.hadServices(others)])
    }

    /// The claims that qualify a pass: what else took part in it, and what it does not prove.
    func circumstances(of evidence: Evidence, toolchain: ToolchainIdentity?) -> [Claim] {
        let used = check.context.filter { $0.loan == nil || $0.code.contains { !$0.trimmed.isEmpty } }.map(\.example)
        let onPages = used.filter { !$0.isPrelude }
        var claims: [Claim] = []
        if let limit = check.inference?.limit { claims.append(.notRun(reason: limit.reason)) }
        if !onPages.isEmpty { claims.append(.usedExamples(onPages.map(\.id))) }
        if (example.code.hasHiddenCode && (example.savedVersion == nil || example.runsByItself))
            || check.followsHiddenExample || check.prelude != nil
            || used.contains(where: { $0.isPrelude || $0.options.isHidden || $0.code.hasHiddenCode })
        {
            claims.append(.usedHiddenCode)
        }
        if check.savedPath == nil { claims += serviceClaims(in: evidence.traffic) }
        if check.samples.contains(where: { sample in check.subject.code.contains { !$0.ranges(ofWord: sample).isEmpty }
        }), check.savedPath == nil {
            claims.append(.usedSamples)
        }
        if check.readiness != nil { claims.append(.keptRunning) }
        if let names = check.variation.map({ variation in
            variation.names.filter { !variation.missingNames.contains($0) }
        }), !names.isEmpty {
            claims.append(.valuesVaried(names))
        }
        guard let run = evidence.run else { return claims }
        if check.call != nil, run.coverage == nil { claims.append(.functionsUnwatched) }
        if check.expectedFailure == nil, !check.isForTests, run.errors.contains(where: { !$0.text.trimmed.isEmpty }) {
            claims.append(.wroteToStandardError)
        }
        if let flag = toolchain?.flagAgainstAssertions { claims.append(.assertionsOff(flag: flag)) }
        return claims
    }

    /// Takes back what a pass would claim of shown lines that were never compiled. It warns if that is all of them.
    func withdrawClaims(of verdict: inout Verdict, for omission: Omission) -> [Diagnostic] {
        let shown = example.code.shownIndexes
        let leftOut = Set(omission.leftOut)
        let numbers = shown.indices
            .filter { leftOut.contains(shown[$0]) && !example.code.shownLines[$0].trimmed.isEmpty }.map { $0 + 1 }
        guard !numbers.isEmpty else { return [] }
        verdict.claims.append(.leftOutLines(numbers))
        guard Set(omission.kept).isDisjoint(with: shown) else { return [] }
        verdict.level = .syntax
        verdict.claims = [.parsed, .leftOutLines(numbers)]
        let warning = Diagnostic.warning(
            .codeLeftOut, "'#if' leaves out all the code that this example shows, so only its syntax is checked",
            at: example.location, hint: "mark it 'syntax' if it is meant for another platform")
        return [warning]
    }

    /// Counts an example as not checked, and warns, if its verdict rests on a failure not having been seen.
    func withhold(_ verdict: inout Verdict, for blindSpot: ProgramRun.BlindSpot?) -> [Diagnostic] {
        guard let blindSpot, verdict.status == .passed || verdict.failures.map(\.id) == [.unexpectedSuccess] else {
            return []
        }
        verdict.skip(because: blindSpot.reason)
        let line = blindSpot.position.flatMap { isOwn($0) ? location(of: $0) : nil }
        let warning = Diagnostic.warning(
            .failuresUnwatched, "this example is not checked: " + blindSpot.reason, at: line ?? example.location,
            hint: blindSpot.remedy)
        return [warning]
    }
}
