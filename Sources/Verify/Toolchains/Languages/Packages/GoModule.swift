import DocgenDiagnostics
import DocgenPlatform
import DocgenText

/// A Go module. An example is compiled from inside it, and so can import its packages and those that it requires.
struct GoModule: LanguagePackage {
    let sources: [Path]
    private let go: PackageManager

    init(in folder: Path, setup: ToolchainSetup, compiler: Tool) throws(Diagnostic) {
        let variables = ["GOCACHE": try setup.buildCache().string, "GOROOT": "", "GOTOOLCHAIN": "local"]
        go = PackageManager(
            words: compiler.words, folder: folder, setup: setup, variables: variables.merging(compiler.variables) { $1 }
        )
        // Go cannot list the modules of a vendored build, which are all inside the folder.
        let listing =
            (folder / "vendor/modules.txt").exists
            ? [] : try go.run(["list", "-m", "-e", "-f", "{{if or .Main .Replace}}{{.Dir}}{{end}}", "all"])
        sources = String(bytes: listing).lines.filter { !$0.isEmpty }.map { Path($0) }
    }

    func build() throws(Diagnostic) -> PackageUse {
        if !(go.folder / "vendor/modules.txt").exists { _ = try go.run(["mod", "download"]) }
        _ = try go.run(["build", "-o", "/dev/null", "./..."])
        let names = ["GOMODCACHE", "GOFLAGS", "GOWORK"]
        let values = String(bytes: try go.run(["env"] + names)).lines
        return PackageUse(variables: Dictionary(uniqueKeysWithValues: zip(names, values)), folder: go.folder)
    }
}
