import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenLanguages
import DocgenPatterns
import DocgenPlatform
import DocgenText

// What an example sent to its services, and what they answered.

extension Judge {
    func judgeTraffic(in evidence: Evidence, for verdict: inout Verdict) {
        if case .describe(let shown) = check.action {
            return judge(
                check.apis.keys.map { .init(service: $0, exchange: shown.wrappedValue) }, wereSent: false, for: &verdict
            )
        }
        guard evidence.traffic != nil || check.status != nil || check.tab != nil else { return }
        let traffic = evidence.traffic ?? Traffic()
        if verdict.status == .passed, traffic.bypassedService == nil {
            if let failure = failure(ofLastResponseIn: traffic, after: verdict) ?? failure(ofTabIn: traffic) {
                verdict.fail(with: [failure])
            } else {
                if let status = check.status { verdict.claims.append(.gotStatus(status)) }
                if let tab = check.tab, traffic.tabs != nil { verdict.claims.append(.sentSameRequests(as: tab.first)) }
            }
        } else if verdict.status == .failed {
            explainRefusal(in: traffic, for: &verdict)
            if traffic.isRealValuePrinted {
                verdict.withdrawCorrections(
                    because: "the output has a value that changes on each run; write [..] for it, or compare it as JSON"
                )
            }
        }
        judge(traffic.entries, wereSent: true, for: &verdict)
        guard verdict.status == .failed, !verdict.failures.isEmpty else { return }
        for (name, lines) in traffic.serviceOutput.sorted(by: { $0.key < $1.key }) {
            verdict.failures[0].details +=
                ["meanwhile, the service '\(name)' printed:"] + Excerpt.of(lines).map { "  " + $0 }
        }
        if let name = traffic.bypassedService, verdict.failures[0].hint == nil {
            verdict.failures[0].hint = Self.hint(forBypassing: name)
        }
    }

    /// Takes back what rests on a whole record, if some requests may be missing from it.
    func withhold(_ verdict: inout Verdict, forGapIn traffic: Traffic?) -> [Diagnostic] {
        guard verdict.status == .passed, let traffic else { return [] }
        let foreign = traffic.foreignService.flatMap { check.tab != nil || check.apis[$0] != nil ? $0 : nil }
        guard let name = traffic.bypassedService ?? foreign else { return [] }
        let isBypassed = traffic.bypassedService != nil
        let isOnlyCheck = isBypassed && !checksOwnResult(verdict, of: traffic) && check.status == nil
        guard isOnlyCheck || check.status != nil || check.tab != nil || check.apis[name] != nil else { return [] }
        let cause =
            isBypassed
            ? "the service '\(name)' named its own port, where docgen sees nothing"
            : "some bytes for the service '\(name)' were not HTTP/1"
        var remark = Diagnostic.warning(
            .requestsUnchecked, "not all the requests of this example could be checked: " + cause, at: place,
            hint: isBypassed ? Self.hint(forBypassing: name) : nil)
        if isBypassed, check.status != nil || (isOnlyCheck && traffic.lastAnswered?.isRefused == true) {
            verdict.skip(because: "its last response may not have been recorded")
        } else {
            verdict.claims.removeAll { $0 == .fitDescription }
            verdict.claims.append(.requestsUnchecked)
            if check.tab == nil { remark.severity = .note }
        }
        return [remark]
    }

    private static func hint(forBypassing service: String) -> String {
        "have the service '\(service)' build its addresses from PUBLIC_URL, and not from PORT"
    }

    /// Whether the page says what comes of the example, so that a refusal may be just what it means to show.
    private func checksOwnResult(_ verdict: Verdict, of traffic: Traffic) -> Bool {
        guard !example.options.isHidden, !example.code.hasHiddenCode else { return true }
        guard case .replays(let session) = check.expectations.first else { return verdict.level != .ran }
        // What the commands before the request printed says nothing of it.
        return session.commands.dropFirst(traffic.commandOfLastRequest).contains(where: session.showsOutput)
    }

    private func failure(ofLastResponseIn traffic: Traffic, after verdict: Verdict) -> Diagnostic? {
        guard let last = traffic.lastAnswered, let response = last.response else {
            if let unanswered = traffic.exchanges.last, !checksOwnResult(verdict, of: traffic) {
                return failure(.requestFailed, "the request \(unanswered.request.title) got no response")
            }
            return check.status.map {
                failure(
                    .requestFailed, "this should get the status \($0), but no service answered it", hint: hintForSending
                )
            }
        }
        guard check.status.map({ $0 != response.status }) ?? (last.isRefused && !checksOwnResult(verdict, of: traffic))
        else {
            return nil
        }
        return failure(
            .requestFailed,
            "the request \(last.request.title) got the status \(response.status)"
                + (check.status.map { ", not \($0)" } ?? ""),
            details: Self.start(of: response),
            hint: check.status == nil
                ? "if that is what the page means to show, add the option status=\(response.status)" : nil)
    }

    private var hintForSending: String? { check.services.isEmpty ? "add the option needs=SERVICE" : nil }

    private static func start(of response: HTTPResponse) -> [String] {
        Array(String(bytes: Array(response.body.prefix(2000)).asShownByTerminal).lines.prefix(10))
    }

    /// Keeps `--update` from recording an error, and names the request that probably caused the failure.
    private func explainRefusal(in traffic: Traffic, for verdict: inout Verdict) {
        guard check.request == nil, !verdict.failures.isEmpty,
            let refused = traffic.exchanges.last(where: { $0.isRefused && $0.response?.status != check.status }),
            let response = refused.response
        else { return }
        let isLast = refused == traffic.lastAnswered && check.status == nil
        verdict.withdrawCorrections(
            because: "a request was refused"
                + (isLast ? "; if the page means to show that, add status=\(response.status)" : ""))
        verdict.failures[0].details +=
            [
                "the request \(refused.request.title) got the status \(response.status)"
                    + (check.status.map { ", not \($0)" } ?? "")
            ]
            + Excerpt.of(Self.start(of: response)).map { "  " + $0 }
    }

    private func failure(ofTabIn traffic: Traffic) -> Diagnostic? {
        guard let tab = check.tab, traffic.foreignService == nil else { return nil }
        let name = "the tab '\(tab.label ?? example.language.title)'"
        guard !traffic.entries.isEmpty else {
            return failure(
                .requestsDiffer, "\(name) sends no request to a service, but its group has 'same_requests'",
                hint: hintForSending)
        }
        guard let both = traffic.tabs else { return nil }
        let differences = RequestComparison.differences(of: both[1], from: both[0], varying: tab.varies)
        return differences.first.map {
            failure(
                .requestsDiffer, "\(name) sends something else: " + $0,
                details: Array(differences.dropFirst().prefix(Self.shownDifferences)),
                hint: "if a value may differ from tab to tab, name it in varies=… beside 'same_requests'")
        }
    }
}

extension Judgement {
    /// The claim of each first tab that other tabs agree with.
    static func claimsOfFirstTabs(among verdicts: some Sequence<Verdict>) -> [ExampleID: Claim] {
        let firsts = verdicts.compactMap {
            $0.claim { claim -> ExampleID? in if case .sentSameRequests(let first) = claim { first } else { nil } }
        }
        return Dictionary(grouping: firsts, by: \.self).mapValues { .sentSameRequestsAsTabs(count: $0.count) }
    }
}
