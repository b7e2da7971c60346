import DocgenContent
import DocgenDiagnostics
import DocgenJudging
import DocgenPlatform
import DocgenReports
import DocgenSettings
import DocgenVerification

extension Outcome {
    /// Carries out some work. If an error stops it, that is recorded, and the result is nil.
    @discardableResult
    mutating func attempt<Result>(_ work: (inout Outcome) throws -> Result) -> Result? {
        do {
            return try work(&self)
        } catch {
            switch error {
            case let problems as Problems: add(problems.all)
            case let diagnostic as Diagnostic: add([diagnostic])
            case let failure as FileError: add([Diagnostic(failure)])
            default: add([.error(.systemError, "\(error)", at: nil, fault: .setup)])
            }
            return nil
        }
    }

    mutating func add(_ verification: Verification) {
        sources += verification.site.pages.map(\.source)
        verdicts += verification.verdicts
        sandboxName = verification.sandboxName ?? sandboxName
        if let more = verification.mutants { mutants = (mutants ?? []) + more }
        updatedFiles += verification.updatedFiles
        add(verification.site.diagnostics + verification.diagnostics)
    }

    mutating func warnIfNoExample(in site: Site, at paths: [Path]) {
        let hasExample = site.pages.contains { page in
            site.selection?.contains(page.source.path) == true && page.listings.contains { $0.role == .example }
        }
        guard !hasExample, site.diagnostics.allSatisfy({ $0.severity != .error }), let first = paths.first else {
            return
        }
        let message = "no example is found here" + (paths.count > 1 ? ", or in the other paths" : "")
        add([.warning(.noExamples, message, at: Location(first), hint: Self.languageHint(site.settings))])
    }

    /// Only a note, since checking the links of a site that has no examples is no mistake.
    mutating func noteNoExample(in root: Path, settings: Settings) {
        let hint = Self.languageHint(settings)
        add([.note(.noExamples, "no example is found in this site", at: Location(root), hint: hint)])
    }

    private static func languageHint(_ settings: Settings) -> String {
        let languages = settings.examples.languages.sorted().joined(separator: ", ")
        return "languages that are on: \(languages.isEmpty ? "none" : languages); --lang turns on more"
    }
}
