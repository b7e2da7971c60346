import DocgenDiagnostics
import DocgenMachine
import DocgenPlatform
import DocgenSettings
import DocgenText

/// A Cargo package. Examples can use its library and its dependencies, as its doc tests can.
struct CargoPackage: LanguagePackage {
    private struct Metadata: Decodable {
        struct Package: Decodable {
            let id: String
            let source: String?
            let manifestPath: String
        }

        struct Graph: Decodable {
            let root: String?
            let nodes: [Node]
        }

        struct Node: Decodable {
            let id: String
            let deps: [Edge]
        }

        struct Edge: Decodable {
            struct Kind: Decodable { let kind: String? }

            let name: String
            let pkg: String
            let depKinds: [Kind]
        }

        let packages: [Package]
        let resolve: Graph
        let workspaceRoot: String
    }

    /// A line that `cargo build` prints about something that it has built.
    private struct Message: Decodable {
        struct Target: Decodable {
            let name: String
            let kind: [String]
        }

        let packageId: String?
        let target: Target?
        let filenames: [String]?
        let linkedPaths: [String]?

        var library: String? {
            let isMacro = target?.kind.contains("proc-macro") == true
            return filenames?.first { isMacro ? !$0.hasSuffix(".rmeta") : $0.hasSuffix(".rlib") }
        }
    }

    let sources: [Path]
    private let cargo: PackageManager
    private let root: Metadata.Node

    init(in folder: Path, setup: ToolchainSetup, compiler: Tool) throws(Diagnostic) {
        let rustc = Path(compiler.words[0])
        guard let program = setup.machine.environment.locate("cargo", beside: compiler.location ?? rustc) else {
            throw .error(
                .toolchainMissing, "'cargo' is not installed, so the package cannot be built",
                at: setup.settings.package?.setting, fault: .setup)
        }
        // A library can be used only by the compiler that built it.
        let variables = ["RUSTC": (compiler.location ?? rustc).string, "CARGO_TERM_COLOR": "never"]
        cargo = PackageManager(words: [program.string], folder: folder, setup: setup, variables: variables)
        guard let metadata = Self.decode(Metadata.self, from: try cargo.run(["metadata", "--format-version", "1"])),
            let root = metadata.resolve.nodes.first(where: { $0.id == metadata.resolve.root })
        else {
            throw .error(
                .packageBroken, "this Cargo.toml has no [package]", at: Location(folder / "Cargo.toml"),
                hint: "in a workspace, name the folder of one member", fault: .setup)
        }
        self.root = root
        sources =
            metadata.packages.filter { $0.source == nil }.map { Path($0.manifestPath).parent }
            + ["Cargo.toml", "Cargo.lock"].map { Path(metadata.workspaceRoot) / $0 }.filter(\.exists)
    }

    func build() throws(Diagnostic) -> PackageUse {
        let target = try cargo.setup.buildCache() / "cargo"
        // Only the tests need the dev-dependencies.
        let hasTestDependencies = root.deps.contains { $0.depKinds.contains { $0.kind == "dev" } }
        let arguments = [
            "build", "--target-dir", target.string, "--message-format", "json-diagnostic-short,json-render-diagnostics",
        ]
        let printed = try cargo.run(arguments + (hasTestDependencies ? ["--all-targets"] : []))
        let messages = printed.split(separator: .newline).compactMap { Self.decode(Message.self, from: Array($0)) }
        let libraries = Dictionary(grouping: messages.filter { $0.library != nil }, by: \.packageId)
        let own = libraries[root.id]?.last?.target.map { (name: $0.name.replacing("-", with: "_"), id: root.id) }
        let used = root.deps.filter { $0.depKinds.contains { $0.kind != "build" } }.map { (name: $0.name, id: $0.pkg) }
        var use = PackageUse()
        for (name, id) in used + [own].compactMap(\.self) {
            guard let library = libraries[id]?.last?.library else { continue }
            use.flags += ["--extern", "\(name)=\(library)"]
        }
        let folders =
            messages.compactMap(\.library).map { "dependency=\(Path($0).parent)" }
            + messages.flatMap { $0.linkedPaths ?? [] }
        use.flags += folders.uniqued().flatMap { ["-L", $0] }
        return use
    }

    private static func decode<Value: Decodable>(_ type: Value.Type, from bytes: [UInt8]) -> Value? {
        let decoder = JSONDecoder()
        decoder.keyDecodingStrategy = .convertFromSnakeCase
        return try? decoder.decode(type, from: Data(bytes))
    }
}
