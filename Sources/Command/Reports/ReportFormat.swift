import DocgenDiagnostics
import DocgenLanguages
import DocgenPlatform
import DocgenText

/// A format of report, such as JSON. Each adds an option of its name to `build`, `check`, `test` and `mutate`.
package struct ReportFormat: Sendable {
    package static let all = [
        ReportFormat(
            name: "report", summary: "Write a JSON report, pass or fail", fileExtension: "json",
            opening: #"{"schema":1,"ok":"#, text: JSONReport.text),
        ReportFormat(
            name: "junit", summary: "Write a JUnit XML report, pass or fail", fileExtension: "xml",
            opening: #"<?xmlversion="1.0"encoding="UTF-8"?><testsuitesname="docgen""#, text: JUnitReport.text),
    ]

    package let name: String
    package let summary: String
    let fileExtension: String
    /// How every report starts, without the white space that a formatter may have changed.
    let opening: String
    let text: @Sendable (Outcome) -> String

    /// Whether a report at this path is a file that can be replaced, and no stream.
    package static func isOrdinaryFile(_ path: Path) -> Bool {
        (Files.status(of: path)?.kind ?? .file) == .file && ![Console.output, .errors].contains { $0.leads(to: path) }
    }

    /// Whether docgen wrote this file as a report, in any format.
    package static func isReport(_ file: Path) -> Bool {
        let start = ((try? Files.read(file, limit: 256)) ?? []).filter { !$0.isWhitespace }
        return all.contains { start.starts(with: $0.opening.utf8) }
    }

    /// Why no report may be written here. Only an earlier report is replaced, or an empty file as `mktemp` makes it.
    package func refusal(toWrite path: Path) -> Diagnostic? {
        guard let status = Files.status(of: path) else {
            let isMisnamed = isNamedLikeSource(path) && !Self.all.contains { $0.fileExtension == path.fileExtension }
            return isMisnamed ? refusal(of: path, "would make a file that is named like a page, code or settings") : nil
        }
        if status.kind == .folder { return refusal(of: path, "names a folder") }
        guard Self.isOrdinaryFile(path), !Self.isReport(path) else { return nil }
        if status.size == 0, ![path, path.resolved ?? path].contains(where: isNamedLikeSource) { return nil }
        return refusal(of: path, "would replace this file, which is not a report of docgen's")
    }

    /// The error for a path that the option may not name. `reason` follows the option's name.
    package func refusal(of path: Path, _ reason: String) -> Diagnostic {
        .error(
            .outputBlocked, "--\(name) \(reason)", at: Location(path),
            hint: "name a new file, as in '--\(name) report.\(fileExtension)'", fault: .setup)
    }

    /// Replaces a file whole. A pipe, a device or one of docgen's own streams is written as it is.
    package func write(_ outcome: Outcome, to path: Path) throws(Diagnostic) {
        if let refusal = refusal(toWrite: path) { throw refusal }
        do { try write(Array(text(outcome).utf8), to: path) } catch { throw Diagnostic(error) }
    }

    private func isNamedLikeSource(_ file: Path) -> Bool {
        let suffix = file.fileExtension
        return suffix != fileExtension
            && (["md", "markdown", "mdx", "html", "css", "yml"].contains(suffix)
                || Language.builtIn(named: suffix) != nil)
    }

    private func write(_ bytes: [UInt8], to path: Path) throws(FileError) {
        if let console = [Console.output, .errors].first(where: { $0.leads(to: path) }) {
            if let code = Files.send(bytes, to: console.descriptor) {
                throw FileError("cannot write", path, code: code)
            }
        } else if !Self.isOrdinaryFile(path) {
            try Files.write(bytes, to: path)
        } else {
            try Files.makeFolder(path.parent)
            try Files.replace(path.resolved ?? path, with: bytes)
        }
    }
}
