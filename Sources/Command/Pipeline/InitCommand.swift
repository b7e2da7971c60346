import DocgenArguments
import DocgenDiagnostics
import DocgenPlatform
import DocgenProcesses
import DocgenReports
import DocgenSettings

/// `docgen init`.
struct InitCommand {
    let folder: Path
    /// Nil takes over another generator's site if there is one, and otherwise starts a guide.
    let template: Invocation.Template?

    /// Where to run the next command, as the end of a phrase.
    private var place: String { folder == .workingDirectory ? "" : " in \(name(of: folder))" }

    func run() throws {
        if let file = Settings.file(in: folder) {
            throw Diagnostic.error(
                .siteExists, "a site exists here already", at: Location(file),
                hint: "give init another folder, or run 'docgen build' on this one", fault: .setup)
        }
        if let site = try ExistingSite.find(in: folder) {
            guard template != nil else { return try adopt(site) }
            throw Diagnostic.error(
                .siteExists, "another generator's site exists here already", at: Location(site.evidence),
                hint: "give init another folder, or leave out --template to take this site over", fault: .setup)
        }
        let output = Settings.unusedOutputName(in: folder)
        let isUsual = output == Settings.usualOutputName
        let searchPath = ProcessInfo.processInfo.environment["PATH"] ?? ""
        let starter: Starter =
            switch template {
            case .api: .api
            case .recipe: .recipe
            case .guide, nil: Command.locate("swiftc", from: folder, searchPath: searchPath) == nil ? .sh : .swift
            }
        let (written, kept) = try starter.write(to: folder, output: isUsual ? nil : output)
        for file in written { Console.output.say("Wrote \(name(of: file))") }
        for file in kept { Console.output.say("Kept \(name(of: file)) as it was") }
        if !isUsual { Console.output.say("\(Settings.usualOutputName)/ is taken, so the site goes to \(output)/") }
        Console.output.say("Next, run 'docgen serve'\(place) to see the site, or 'docgen build' to publish it.")
    }

    private func adopt(_ site: ExistingSite) throws(FileError) {
        let file = folder / Settings.fileNames[0]
        try Files.replace(file, with: Array(site.settingsText.utf8))
        Console.output.say("Found \(name(of: site.evidence)), so the dialect is \(site.dialect)")
        Console.output.say("Wrote \(name(of: file))")
        if site.dialect == .vitepress {
            Console.output.say("A sidebar that is written in JavaScript is not read. To keep its order, add 'nav'.")
        }
        Console.output.say("Only Swift examples are checked until you list more under 'examples.languages'.")
        Console.output.say("Next, run 'docgen check'\(place) to test the site, or 'docgen serve' to see it.")
    }

    private func name(of file: Path) -> String { file.relative(to: .workingDirectory) }
}
