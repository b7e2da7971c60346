import DocgenChecks
import DocgenDataFormats
import DocgenDiagnostics
import DocgenLanguages

/// JSON and YAML are only ever parsed, and by docgen itself.
struct DataToolchain: Toolchain {
    private let isJSON: Bool

    var identity: ToolchainIdentity { ToolchainIdentity(name: isJSON ? "JSON (RFC 8259)" : "libyaml", fingerprint: "") }

    init(_ setup: ToolchainSetup) { isJSON = setup.name == Language.json.name }

    func build(in workspace: Workspace) -> Build {
        let program = workspace.check.program()
        let source = SourceFile(path: workspace.folder, bytes: Array(program.text.utf8))
        do {
            if isJSON { _ = try JSONValue(parsing: source) } else { try Node.requireYAML(source) }
            return Build(.succeeded)
        } catch {
            let origin = program.origin(ofLine: error.location?.line)
            return Build(.rejected([CompilerError(error.message, at: origin, column: error.location?.column)]))
        }
    }
}
