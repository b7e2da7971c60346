import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenLanguages

/// JSON is only ever parsed, and by docgen itself.
struct JSONToolchain: Toolchain {
    let identity = ToolchainIdentity(name: "JSON (RFC 8259)", fingerprint: "")

    init(_ setup: ToolchainSetup) {}

    func build(in workspace: Workspace) -> Build {
        let program = workspace.check.program()
        do {
            _ = try Node(json: SourceFile(path: workspace.folder, bytes: Array(program.text.utf8)))
            return Build(.succeeded)
        } catch {
            let origin = program.origin(ofLine: error.location?.line)
            return Build(.rejected([CompilerError(error.message, at: origin, column: error.location?.column)]))
        }
    }
}
