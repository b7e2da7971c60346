import DocgenArguments
import DocgenContent
import DocgenDiagnostics
import DocgenPlatform
import DocgenReports
import DocgenRunning
import DocgenSettings
import DocgenSwiftToolchain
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
        guard let settings = stages.adjust(try Settings(forTesting: paths), &outcome) else { return }
        let baseline: Baseline
        do {
            let folder = Settings.package(of: paths[0]) ?? .workingDirectory
            baseline = try Baseline(in: folder, checkedPaths: invocation.shard == nil ? paths : [])
        } catch {
            throw Problems([error])
        }
        guard var verifier = stages.verifier(for: settings, &outcome) else { return }
        verifier.baseline = baseline
        var lines = verifier.survey?.documentedLines
        var isFirstReading = true
        let verification = stages.verify(with: verifier, &outcome) {
            // `--update` can move the lines of doc comments.
            if !isFirstReading {
                lines =
                    (try? PackageSurvey(of: settings, options: verifier.running, forItsOwnDocs: true))?.documentedLines
                    ?? lines
            }
            isFirstReading = false
            return Site(
                checking: paths, settings: settings, docComments: .init(documentedLines: lines), jobs: invocation.jobs)
        }
        outcome.warnIfNoExample(in: verification.site, at: paths)
    }
}
