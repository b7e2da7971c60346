import DocgenArguments
import DocgenDiagnostics
import DocgenPlatform
import DocgenProcesses
import DocgenReports
import DocgenSandbox

/// Carries out a command line.
package enum Pipeline {
    /// Takes the words after the program's name, and returns the exit code.
    package static func run(_ words: [String]) -> Int32 {
        let start = ContinuousClock.now
        ProcessState.normalize()
        if words.first == SandboxLauncher.flag { return SandboxLauncher.run(Array(words.dropFirst())) }
        // Without it, relative paths would start at the root of the file system.
        guard !Path.workingDirectory.string.isEmpty else {
            Console.errors.say("docgen: error: the working directory no longer exists")
            return 2
        }
        let invocation = Invocation(parsing: words)
        var outcome = Outcome(isStrict: invocation.isStrict)
        outcome.commandToAcceptNames = invocation.commandToAcceptNames
        outcome.add(invocation.diagnostics)
        let refusals = invocation.reportRefusals
        outcome.add(ReportFormat.all.compactMap { refusals[$0.name] })
        if words.isEmpty, case .show(let usage) = invocation.action { Console.errors.write(usage) }
        guard outcome.isOK else { return report(outcome, for: invocation, since: nil, without: Set(refusals.keys)) }
        if [.build, .check, .test, .mutate].contains(invocation.action) { prepareForInterruption(of: invocation) }
        switch invocation.action {
        case .show(let text):
            Console.output.write(text)
            return 0
        case .initialize:
            outcome.attempt { _ in try InitCommand(folder: invocation.folder, template: invocation.template).run() }
            return report(outcome, for: invocation, since: nil)
        case .build: ProgressLine.standard.logging { BuildCommand(invocation: invocation).run(&outcome) }
        case .check: ProgressLine.standard.logging { CheckCommand(invocation: invocation).run(&outcome) }
        case .test: ProgressLine.standard.logging { TestCommand(invocation: invocation).run(&outcome) }
        case .mutate: ProgressLine.standard.logging { MutateCommand(invocation: invocation).run(&outcome) }
        case .serve:
            Interrupts.install()
            outcome.attempt { _ in try ServeCommand.run(invocation) }
        }
        return report(outcome, for: invocation, since: outcome.sources.isEmpty && !outcome.isOK ? nil : start)
    }

    /// Writes the reports and the diagnostics, and a summary if there was work to time.
    private static func report(
        _ outcome: Outcome, for invocation: Invocation, since start: ContinuousClock.Instant?,
        without refused: Set<String> = []
    ) -> Int32 {
        var outcome = outcome
        for format in ReportFormat.all where !refused.contains(format.name) {
            guard let path = invocation.reports[format.name] else { continue }
            do { try write(outcome, as: format, to: path) } catch { outcome.add([error]) }
        }
        Console.errors.writeDiagnostics(of: outcome)
        GitHubSummary.append(outcome)
        if let start {
            if !outcome.diagnostics.isEmpty || !outcome.notes.isEmpty { Console.errors.write("\n") }
            // A report on standard output has it to itself.
            let console = invocation.reports.values.contains(where: Console.output.leads) ? Console.errors : .output
            console.write(MutantReport.text(outcome, palette: console.palette))
            console.write(Summary.text(outcome, time: .now - start, palette: console.palette))
        }
        return outcome.exitCode
    }

    /// Ctrl-C waits for a file's draft to take its place. It does not wait for a pipe, which may never be read.
    private static func write(_ outcome: Outcome, as format: ReportFormat, to path: Path) throws(Diagnostic) {
        guard ReportFormat.isOrdinaryFile(path) else { return try format.write(outcome, to: path) }
        try Interrupts.deferred { () throws(Diagnostic) in try format.write(outcome, to: path) }
    }

    /// Handles signals, and replaces an earlier run's reports so that none is taken for this one's if it is cut short.
    private static func prepareForInterruption(of invocation: Invocation) {
        Interrupts.install()
        var outcome = Outcome()
        outcome.add([.error(.interrupted, "docgen was stopped before it had finished", at: nil, fault: .setup)])
        for format in ReportFormat.all {
            guard let path = invocation.reports[format.name], ReportFormat.isOrdinaryFile(path) else { continue }
            // If it cannot be written, that is said at the end.
            try? write(outcome, as: format, to: path)
        }
    }
}
