import DocgenChecks

/// Requests need no building, and docgen sends them itself.
struct HTTPToolchain: Toolchain {
    let identity = ToolchainIdentity(name: "HTTP/1.1", fingerprint: "")

    func build(in workspace: Workspace) -> Build { Build(.succeeded) }
}
