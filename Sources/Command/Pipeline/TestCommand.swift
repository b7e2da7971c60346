import DocgenArguments
import DocgenContent
import DocgenDiagnostics
import DocgenPlatform
import DocgenReports
import DocgenSettings
import DocgenSwiftToolchain
import DocgenVerification

/// `docgen test`: checks the Swift in Markdown files and doc comments as it is written.
struct TestCommand {
    let invocation: Invocation

    func run(_ outcome: inout Outcome) {
        outcome.isOfTest = true
        guard let paths = outcome.attempt({ _ in try pathsToTest() }) else { return }
        for group in Settings.groupedByHome(paths) { outcome.attempt { try test(group, &$0) } }
    }

    private func pathsToTest() throws(Diagnostic) -> [Path] {
        guard invocation.paths.isEmpty else { return Set(invocation.paths).sorted() }
        if let package = Settings.package(of: .workingDirectory) { return [package] }
        throw .error(
            .missingFile, "there is no Package.swift in this folder or above it", at: nil,
            hint: "name the files or folders to check, as in 'docgen test README.md'", fault: .setup)
    }

    private func test(_ paths: [Path], _ outcome: inout Outcome) throws {
        let stages = Stages(invocation: invocation)
        let settings = try stages.adjust(Settings(forTesting: paths))
        let verifier = try stages.verifier(for: settings, checking: paths)
        var sources = verifier.survey?.sources
        var isFirstReading = true
        let verification = stages.verify(with: verifier, &outcome) {
            // `--update` can move the lines of doc comments.
            if !isFirstReading {
                sources =
                    (try? PackageSurvey(of: settings, options: verifier.running, forItsOwnDocs: true))?.sources
                    ?? sources
            }
            isFirstReading = false
            return Site(
                checking: paths, settings: settings, docComments: .init(sources: sources), jobs: invocation.threads)
        }
        outcome.warnIfNoExample(in: verification.site, at: paths)
    }
}
