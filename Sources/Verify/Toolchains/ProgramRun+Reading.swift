import DocgenChecks
import DocgenDiagnostics
import DocgenLanguages
import DocgenPatterns
import DocgenPlatform
import DocgenProcesses
import DocgenText

extension ProgramRun {
    /// Room for the marks, beyond what an example may print. A reporter in a loop prints many.
    static func captureLimit(of check: Check) -> Int {
        Limits.outputBytes * (check.reportedResults.isEmpty ? 1 : 32) + 1024
    }

    /// Cuts what a program printed at the marks, and reads the files that its harness wrote.
    package init(_ result: ProcessResult, of executable: Executable, in workspace: Workspace) {
        self.init(ending: result.ending)
        seconds = result.seconds
        let hasRenamedTypes = workspace.check.inference?.originalTypeNames.isEmpty == false
        let asOnPage = { (bytes: [UInt8]) in
            hasRenamedTypes ? Array(workspace.check.withOriginalTypeNames(String(bytes: bytes)).utf8) : bytes
        }
        var output = asOnPage(result.output)
        var errors = asOnPage(result.errors)
        var markBytes = 0
        if executable.program.lines.contains(where: { $0.origin == .harness && $0.text.contains(Mark.start.rawValue) })
        {
            let start = Mark.start.bytes
            let offset = output.offset(of: start)
            if offset == nil { progress = .context } else { markBytes += 2 * start.count }
            if offset == nil {
                lastStepBegun =
                    output.split(separator: Mark.lead).compactMap {
                        String(bytes: $0.prefix(32)).number(after: Mark.step.rawValue)
                    }.last
            }
            output.removeFirst(offset.map { $0 + start.count } ?? output.count)
            errors.removeFirst(errors.offset(of: start).map { $0 + start.count } ?? 0)
        }
        if workspace.check.call != nil {
            if let offset = output.offset(of: Mark.calls.bytes) {
                output.removeSubrange(offset...)
                progress = .calls
                markBytes += Mark.calls.bytes.count
            }
            readAnswers(from: workspace.answerFile)
        }
        let comments = workspace.check.resultComments
        if comments != nil {
            markBytes += output.count
            output = takeResultReports(from: output)
            markBytes -= output.count
        }
        if result.output.count + result.errors.count - markBytes > Limits.outputBytes { ending = .printedTooMuch }

        self.output = Data(output.asShownByTerminal)
        let errorText = workspace.withoutFolder(String(bytes: errors.asShownByTerminal))
        self.errors = workspace.check.language.errors.read(
            comments?.removingReporters(from: errorText) ?? errorText, from: executable.program,
            fileName: executable.fileName)
        reportedFailures = Workspace.records(in: workspace.failureFile).map { record in
            ReportedFailure(
                workspace.withoutFolder(record.cut(at: " ")?.after ?? record),
                at: executable.program.origin(ofLine: record.leadingNumber).position)
        }
        executable.complete(&self, result)
        for line in comments?.linesOfReportersAlone ?? [] {
            coverage?.remove(CodePosition(step: workspace.check.context.count, line: line))
        }
        reportedFailures = reportedFailures.uniqued()
    }

    /// Returns the output without what the reporters printed.
    private mutating func takeResultReports(from output: [UInt8]) -> [UInt8] {
        var own: [UInt8] = []
        var position = 0
        while position <= output.count {
            let start = output.offset(of: Mark.claim.bytes, from: position) ?? output.count
            let line = output[start...].prefix { $0 != .newline }
            let text = String(bytes: line.dropFirst(Mark.claim.bytes.count))
            own += output[position..<start]
            let report = ResultReport(
                result: text.leadingNumber ?? -1, report: text.cut(at: " ")?.after ?? "",
                precedingOutput: String(bytes: output[position..<start]))
            // The turns of a loop need no event each.
            if let last = resultReports.indices.last, report.report == "-", resultReports[last].report == "-",
                resultReports[last].result == report.result
            {
                resultReports[last].precedingOutput += report.precedingOutput
            } else {
                resultReports.append(report)
            }
            position = line.endIndex + 1
        }
        return own
    }

    private mutating func readAnswers(from file: Path) {
        let written = (try? Files.read(file, limit: Limits.allAnswersBytes)) ?? []
        let mark = Mark.answer.bytes
        var position = 0
        while let end = written.offset(of: mark, from: position), end - position <= Limits.outputBytes {
            answers.append(Data(written[position..<end]))
            position = end + mark.count
        }
        hasOversizedAnswer = written.count - position > Limits.outputBytes || written.count == Limits.allAnswersBytes
    }
}

extension Workspace {
    /// The records of a file in which each ends with `Mark.lead`.
    package static func records(in file: Path) -> [String] {
        ((try? Files.read(file, limit: Limits.outputBytes)) ?? []).split(separator: Mark.lead).map { String(bytes: $0) }
    }

    /// A text with the names of the program's files alone, since their folder differs from run to run.
    func withoutFolder(_ text: String) -> String {
        text.replacing("file://\(folder)/", with: "").replacing("\(folder)/", with: "")
    }
}
