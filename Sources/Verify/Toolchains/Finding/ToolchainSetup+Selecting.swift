import DocgenLanguages
import DocgenMachine
import DocgenPlatform
import DocgenProcesses
import DocgenSettings
import DocgenText

/// Version managers choose a tool by the working folder, and examples are built and run outside the project. So the
/// tool is asked in the site's root where it is installed, and docgen uses only a command that starts that very tool
/// from elsewhere too. No manager's own files are read.
extension ToolchainSetup {
    /// How the variables start with which a user overrides the folder's choice, or tells a manager where its files are.
    private static let selectingVariables = [
        "ASDF_", "MISE_", "VOLTA_", "RUSTUP_", "SWIFTLY_", "PYENV_", "NODENV_", "JENV_", "GOENV", "PHPENV_", "XDG_",
        "GOTOOLCHAIN", "GOPATH", "GOMODCACHE", "GOPROXY",
    ]

    /// The site's tool for this language. `variables` are those that docgen will start it with.
    package func select(_ inquiry: ToolInquiry, adding variables: [String: String] = [:]) throws(ToolchainError) -> Tool
    {
        let written = settings.command
        let tool = try askInRoot(try command(usually: inquiry.program), inquiry, adding: variables)
        try tool.requireSupportedVersion()
        if tool.isStartedDirectly { return tool }

        let direct = withoutShim(tool)
        if let direct, inquiry.skipsShim, written == nil { return direct }
        for candidate in [tool, direct].compactMap({ $0 }) {
            if answerElsewhere(of: candidate, to: inquiry, adding: variables)?.isSame(as: tool) == true {
                return candidate
            }
        }
        throw .missing(
            "'\(written ?? inquiry.program)' starts \(tool.name) only in the site's folder",
            hint: "examples are built in a temporary folder; set this toolchain's 'command' in docgen.yml to the path "
                + "of the program itself" + (tool.location.map { ", which is \($0)" } ?? ""))
    }

    /// What a command starts for a user who works in the site's root.
    func askInRoot(_ command: [String], _ inquiry: ToolInquiry, adding variables: [String: String] = [:])
        throws(ToolchainError) -> Tool
    {
        let choices = machine.environment.ofUser.filter { name, _ in
            Self.selectingVariables.contains(where: name.hasPrefix)
        }
        // Go is told not to switch toolchains when it compiles, but here it has to.
        let asking = variables.filter { name, _ in !Self.selectingVariables.contains(name) }.merging(choices) { $1 }
        let answers = try inquiry.questions.parallelMap(jobs: machine.options.jobs) { question in
            Result { () throws(ToolchainError) in try ask(command + question, adding: asking).text }
        }.map { answer throws(ToolchainError) in try answer.get() }
        return try Tool(command, answering: inquiry, with: answers.joined(separator: "\n"))
    }

    /// Nil if the command may be a wrapper of the site's own, which does more than choose.
    private func withoutShim(_ tool: Tool) -> Tool? {
        let written = settings.command
        guard let location = tool.location, written.flatMap({ ShellWords.split($0).first })?.contains("/") != true,
            let program = written == nil
                ? location : machine.environment.locate("\(location.parent)/\(Path(tool.words[0]).name)")
        else { return nil }
        var direct = tool
        direct.words[0] = program.string
        // Its folder goes ahead of the shims, so that what it starts by name is of the same installation.
        var folders = machine.environment.searchPath.components(":")
        let shims = folders.firstIndex { Path($0) == Path(tool.words[0]).parent }
        folders.insert(program.parent.string, at: shims ?? 0)
        direct.variables["PATH"] = folders.joined(separator: ":")
        return direct
    }

    /// What the command starts in a folder like an example's; nil if it does not work there.
    private func answerElsewhere(of tool: Tool, to inquiry: ToolInquiry, adding variables: [String: String]) -> Tool? {
        guard let folders = try? ExampleFolders(root: machine.scratch.freshPath()), (try? folders.create()) != nil
        else { return nil }
        let usual =
            inquiry.runsExamples
            ? machine.environment.ofExample(in: folders) : machine.environment.ofTool(temporary: folders.temporary)
        let environment = usual.merging(variables) { $1 }.merging(tool.variables) { $1 }
        let answers = inquiry.questions.compactMap { question in
            try? machine.scratch.run(
                Command(tool.words + question, environment: environment, folder: folders.working),
                within: TimeLimit(seconds: Machine.toolSeconds), outputLimit: 1 << 20)
        }
        return try? Tool(tool.words, answering: inquiry, with: answers.map(\.text).joined(separator: "\n"))
    }
}
