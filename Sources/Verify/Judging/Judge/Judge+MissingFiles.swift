import DocgenChecks
import DocgenLanguages
import DocgenLexing
import DocgenSwiftCode
import DocgenText

extension Judge {
    private static let signsOfFiles = ["file", "folder", "directory", "nsurlerror", "nscocoaerror", "nsposixerror"]

    /// The path or the URL in the example's code that an uncaught error is about. It may stand in for one of the reader's.
    func missingFile(in run: ProgramRun) -> StandIn? {
        guard run.progress == .subject, run.reportedFailures.isEmpty,
            let error = run.messages.joined(separator: "\n").cut(at: "Error raised at top level: ")?.after
        else { return nil }
        let source = SwiftSource(check.subject.code.joined(separator: "\n"))
        let tokens = source.tokens
        for index in tokens.indices {
            guard let text = tokens.plainString(at: index, in: source.bytes), text.utf8.count > 2, !text.contains("\n"),
                error.contains(text)
            else { continue }
            let label = tokens.text(at: index - 1) == ":" ? tokens.text(at: index - 2).lowercased() : ""
            let isPlace =
                ["path", "file"].contains(where: label.contains)
                || ["/", "~/", "./", "http://", "https://"].contains(where: text.hasPrefix)
            guard isPlace, Self.signsOfFiles.contains(where: error.replacing(text, with: "").lowercased().contains)
            else { continue }
            let line = source.line(ofToken: index)
            var standIn = StandIn(name: "\"\(text)\"")
            standIn.uses = [
                .init(
                    at: CodePosition(step: check.context.count, line: line),
                    column: tokens[index].offset - source.start(ofLine: line) + 1)
            ]
            return standIn
        }
        return nil
    }
}
