import DocgenPlatform

/// A format of report, such as JSON. Each adds an option of its name to `build`, `check`, `test` and `mutate`.
package struct ReportFormat: Sendable {
    package static let all = [
        ReportFormat(name: "report", summary: "Write a JSON report, pass or fail", text: JSONReport.text),
        ReportFormat(name: "junit", summary: "Write a JUnit XML report, pass or fail", text: JUnitReport.text),
    ]

    package let name: String
    let text: @Sendable (Outcome) -> String
    package let summary: String

    private init(name: String, summary: String, text: @escaping @Sendable (Outcome) -> String) {
        self.name = name
        self.summary = summary
        self.text = text
    }

    /// Whether a report at this path is a file that can be replaced, and no stream.
    package static func isOrdinaryFile(_ path: Path) -> Bool {
        (Files.status(of: path)?.kind ?? .file) == .file && ![Console.output, .errors].contains { $0.leads(to: path) }
    }

    /// Replaces a file whole. A pipe, a device or one of docgen's own streams is written as it is.
    package func write(_ outcome: Outcome, to path: Path) throws(FileError) {
        let bytes = Array(text(outcome).utf8)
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
