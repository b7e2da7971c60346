import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenLanguages
import DocgenOpenAPI
import DocgenPatterns
import DocgenSettings
import DocgenText

/// Makes the checks of HTTP requests and terminal sessions, whose listings show both what is sent and what comes back.
struct TranscriptPlanner {
    private let settings: Settings
    private let serviceOfHost: [String: Service]
    private let descriptions: [String: APIDescription]

    init(settings: Settings, descriptions: [String: APIDescription]) {
        self.descriptions = descriptions
        self.settings = settings
        let hosts = settings.services.values.flatMap { service in service.hosts.map { ($0, service) } }
        serviceOfHost = Dictionary(hosts) { first, _ in first }
    }

    /// Nil for a session that shows no command.
    func check(ofSession step: Check.Step) throws(Diagnostic) -> Check? {
        let example = step.example
        guard let kind = TerminalSession.Kind(example.language.form) else { return nil }
        let session = try example.code.read(as: .invalidSession, at: example.location) { (lines) throws(TextError) in
            try TerminalSession(parsing: lines, as: kind)
        }
        guard !session.commands.isEmpty else { return nil }
        // doctest compares the output itself, so it is given that too.
        let inputs = session.commands.map { kind == .shell ? $0.text : session.doctestSource(of: $0) }
        var check = Check(.type(inputs), subject: step, timeout: settings.timeout(of: example))
        check.expectations = [.replays(session)]
        return check
    }

    /// One check for each request of the code block.
    func checks(ofHTTP step: Check.Step) throws(Diagnostic) -> [Check] {
        let example = step.example
        let lines = example.code.shownLines
        let messages = HTTPConversation.messages(in: lines)
        guard !example.isResponse else {
            let patterns = try messages.map { (range) throws(Diagnostic) in
                try example.code.responsePattern(in: range, varying: example.options.varies, at: example.location)
            }
            try patterns.map(\.variation).requireNames(at: example.location)
            return [Check(.parse, subject: step, timeout: settings.timeout(of: example))]
        }
        let turns = HTTPConversation.turns(in: lines)
        // A second response to one request shows what else could happen.
        for range in messages where !turns.contains(where: { $0.request == range || $0.response == range }) {
            _ = try example.code.responsePattern(in: range, varying: [], at: example.location)
        }
        var responses = try turns.map { (turn) throws(Diagnostic) in
            try turn.response.map { (range) throws(Diagnostic) in
                try example.code.responsePattern(in: range, varying: example.options.varies, at: example.location)
            }
        }
        if !example.options.asksForSameRequests {
            try responses.compactMap { $0?.variation }.requireNames(at: example.location)
        }
        if let shown = example.output, turns.last?.response == nil {
            let all = try HTTPConversation.messages(in: shown.code.shownLines).map { (range) throws(Diagnostic) in
                try shown.code.responsePattern(in: range, varying: shown.varies, at: shown.location)
            }
            try all.map(\.variation).requireNames(at: shown.location)
            responses[turns.count - 1] = all.first
        }
        return try turns.indices.map { (index) throws(Diagnostic) in
            let request = try example.code.read(
                turns[index].request, as: .invalidHTTP, at: example.location, HTTPRequest.init)
            var check = check(of: step, sending: request, expecting: responses[index])
            check.id.part = index
            check.turn = turns[index]
            check.expectTraffic()
            if index < turns.count - 1 {
                check.status = nil
                check.tab?.isWhole = false
            }
            return check
        }
    }

    private func check(of step: Check.Step, sending request: HTTPRequest, expecting response: ResponsePattern?) -> Check
    {
        let example = step.example
        var parsing = Check(.parse, subject: step, timeout: settings.timeout(of: example))
        guard example.mode == .run else { return parsing }
        guard let service = request.host.flatMap({ serviceOfHost[$0] }) else {
            if !serviceOfHost.isEmpty { parsing.warnings = [warning(ofUnlisted: request.host, at: example.location)] }
            return parsing
        }
        guard service.command != nil else {
            guard let description = descriptions[service.name] else { return parsing }
            let exchange = HTTPExchange(request: request.replacing(VariedValues()), response: response?.asShown)
            var check = Check(.describe(Provenance(wrappedValue: exchange)), subject: step, timeout: parsing.timeout)
            check.apis = [service.name: description]
            return check
        }
        var check = Check(.send(Provenance(wrappedValue: request)), subject: step, timeout: parsing.timeout)
        check.expectations = response.map { [.responds($0)] } ?? []
        check.services = [service]
        return check
    }

    private func warning(ofUnlisted host: String?, at place: Location) -> Diagnostic {
        let reason = host.map { "no service lists the host '\($0)'" } ?? "it has no Host header"
        let remedy = host == nil ? "add one" : "add it to a service's 'hosts' in docgen.yml"
        return .warning(
            .unknownHost, "this request is only parsed, because \(reason)", at: place,
            hint: host.flatMap { Spelling.hint(for: $0, among: serviceOfHost.keys) }
                ?? "\(remedy), or mark the code block 'syntax'")
    }
}

extension Example.ShownOutput {
    func jsonPattern() throws(Diagnostic) -> JSONPattern {
        let pattern = try code.read(as: .invalidJSON, at: location) { (lines) throws(TextError) in
            try JSONPattern(parsing: lines, varying: varies)
        }
        // An empty code block waits for `--update`, which is the first to know its keys.
        if !code.text.trimmed.isEmpty { try [pattern.variation].requireNames(at: location) }
        return pattern
    }
}

extension Code {
    fileprivate func responsePattern(in range: Range<Int>, varying names: [String], at fence: Location)
        throws(Diagnostic) -> ResponsePattern
    {
        try read(range, as: .invalidHTTP, at: fence) { (lines) throws(TextError) in
            try ResponsePattern(parsing: lines, varying: names)
        }
    }

    /// Parses the lines that are shown, or some of them, and places an error where its line is written.
    fileprivate func read<Value>(
        _ range: Range<Int>? = nil, as id: DiagnosticID, at fence: Location,
        _ parse: ([String]) throws(TextError) -> Value
    ) throws(Diagnostic) -> Value {
        do { return try parse(range.map { Array(shownLines[$0]) } ?? shownLines) } catch {
            throw .error(
                id, error.message, at: location(ofShownLine: error.line + (range?.lowerBound ?? 0)) ?? fence,
                hint: error.hint)
        }
    }
}

extension [Variation] {
    fileprivate func requireNames(at fence: Location) throws(Diagnostic) {
        guard let name = first?.missingNames.first(where: { name in allSatisfy { $0.missingNames.contains(name) } })
        else { return }
        throw .error(
            .invalidOption,
            "'varies' names '\(name)', but this code block has no key, parameter or header of that name",
            at: fence)
    }
}
