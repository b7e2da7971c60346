import DocgenChecks
import DocgenDiagnostics
import DocgenMachine
import DocgenPatterns
import DocgenPlatform
import DocgenProcesses
import DocgenServices
import DocgenSettings
import DocgenText

/// Sends requests with the `curl` program. Linking libcurl would load some thirty libraries at every start of docgen.
///
/// curl is only ever given a service's loopback address. The page's text reaches it as a target, headers and a body.
package struct HTTPToolchain: Toolchain {
    package let identity: ToolchainIdentity
    private let curl: [String]

    /// With no `hosts`, nothing is ever sent, and requests are only parsed.
    init(_ setup: ToolchainSetup) throws(ToolchainError) {
        let sends = setup.machine.settings.services.values.contains { !$0.hosts.isEmpty }
        curl = sends ? try setup.command(usually: "curl") : []
        let version = sends ? try setup.ask(curl + ["--disable", "--version"]).text : ""
        identity = ToolchainIdentity(name: "HTTP/1.1", fingerprint: version)
    }

    package func build(in workspace: Workspace) -> Build { Build(.succeeded, performer: .client(self)) }

    package func send(_ request: HTTPRequest, to services: LeasedServices, in workspace: Workspace) throws(Diagnostic)
        -> Reply
    {
        // A name with nothing after its colon keeps curl from adding that header, and `Name;` sends an empty one.
        let unwanted = ["Accept", "User-Agent", "Content-Type", "Expect"].filter {
            request.headers.value(of: $0) == nil
        }
        let headers =
            request.headers.map { $0.value.isEmpty ? "\($0.name);" : "\($0.name): \($0.value)" }
            + unwanted.map { $0 + ":" }
        try workspace.write(["headers": headers.map { $0 + "\n" }.joined(), "body": request.body])
        var words =
            curl + [
                "--disable", "--silent", "--show-error", "--include", "--http1.1", "--noproxy", "*", "--header",
                "@headers",
                "--request", request.method, "--request-target", request.target,
            ]
        if request.method == "HEAD" {
            words.append("--head")
        } else if !request.body.isEmpty || ["POST", "PUT", "PATCH"].contains(request.method) {
            words += ["--data-binary", "@body"]
        }
        if request.headers.value(of: "Accept-Encoding") != nil { words.append("--compressed") }
        let command = Command(
            words + [services.address], environment: workspace.machine.environment.ofTool(temporary: workspace.folder),
            folder: workspace.folder)
        let result = try workspace.machine.scratch.run(
            command, within: services.timeLimit(of: workspace.check), outputLimit: Limits.outputBytes)
        switch result.ending {
        case .timedOut: return .timedOut
        case .printedTooMuch: return .tooLarge
        case .exited(0):
            return Self.response(in: result.output, from: services).map(Reply.response)
                ?? .broken("its response cannot be read")
        default:
            let complaint = String(bytes: result.errors).trimmed
            return .broken(complaint.cut(at: ") ")?.after ?? "curl " + result.ending.phrase)
        }
    }

    /// curl prints the head of each interim response, such as 100 Continue, before the real one.
    private static func response(in output: [UInt8], from services: LeasedServices) -> HTTPResponse? {
        var lines = output.split(separator: .newline, omittingEmptySubsequences: false)[...]
        while let end = lines.firstIndex(where: { $0.isEmpty || $0.elementsEqual("\r".utf8) }) {
            let head = lines[..<end].map { services.withShownAddresses(String(bytes: $0)) }
            guard let status = head.first?.number(after: " ") else { return nil }
            if status >= 200 || status == 101 {
                let body = Array(output.dropFirst(lines[end].endIndex + 1))
                return HTTPResponse(
                    status: status, headers: head.dropFirst().compactMap(HTTPHeader.init(parsing:)),
                    body: services.withShownAddresses(body))
            }
            lines = lines[(end + 1)...]
        }
        return nil
    }
}
