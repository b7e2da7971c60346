import DocgenContent
import DocgenDiagnostics
import DocgenPlatform
import DocgenReports
import DocgenStarter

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
            let (written, kept) = try Starter.write(to: folder)
            for file in written { Console.output.say("Wrote \(file.relative(to: outcome.base))") }
            for file in kept { Console.output.say("Kept \(file.relative(to: outcome.base)) as it was") }
            let place = folder == outcome.base ? "" : " in \(folder.relative(to: outcome.base))"
            Console.output.say("Next, run 'docgen serve'\(place) to see the site, or 'docgen build' to publish it.")
        } catch {
            outcome.add([Diagnostic(error)])
        }
    }
}
