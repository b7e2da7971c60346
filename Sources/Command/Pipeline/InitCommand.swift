import DocgenDiagnostics
import DocgenPlatform
import DocgenProcesses
import DocgenReports
import DocgenSettings

/// `docgen init`.
enum InitCommand {
    static func run(in folder: Path, _ outcome: inout Outcome) {
        if let file = Settings.file(in: folder) {
            let hint = "give init another folder, or run 'docgen build' on this one"
            return outcome.add([
                .error(.siteExists, "a site exists here already", at: Location(file), hint: hint, fault: .setup)
            ])
        }
        do {
            if let site = try ExistingSite.find(in: folder) { return adopt(site, in: folder, &outcome) }
        } catch {
            return outcome.add([error])
        }
        do {
            let output = Settings.unusedOutputName(in: folder)
            let isUsual = output == Settings.usualOutputName
            let searchPath = ProcessInfo.processInfo.environment["PATH"] ?? ""
            let starter: Starter = Command.locate("swiftc", from: folder, searchPath: searchPath) == nil ? .sh : .swift
            let (written, kept) = try starter.write(to: folder, output: isUsual ? nil : output)
            for file in written { Console.output.say("Wrote \(file.relative(to: outcome.base))") }
            for file in kept { Console.output.say("Kept \(file.relative(to: outcome.base)) as it was") }
            if !isUsual { Console.output.say("\(Settings.usualOutputName)/ is taken, so the site goes to \(output)/") }
            let place = folder == outcome.base ? "" : " in \(folder.relative(to: outcome.base))"
            Console.output.say("Next, run 'docgen serve'\(place) to see the site, or 'docgen build' to publish it.")
        } catch {
            outcome.add([Diagnostic(error)])
        }
    }

    private static func adopt(_ site: ExistingSite, in folder: Path, _ outcome: inout Outcome) {
        let file = folder / Settings.fileNames[0]
        do { try Files.replace(file, with: Array(site.settingsText.utf8)) } catch {
            return outcome.add([Diagnostic(error)])
        }
        Console.output.say("Found \(site.evidence.relative(to: outcome.base)), so the dialect is \(site.dialect)")
        Console.output.say("Wrote \(file.relative(to: outcome.base))")
        if site.dialect == .vitepress {
            Console.output.say("A sidebar that is written in JavaScript is not read. To keep its order, add 'nav'.")
        }
        Console.output.say("Only Swift examples are checked until you list more under 'examples.languages'.")
        let place = folder == outcome.base ? "" : " in \(folder.relative(to: outcome.base))"
        Console.output.say("Next, run 'docgen check'\(place) to test the site, or 'docgen serve' to see it.")
    }
}
