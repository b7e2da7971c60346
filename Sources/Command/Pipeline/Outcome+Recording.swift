import DocgenContent
import DocgenDiagnostics
import DocgenJudging
import DocgenPlanning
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
        add(verification.site.diagnostics.filter(verification.selection.concerns) + verification.diagnostics)
        countBlocksThatAreOff(in: verification)
    }

    /// It warns if those are all that there is, and nobody has chosen the languages.
    private mutating func countBlocksThatAreOff(in verification: Verification) {
        let settings = verification.site.settings
        let pages = verification.site.pages.filter { verification.selection.containsWhole($0.source.path) }
        var counts: [String: Int] = [:]
        var first: Location?
        var hasExample = false
        for listing in pages.lazy.flatMap(\.listings) {
            if listing.role == .example { hasExample = true }
            guard listing.role == .plain, listing.options.skip == nil,
                let language = settings.examples.languageThatIsOff(spelled: listing.language)
            else { continue }
            counts[language, default: 0] += 1
            first = first ?? listing.location
        }
        blocksThatAreOff.merge(counts, uniquingKeysWith: +)
        guard !counts.isEmpty, !hasExample, !settings.examples.hasChosenLanguages else { return }
        let names = counts.sorted { ($1.value, $0.key) < ($0.value, $1.key) }.map(\.key)
        let hint =
            "list the ones to check under 'examples.languages' in docgen.yml, or pass --lang \(names[0]); 'languages: []' checks none"
        add([
            .warning(
                .noExamples,
                "nothing was checked, because the languages of these pages are off: \(names.joined(separator: ", "))",
                at: first, hint: hint)
        ])
    }

    mutating func warnIfNoExample(in site: Site, at paths: [Path]) {
        let hasExample = site.pages.contains { page in
            site.selection?.contains(page.source.path) == true && page.listings.contains { $0.role == .example }
        }
        guard !hasExample, !diagnostics.contains(where: { $0.id == .noExamples }),
            site.diagnostics.allSatisfy({ $0.severity != .error }), let first = paths.first
        else {
            return
        }
        let message = "no example is found here" + (paths.count > 1 ? ", or in the other paths" : "")
        add([.warning(.noExamples, message, at: Location(first), hint: Self.languageHint(site.settings))])
    }

    /// Only a note, since checking the links of a site that has no examples is no mistake.
    mutating func noteNoExample(in root: Path, settings: Settings) {
        guard !diagnostics.contains(where: { $0.id == .noExamples }) else { return }
        let hint = Self.languageHint(settings)
        add([.note(.noExamples, "no example is found in this site", at: Location(root), hint: hint)])
    }

    private static func languageHint(_ settings: Settings) -> String {
        let languages = settings.examples.languages.sorted().joined(separator: ", ")
        return "languages that are on: \(languages.isEmpty ? "none" : languages); --lang turns on more"
    }
}
