import DocgenChecks
import DocgenDiagnostics
import DocgenLanguages
import DocgenPlatform
import DocgenProcesses
import DocgenServices
import DocgenText

// The steps of a recipe: saving a file, and starting a command that keeps running.

extension Interpreter {
    /// A program that cannot start usually says so within this time.
    private static let settlingSeconds = 0.5

    package func save(_ check: Check, at path: String, into evidence: inout Evidence) {
        var result = CommandResult(ending: .exited(0), output: [], endedSession: !isRunning)
        do { evidence.project = try files.save(check, at: path) } catch {
            let reason =
                switch error.code {
                case EXDEV: "a symbolic link leads out of the sessions' folder"
                case ESTALE: "a command has changed or moved the file that this diff is for, so show the whole file"
                default: error.reason
                }
            result.reportedFailures = ["'\(path)' cannot be saved: \(reason)"]
        }
        evidence.commands = [result]
    }

    /// What happened beside the commands of the session that has just run.
    package func takeProjectEvidence(beside services: LeasedServices) -> ProjectEvidence {
        var evidence = ProjectEvidence()
        files.noteReads(in: &evidence)
        for background in backgrounds {
            background.drain()
            evidence.backgroundOutput +=
                String(bytes: shown(background.takeOutput().suffix(4096), beside: services)).lines
        }
        evidence.hasStoppedBackground = backgrounds.contains { $0.status != nil }
        return evidence
    }

    /// Starts the commands of a listing, and waits until the last is ready. One that has the same commands or a port of an
    /// earlier one restarts it.
    package func start(
        _ commands: [String], of check: Check, beside services: LeasedServices, isReady: ([UInt8]) -> Bool
    ) throws(Diagnostic) -> [CommandResult] {
        guard isRunning else { return [] }
        let background = try BackgroundCommand(commands, of: check, in: folder)
        stopBackgrounds { $0.commands.last == commands.last || !Set($0.ports).isDisjoint(with: background.ports) }
        var timeLimit = services.timeLimit(of: check)
        for port in background.ports where try isListening(on: port, within: &timeLimit) {
            var result = CommandResult(ending: .exited(1), output: [], endedSession: !isRunning)
            result.reportedFailures = ["an earlier command still listens on port \(port)"]
            return [result]
        }
        let first = try run(
            background.source(addressing: services.withRealAddresses), within: &timeLimit, room: Limits.outputBytes
        ).1
        background.pipe = takeLingeringPipe()
        background.drain(adding: first)
        backgrounds.append(background)

        var ending: ProcessEnding?
        var silentPorts = background.ports
        var judged = (count: -1, since: ContinuousClock.now, isMatch: false)
        while ending == nil {
            // The status is written last, so all that it printed before is there.
            ending = background.status.map(ProcessEnding.exited)
            background.drain()
            if background.output.count > Limits.outputBytes { ending = .printedTooMuch }
            let parts = background.output.split(separator: Mark.lead, omittingEmptySubsequences: false)
            if judged.count != background.output.count { judged = (background.output.count, .now, judged.isMatch) }
            // A line may be only half written.
            let isSettled = parts.last?.last.map { $0 == .newline } != false || .now - judged.since > .milliseconds(200)
            if !judged.isMatch, parts.count >= commands.count, isSettled {
                judged.isMatch = isReady(shown(Array(parts[commands.count - 1]), beside: services))
            }
            while judged.isMatch, let port = silentPorts.first, try isListening(on: port, within: &timeLimit) {
                silentPorts.removeFirst()
            }
            if ending == nil, judged.isMatch, silentPorts.isEmpty { break }
            if ending == nil, !isRunning || isPast(&timeLimit) { ending = .timedOut }
            for other in backgrounds { other.drain() }
            usleep(10_000)
        }
        let parts = background.takeOutput().split(
            separator: Mark.lead, maxSplits: commands.count - 1, omittingEmptySubsequences: false)
        if ending != nil { backgrounds.removeLast().stop() }
        return parts.enumerated().map { index, part in
            let isLast = index == parts.count - 1
            var result = CommandResult(
                ending: isLast ? ending ?? .exited(0) : .exited(0), output: shown(Array(part), beside: services),
                endedSession: !isRunning)
            result.keepsRunning = isLast && ending == nil
            return result
        }
    }

    /// Each that has already ended has failed.
    func stopBackgrounds(where isChosen: (BackgroundCommand) -> Bool) {
        for background in backgrounds where isChosen(background) {
            while isRunning, background.status == nil, .now - background.start < .seconds(Self.settlingSeconds) {
                background.drain()
                usleep(10_000)
            }
            let status = background.status
            background.stop()
            let printed = String(bytes: toolchain.tidying(background.log).asShownByTerminal)
            // A server outlives an error in one of its handlers, but no page means to show an undefined name.
            let typo = printed.lines.first { line in
                [Language.python, .javascript].contains { $0.errors.undefinedName(in: line) != nil }
            }
            let failure =
                status.map { "this command should keep running, but it \(ProcessEnding.exited($0).phrase)" }
                ?? typo.map { "this command kept running, but it reported " + $0.trimmed }
            guard let message = failure.map({ $0 + "\n" + printed }) else { continue }
            lateFindings.append(
                LateFinding(.failure(message, command: background.commands.count - 1), of: background.check))
        }
        backgrounds.removeAll(where: isChosen)
    }

    /// The shell asks, since the sandbox may have a network of its own.
    private func isListening(on port: UInt16, within timeLimit: inout TimeLimit) throws(Diagnostic) -> Bool {
        guard isRunning else { return false }
        return String(bytes: try run("__docgen_probe \(port)", within: &timeLimit, room: Limits.outputBytes).1).trimmed
            == "listening"
    }
}
