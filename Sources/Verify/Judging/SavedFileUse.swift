import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenLanguages

/// What the sessions of one page showed of the files that it saves.
struct SavedFileUse {
    private let saves: [(check: Check, evidence: ProjectEvidence?)]
    /// By `shellStep`.
    private var readSteps: Set<Int> = []
    private var lostSteps: Set<Int> = []
    private var hasFailure = false
    /// A line keeps its place from one version to the next, so it has run if it did in any of them.
    private var marks: [Location: LineCoverage.Marks] = [:]

    /// `steps` are the page's sessions and saved files.
    init(in steps: [(check: Check, observation: Observation)], hasPassed: (ExampleID) -> Bool) {
        saves = steps.filter { $0.check.savedPath != nil }.map { ($0.check, $0.observation.evidence?.project) }
        for (check, observation) in steps where check.savedPath == nil {
            guard hasPassed(check.id.example), let evidence = observation.evidence?.project else {
                hasFailure = true
                continue
            }
            readSteps.formUnion(evidence.readSteps)
            lostSteps.formUnion(evidence.lostSteps)
        }
        // Lines are not told apart by the session in which they ran.
        for (check, evidence) in saves where !hasFailure {
            guard let coverage = evidence?.coverage, let version = check.subject.example.savedVersion else { continue }
            readSteps.formUnion([check.shellStep].compactMap(\.self))
            for (index, line) in version.code.lines.enumerated() {
                marks[line.location, default: []].formUnion(coverage[CodePosition(step: 0, line: index)])
            }
        }
    }

    /// Completes the verdicts on the saved files, and returns a warning for each that nothing shows to be needed.
    func conclude(_ verdicts: inout [ExampleID: Verdict]) -> [(example: ExampleID, warning: Diagnostic)] {
        var warnings: [(example: ExampleID, warning: Diagnostic)] = []
        for (check, evidence) in saves {
            let example = check.subject.example
            guard var verdict = verdicts[example.id], let version = example.savedVersion, let step = check.shellStep
            else { continue }
            defer { verdicts[example.id] = verdict }
            verdict.language = version.language
            guard verdict.status == .passed, example.options.skip == nil else { continue }
            if !example.runsByItself { verdict.program = version.code.text }
            if readSteps.contains(step) {
                verdict.claims.append(.readByCommand)
                if [.compiled, .syntax, .unchecked].contains(verdict.level) || verdict.claims.contains(.onlyDeclared) {
                    verdict.level = .used
                }
                if let lines = lines(of: version) { verdict.add(lines) }
                continue
            }
            let isKnownUnread = evidence?.showsReads == true && !hasFailure && !lostSteps.contains(step)
            if verdict.level == .unchecked {
                verdict.skip(
                    because: isKnownUnread
                        ? "no command reads this version of the file" : "no command was seen to read it")
            }
            // A file that is built up in steps is read in its later form.
            let growsLater =
                example.project?.version(after: version).map { $0.isDiff && $0.isHidden == version.isHidden } == true
            guard isKnownUnread, !growsLater, !example.runsByItself, example.options.mode != .syntaxOnly else {
                continue
            }
            let warning = Diagnostic.warning(
                .unreadFile, "no command reads '\(version.path)' after it is saved here", at: example.location,
                hint:
                    "add a command that uses it; or, if readers only need to have it, mark it 'syntax' or skip=\"why\"")
            warnings.append((example.id, warning))
        }
        return warnings
    }

    /// Nil if none of the lines that the code block adds was measured.
    private func lines(of version: Project.Version) -> LinesRun? {
        let lines = zip(1..., version.shownPlaces).compactMap { number, place in
            marks[place].flatMap {
                $0.contains(.hasCode)
                    ? LinesRun.Line(shownNumber: number, fileNumber: place.line ?? 0, didRun: $0.contains(.ran)) : nil
            }
        }
        return lines.isEmpty ? nil : LinesRun(lines: lines)
    }
}
