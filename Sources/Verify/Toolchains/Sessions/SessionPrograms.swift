import DocgenChecks
import DocgenDiagnostics
import DocgenLanguages
import DocgenMachine
import DocgenPlatform
import DocgenSettings
import DocgenText

/// The site's own Python and Node, under the names by which a terminal session starts them.
struct SessionPrograms: Sendable {
    private var python: PythonToolchain?
    private var node: NodeToolchain?

    /// One that is missing is an error only if the site has settings for it, since a session may never need it.
    init(of setup: ToolchainSetup) throws(ToolchainError) {
        let examples = setup.machine.settings.examples
        for name in examples.languagesOfPrograms(in: setup.name) {
            let own = ToolchainSetup(name: name, machine: setup.machine)
            do throws(ToolchainError) {
                if name == Language.python.name {
                    python = try PythonToolchain(own)
                } else {
                    node = try NodeToolchain(own)
                }
            } catch {
                if examples.toolchains[name] != nil, !examples.optional.contains(name) { throw error }
            }
        }
    }

    var installation: [Path] { (python?.installation ?? []) + (node?.installation ?? []) }

    /// A cached session depends on them too.
    func adding(to shell: ToolchainIdentity) -> ToolchainIdentity {
        [python?.identity, node?.identity].compactMap(\.self).reduce(into: shell) { whole, part in
            whole.fingerprint += "\n" + part.fingerprint
            whole.programs += part.programs
            whole.libraries += part.libraries
        }
    }

    /// Writes a script for each name, and returns the folders to put on the search path.
    func install(in folders: ExampleFolders) throws(Diagnostic) -> [String] {
        let folder = folders.root / "bin"
        var scripts: [String: String] = [:]
        if let python {
            let paths = python.variables["PYTHONPATH"].map {
                "export PYTHONPATH=${PYTHONPATH:+$PYTHONPATH:}\(ShellWords.quoted($0))\n"
            }
            for name in ["python", "python3"] {
                scripts[name] = Self.script(starting: python.interpreter, after: paths ?? "", in: folder)
            }
        }
        if let node {
            scripts["node"] = Self.script(starting: node.words, after: "", in: folder)
            try node.linkPackages(into: folders.root)
        }
        guard !scripts.isEmpty else { return [] }
        try Files.write(scripts, in: folder)
        for name in scripts.keys { chmod((folder / name).string, 0o755) }
        return [folder.string]
    }

    /// It takes its own folder off the search path, since the site's command may be a wrapper that looks there.
    private static func script(starting words: [String], after lines: String, in folder: Path) -> String {
        """
        #!/bin/sh
        case $PATH in *\(folder):*) PATH=${PATH%%\(folder):*}${PATH#*\(folder):} ;; esac
        \(lines)exec \(words.map(ShellWords.quoted).joined(separator: " ")) "$@"

        """
    }
}
