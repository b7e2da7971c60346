import DocgenText

/// Something that the sandbox does not allow, as the error messages of the system and of each language word it.
///
/// Those words can have another cause. So they never make an example pass.
enum SandboxRefusal: CaseIterable {
    case connection, write
    /// Landlock and `sandbox-exec` give one error for both.
    case writeOrConnection
    case homeFolder

    private static let writeRule = "the sandbox lets an example write only in its working folder, $HOME and $TMPDIR"
    private static let connectionRule =
        "the sandbox refuses connections, except to the services in 'needs': add the option 'network' to allow them, "
        + "or 'listen=PORT' for a server that the example starts itself"
    private static let denials = [
        "permission denied", "operation not permitted", "t have permission", "accessdeniedexception",
    ]

    var hint: String {
        switch self {
        case .write: Self.writeRule
        case .connection: Self.connectionRule
        case .writeOrConnection: Self.writeRule + "; and " + Self.connectionRule
        case .homeFolder:
            "the sandbox hides your home folder, and $HOME starts empty; "
                + "to let examples read a folder of yours, list it under their toolchain's 'inputs'"
        }
    }

    private func isDescribed(by line: String) -> Bool {
        let phrases: [String] =
            switch self {
            case .connection:
                [
                    "network is unreachable", "name resolution", "could not resolve", "name or service not known",
                    "nodename nor servname", "getaddrinfo", "unknownhostexception", "no such host", "dial tcp",
                    "connection refused", "econnrefused", "enetunreach", "failed to connect", "connectexception",
                    "failed to establish a new connection", "connect eacces", "connect: permission", "urlopen error",
                ]
            case .write:
                ["read-only file system", "volume is read only", "unable to open database file", "readonly database"]
                    + (line.contains("/") ? Self.denials : [])
            case .writeOrConnection: Self.denials
            // docgen leaves the example's temporary folder out of its messages.
            case .homeFolder: line.contains(" home/") || line.contains("'home/") ? ["no such file"] : []
            }
        return phrases.contains(where: line.contains)
    }

    init?(in lines: [String]) {
        let lines = lines.map { $0.lowercased() }
        guard let found = Self.allCases.first(where: { lines.contains(where: $0.isDescribed) }) else { return nil }
        self = found
    }
}
