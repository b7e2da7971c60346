import DocgenArguments
import DocgenContent
import DocgenDiagnostics
import DocgenPlatform
import DocgenReports
import DocgenRunning
import DocgenSettings
import DocgenVerification

/// `docgen test`: checks the Swift in Markdown files and doc comments as it is written.
struct TestCommand {
    let invocation: Invocation

    func run(_ outcome: inout Outcome) {
        outcome.countsCauses = true
        var paths = Set(invocation.paths).sorted()
        if paths.isEmpty {
            guard let package = Settings.package(of: .workingDirectory) else {
                let hint = "name the files or folders to check, as in 'docgen test README.md'"
                return outcome.add([
                    .error(
                        .missingFile, "there is no Package.swift in this folder or above it", at: nil, hint: hint,
                        fault: .setup)
                ])
            }
            paths = [package]
        }
        for group in Settings.groupedByHome(paths) {
            do { try test(group, &outcome) } catch { outcome.add(error.all) }
        }
    }

    private func test(_ paths: [Path], _ outcome: inout Outcome) throws(Problems) {
        let stages = Stages(invocation: invocation)
        guard var settings = stages.adjust(try Settings(forTesting: paths), &outcome) else { return }
        let isShard = invocation.shard != nil
        do throws(Diagnostic) {
            var baseline = try Baseline(in: Settings.package(of: paths[0]) ?? .workingDirectory)
            var survey = try survey(of: settings)
            if let survey { settings.examples.adopt(modules: survey.modules, languageMode: survey.languageMode) }
            var isFirstReading = true
            // `--accept` has to see which examples still fail.
            var verification = stages.verification(knowing: invocation.accepts ? nil : baseline) {
                // `--update` can move the lines of doc comments.
                if !isFirstReading { survey = (try? self.survey(of: settings)) ?? survey }
                isFirstReading = false
                return Site(
                    testing: paths, settings: settings, documentedLines: survey?.documentedLines, jobs: invocation.jobs)
            }
            if invocation.accepts, let file = try baseline.accept(verification, paths: paths, isShard: isShard) {
                verification.updatedFiles.append(file)
            }
            baseline.apply(to: &verification, paths: paths, isShard: isShard)
            outcome.add(verification)
            outcome.warnIfNoExample(in: verification.site, at: paths)
        } catch {
            throw Problems([error])
        }
    }

    private func survey(of settings: Settings) throws(Diagnostic) -> PackageSurvey? {
        do {
            return try PackageSurvey(
                of: settings, jobs: invocation.jobs, usesCache: invocation.usesCache, readingDocComments: true)
        } catch var error {
            // Nothing can be said of the documentation of a package that does not build.
            error.fault = .setup
            throw error
        }
    }
}
