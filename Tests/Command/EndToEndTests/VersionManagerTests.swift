import DocgenPlatform
import DocgenTestSupport
import DocgenText
import Testing

/// The tool that the site's folder selects is the one that compiles and runs, though that happens in another folder.
@Suite(.serialized) struct VersionManagerTests {
    /// For each language, the programs that a manager would have shims for, and code that prints 42.
    private static let samples: [(language: String, programs: String, code: String)] = [
        ("python", "python3", "import os\nos.system('python3 -c \"print(42)\"')"),
        ("pycon", "python3", ">>> 42\n42"), ("js", "node", "console.log(42)"), ("ts", "node", "console.log(42)"),
        ("sh", "bash", "echo 42"), ("swift", "swiftc swift clang", "print(42)"), ("rust", "rustc", "println!(\"42\");"),
        ("go", "go", "package main\nimport \"fmt\"\nfunc main() { fmt.Println(42) }"), ("php", "php", "echo 42;"),
        ("java", "javac java", "class A { public static void main(String[] a) { System.out.println(42); } }"),
    ]

    /// Lines of shell that put shims first on the `PATH`. Outside a folder with `.pinned`, each starts a version that
    /// does nothing.
    private func installingShims(for programs: String, in manager: TemporarySite) -> String {
        """
        mkdir -p \(manager.root)/shims
        for name in \(programs); do
            printf '#!/bin/sh\\n[ -e .pinned ] || { echo 99.0; exit; }\\nPATH="%s" exec %s "$@"\\n' "$PATH" $name \\
                > \(manager.root)/shims/$name
            chmod +x \(manager.root)/shims/$name
        done
        PATH=\(manager.root)/shims:$PATH
        """
    }

    private func site(_ language: String, _ code: String, command: String? = nil) throws -> TemporarySite {
        let toolchain = command.map { "  toolchains: {\(language): {command: \($0)}}\n" } ?? ""
        return try TemporarySite(
            settings: "examples:\n  languages: [\(language)]\n" + toolchain,
            [
                ".pinned": "",
                "content/index.md": fence(language, code) + (language == "pycon" ? "" : fence("output", "42")),
            ])
    }

    @Test(arguments: samples) func aShimIsAskedInTheSite(language: String, programs: String, code: String) throws {
        let manager = try TemporarySite(settings: nil)
        let run = try site(language, code).docgen("check", after: installingShims(for: programs, in: manager))
        #expect(run.code == 0 && run.out.contains("1 example passed"), "\(run.err)")
    }

    @Test func soIsOneThatTheSiteNames() throws {
        let manager = try TemporarySite(settings: nil)
        let run = try site("python", "import sys\nprint(42 * sys.flags.dev_mode)", command: "python3 -X dev")
            .docgen("check", after: installingShims(for: "python3", in: manager))
        #expect(run.code == 0 && run.out.contains("1 example passed"), "\(run.err)")
    }

    @Test(arguments: [("python", "python3", "sh wrapper.sh"), ("typescript", "tsc", "tsc")])
    func whatCannotBePinnedIsRefused(language: String, program: String, command: String) throws {
        let manager = try TemporarySite(settings: nil)
        let site = try site(language, "1", command: command)
        try site.write("wrapper.sh", "exec python3 \"$@\"")
        let run = try site.docgen("check", after: installingShims(for: program, in: manager))
        #expect(run.code == 2 && run.err.contains("only in the site's folder"), "\(run.err)")
    }

    @Test func aWrapperThatChoosesNothingIsKept() throws {
        let site = try site("python", "import os\nprint(os.environ['ANSWER'])", command: "sh wrapper.sh")
        try site.write("wrapper.sh", "ANSWER=42 exec \"$(cat \(site.root)/python)\" \"$@\"")
        let run = try site.docgen("check", after: "python3 -c 'import sys; print(sys.executable)' > python")
        #expect(run.code == 0 && run.out.contains("1 example passed"), "\(run.err)")
    }

    @Test(arguments: [
        ("python", "release: 3.7.12 cpython", "Python 3.7.12"), ("javascript", "release: 14.20.1", "Node 14.20.1"),
        ("java", "javac 1.8.0_472", "Java 1.8.0"), ("go", "go version go1.15.11 linux/amd64", "Go 1.15.11"),
        ("toml", "release: 3.10.4 cpython", "tomllib of Python 3.10.4"), ("php", "release: 7.4.33", "PHP 7.4.33"),
    ])
    func anOldVersionIsRefused(language: String, answer: String, name: String) throws {
        let site = try TemporarySite(
            settings: "examples:\n  languages: [\(language)]\n  toolchains: {\(language): {command: sh old.sh}}\n",
            ["old.sh": "echo '\(answer)'", "content/index.md": fence(language, "1")])
        let run = try site.docgen("check")
        #expect(run.code == 2 && run.err.contains("\(name) is too old"), "\(run.err)")
    }

    @Test(arguments: sandboxes) func theSandboxShowsAToolchainThatIsNotOnThePath(sandbox: String) throws {
        let home = try TemporarySite(settings: nil, ["kit/bin/show": "#!/bin/sh\ncat \"${0%/*}/../share/answer\""])
        try home.write("kit/share/answer", "42\n")
        let site = try TemporarySite(
            settings: """
                examples:
                  languages: [console]
                  toolchains: {sh: {command: \(home.root)/shell/bin/bash}}
                  runners: {show: {command: '\(home.root)/kit/bin/show {file}'}}
                """,
            ["content/index.md": fence("console", "$ echo 42\n42") + fence("show", "a") + fence("output", "42")])
        let setup = """
            export DOCGEN_SANDBOX=\(sandbox) HOME=\(home.root)
            mkdir -p ~/shell/bin; cp "$BASH" ~/shell/bin; chmod +x ~/kit/bin/show
            """
        let run = try site.docgen("check --sandbox", after: setup)
        #expect(run.code == 0 && run.out.contains("2 examples passed"), "\(run.err)")
    }
}
