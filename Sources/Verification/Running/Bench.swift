import DocgenDiagnostics
import DocgenPlatform
import DocgenProcesses

/// A piece of work for one thread, which may lead to more.
struct Job: Sendable {
    /// Long jobs start first, so that short ones fill the gaps.
    var isLong = false
    let run: @Sendable () -> [Job]

    static func finish(_ jobs: [Job], threads: Int) {
        var wave = jobs
        while !wave.isEmpty {
            let ordered = wave.filter(\.isLong) + wave.filter { !$0.isLong }
            wave = ordered.parallelMap(jobs: threads) { $0.run() }.flatMap { $0 }
        }
    }
}

/// Where examples are run and judged.
struct Bench: Sendable {
    let services: Services
    /// Nil if each example must be compiled alone.
    let batching: Batching?
    /// Takes each trial's outcome, once.
    let record: @Sendable (Trial, TrialOutcome) -> Void

    func job(alone trial: Trial, with language: some Language) -> Job {
        job(finishing: trial, with: language) { () throws(Diagnostic) in try language.build(trial) }
    }

    /// Runs and judges a trial once it is built.
    func job(
        finishing trial: Trial, with language: some Language, build: @escaping @Sendable () throws(Diagnostic) -> Build
    ) -> Job {
        Job {
            do throws(Diagnostic) {
                let build = try build()
                var outcome = try outcome(of: trial, with: language, build: build)
                if case .succeeded = build { outcome.omission = try language.omission(from: trial) }
                record(trial, outcome)
            } catch {
                record(trial, TrialOutcome(failures: [error]))
            }
            Files.removeTree(trial.folder)
            return []
        }
    }

    private func outcome(of trial: Trial, with language: some Language, build: Build) throws(Diagnostic) -> TrialOutcome
    {
        let judge = Judge(trial: trial, language: language)
        guard case .succeeded = build, trial.example.isRun else { return judge.outcome(of: build) }
        try trial.host.write([:], in: trial.workingFolder)
        var command = language.launch(trial)
        command.environment.merge(try services.addresses(of: trial.example.services)) { $1 }
        // The slack is for docgen's own marks. The judge holds the example to the exact limit.
        let run = try trial.host.run(command, seconds: trial.example.timeout, outputLimit: Limits.outputBytes + 1024)
        try services.requireRunning(trial.example.services)
        return judge.outcome(of: run)
    }
}
