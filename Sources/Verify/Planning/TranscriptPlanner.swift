import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenLanguages
import DocgenPatterns
import DocgenSettings
import DocgenText

/// Makes the checks of HTTP requests and terminal sessions, whose listings show both what is sent and what comes back.
struct TranscriptPlanner {
    private let settings: Settings
    private let serviceOfHost: [String: Service]

    init(settings: Settings) {
        self.settings = settings
        let hosts = settings.services.values.flatMap { service in service.hosts.map { ($0, service) } }
        serviceOfHost = Dictionary(hosts) { first, _ in first }
    }

    /// Nil for a session that shows no command.
    func check(of step: Check.Step) throws(Diagnostic) -> Check? {
        let example = step.example
        guard let kind = TerminalSession.Kind(example.language.form) else { return try check(ofHTTP: step) }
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

    private func check(ofHTTP step: Check.Step) throws(Diagnostic) -> Check {
        let example = step.example
        var parsing = Check(.parse, subject: step, timeout: settings.timeout(of: example))
        guard !example.isResponse else {
            _ = try example.code.responsePattern(varying: example.options.varies, at: example.location)
            return parsing
        }
        let request = try example.code.read(as: .invalidHTTP, at: example.location, HTTPRequest.init)
        var response: ResponsePattern?
        if let shown = example.output {
            response = try shown.code.responsePattern(varying: shown.varies, at: shown.location)
        }
        guard example.mode == .run else { return parsing }
        guard let service = request.host.flatMap({ serviceOfHost[$0] }) else {
            if !serviceOfHost.isEmpty { parsing.warnings = [warning(ofUnlisted: request.host, at: example.location)] }
            return parsing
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
        if !code.text.trimmed.isEmpty { try pattern.variation.requireNames(at: location) }
        return pattern
    }
}

extension Code {
    fileprivate func responsePattern(varying names: [String], at fence: Location) throws(Diagnostic) -> ResponsePattern
    {
        let pattern = try read(as: .invalidHTTP, at: fence) { (lines) throws(TextError) in
            try ResponsePattern(parsing: lines, varying: names)
        }
        try pattern.variation.requireNames(at: fence)
        return pattern
    }

    /// Parses the lines that are shown, and places an error where its line is written.
    fileprivate func read<Value>(
        as id: DiagnosticID, at fence: Location, _ parse: ([String]) throws(TextError) -> Value
    ) throws(Diagnostic) -> Value {
        do { return try parse(shownLines) } catch {
            throw .error(id, error.message, at: location(ofShownLine: error.line) ?? fence, hint: error.hint)
        }
    }
}

extension Variation {
    fileprivate func requireNames(at fence: Location) throws(Diagnostic) {
        guard let name = missingNames.first else { return }
        throw .error(
            .invalidOption,
            "'varies' names '\(name)', but this code block has no key, parameter or header of that name",
            at: fence)
    }
}
