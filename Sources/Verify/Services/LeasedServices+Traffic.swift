import DocgenChecks
import DocgenPatterns
import DocgenPlatform
import DocgenProcesses
import DocgenSettings
import DocgenText
import DocgenTraffic

extension LeasedServices {
    /// From now on, these real values take the place of their samples in the requests that code sends.
    package func replaceSamples(with values: VariedValues) {
        for lease in leases { lease.instance.recorder.replaceSamples(with: values) }
    }

    /// How many requests their recorders have seen in all.
    package var requestCount: Int { leases.reduce(0) { $0 + $1.instance.recorder.requestCount } }

    /// What code has exchanged with the services since the last call.
    package func takeTraffic() -> Traffic {
        var traffic = Traffic()
        var timed: [(time: ContinuousClock.Instant, entry: Traffic.Entry)] = []
        for lease in leases {
            let record = lease.instance.recorder.take()
            let name = lease.service.name
            if record.hasAnswered { traffic.answeringServices.append(name) }
            if record.hasForeignBytes { traffic.foreignService = name }
            let responses = record.exchanges.compactMap(\.exchange.response)
            for other in leases where !hasOwnNetwork && responses.contains(where: { $0.names(port: other.server.port) })
            {
                traffic.bypassedService = other.service.name
            }
            timed += record.exchanges.map {
                ($0.time, Traffic.Entry(service: name, exchange: withShownAddresses($0.exchange)))
            }
        }
        traffic.entries = timed.sorted { $0.time < $1.time }.map(\.entry)
        return traffic
    }

    /// Sends a request to the check's only service. A stream that stays open is left once `isEnough` says so.
    package func send(
        _ request: SentRequest, within limit: TimeLimit, until cancellation: Cancellation,
        isEnough: ((HTTPResponse) -> Bool)?
    ) -> (Reply, Traffic) {
        let client = HTTPClient(connectingTo: leases[0].server.port, asPort: port(of: leases[0]))
        let (ending, real) = client.send(
            request, within: limit, isCancelled: { cancellation.isCancelled },
            isEnough: isEnough.map { isEnough in { isEnough(withShownAddresses($0)) } })
        let exchange = withShownAddresses(real)
        var traffic = Traffic()
        traffic.entries = [Traffic.Entry(service: leases[0].service.name, exchange: exchange)]
        if exchange.response != nil { traffic.answeringServices = [leases[0].service.name] }
        // The service may still be stuck in that request.
        if ending == .timedOut { discard() }
        switch (ending, exchange.response) {
        case (.answered, let response?): return (.response(response), traffic)
        // What came of a stream says more than that it never ended.
        case (.timedOut, let response?) where isEnough != nil: return (.response(response), traffic)
        case (.tooLarge, _): return (.tooLarge, traffic)
        case (.broken(let complaint), _): return (.broken(complaint), traffic)
        case (.timedOut, _), (.answered, nil): return (.timedOut, traffic)
        }
    }

    /// The end of what each service has printed during the check.
    package var output: [String: [String]] {
        let printed = zip(leases, outputSizes).map {
            (
                $0.service.name,
                String(bytes: withShownAddresses(Array($0.server.output(since: $1).utf8).asShownByTerminal)).lines
                    .suffix(25)
            )
        }
        return Dictionary(uniqueKeysWithValues: printed.filter { !$1.isEmpty }.map { ($0, Array($1)) })
    }

    private func withShownAddresses(_ exchange: HTTPExchange) -> HTTPExchange {
        var request = exchange.request
        request.target = withShownAddresses(request.target)
        request.body = Data(withShownAddresses(Array(request.body)))
        return HTTPExchange(request: request, response: exchange.response.map(withShownAddresses))
    }

    private func withShownAddresses(_ real: HTTPResponse) -> HTTPResponse {
        var response = real
        for index in response.headers.indices {
            response.headers[index].value = withShownAddresses(real.headers[index].value)
        }
        response.body = Data(withShownAddresses(Array(real.body)))
        return response
    }
}

extension HTTPResponse {
    fileprivate func names(port: UInt16) -> Bool {
        (headers.map(\.value) + [String(bytes: body)]).contains {
            !Service.showing(host: "", forPort: port, in: $0).hasSameBytes(as: $0)
        }
    }
}
