import DocgenText

/// How a compiler or an interpreter is asked which version it is, and where it is installed.
package struct ToolInquiry: Sendable {
    /// The program to look for, unless the site gives a `command`.
    package let program: String
    /// The label calls it this, followed by its version number.
    package var product: String
    /// The oldest version whose verdicts can be trusted.
    package var oldest: String?
    /// The arguments of each question. The answer is all that they make it print.
    package let questions: [[String]]
    /// The part of the answer that has the version number, and no path.
    package var release: @Sendable (_ answer: String) -> String? = { $0.lines.first }
    /// The path of the program that answered, which may have been started by a shim.
    package var location: @Sendable (_ answer: String) -> String? = { _ in nil }
    /// For a tool that cannot tell its location: how the path of its own program ends.
    package var ownPathEnding: String?
    /// Whether it is started with the example's environment, and not only to compile.
    package var runsExamples = false
    /// Whether its own program needs nothing of the shim in front of it, which would only slow each start down.
    package var skipsShim = false
}

extension ToolInquiry {
    package static let python = ToolInquiry(
        program: "python3", product: "Python", oldest: "3.8",
        questions: [
            [
                "-c",
                "import sys; print('\\nrelease: %s %s\\nprogram: %s\\nprefix: %s\\nprefix: %s' % (sys.version.split()[0], "
                    + "sys.implementation.name, sys.executable, sys.prefix, sys.base_prefix)); "
                    // The standard library goes with the version.
                    + "[print('library: ' + p) for p in sys.path if '-packages' in p or p and not p.startswith(sys.base_prefix + '/lib')]",
            ]
        ], release: rest(after: "release: "), location: rest(after: "program: "), runsExamples: true, skipsShim: true)

    /// Before Node 15, a rejected promise that nothing handles leaves the exit code at 0.
    package static let node = ToolInquiry(
        program: "node", product: "Node", oldest: "16",
        questions: [["-p", "'release: ' + process.versions.node + '\\nprogram: ' + process.execPath"]],
        release: rest(after: "release: "), location: rest(after: "program: "), runsExamples: true, skipsShim: true)

    package static let swiftc = ToolInquiry(
        program: "swiftc", product: "Swift", questions: [["-print-target-info"]],
        release: { rest(after: "\"compilerVersion\": ")($0) ?? "" },
        location: {
            rest(after: "\"runtimeResourcePath\": \"")($0)?.cut(at: "/lib/swift\"").map { $0.before + "/bin/swiftc" }
        })

    package static let kotlinc = ToolInquiry(
        program: "kotlinc", product: "Kotlin", oldest: "2.0", questions: [["-verbose", "-version"]],
        release: rest(after: "kotlinc-jvm "), location: rest(after: "Kotlin home directory ", adding: "/bin/kotlinc"))

    package static let java = ToolInquiry(
        program: "java", product: "Java", questions: [["-XshowSettings:properties", "-version"]],
        release: rest(after: "java.version = "), location: rest(after: "java.home = ", adding: "/bin/java"))

    /// With more commands for it to run. Another shell has no release.
    package static func bash(alsoAsking more: String) -> ToolInquiry {
        ToolInquiry(
            program: "bash", product: "Bash", oldest: "3.2",
            questions: [["-c", "echo \"release: $BASH_VERSION\"; echo \"program: $BASH\"\n\(more)\nexit 0"]],
            release: { rest(after: "release: ")($0) ?? "" }, location: rest(after: "program: "), runsExamples: true)
    }

    /// Reads what follows a label on the first line that has it.
    static func rest(after label: String, adding ending: String = "") -> @Sendable (String) -> String? {
        { answer in answer.lines.lazy.compactMap { $0.cut(at: label)?.after }.first.map { $0 + ending } }
    }

    /// Reads the folder of an installation from the line that is nothing but a path.
    static func folder(adding ending: String) -> @Sendable (String) -> String? {
        { answer in answer.lines.last { $0.hasPrefix("/") }.map { $0 + ending } }
    }
}
