import DocgenDiagnostics
import DocgenMarkdown
import DocgenSettings
import DocgenText

/// A page in a dialect, as GitHub's Markdown in which each line knows where it was written.
///
/// Notes, tabs and columns become block quotes, which Markdown nests and ends without any help.
package struct Translation {
    package let text: SourceFile
    package private(set) var extensions = Extensions()
    package private(set) var marks: [Int: LineMarks] = [:]
    package let problems: [Diagnostic]

    /// Nil if the page is in no dialect.
    package init?(of source: SourceFile, firstLine: Int, settings: Settings, files: inout IncludedFiles)
        throws(Diagnostic)
    {
        guard let syntax = settings.dialect(of: source.path)?.syntax(for: source, settings: settings) else {
            return nil
        }
        var expander = IncludeExpander(page: source.path, syntax: syntax, files: files)
        var expanded = try expander.expand(SourceLine.all(in: source, from: firstLine))
        if let last = expanded.last?.with(text: "") {
            for include in syntax.appendix {
                expanded += try [last] + expander.lines(of: include, askedForBy: last, asCode: false)
            }
        }
        var translator = BlockTranslator(syntax: syntax, expander: expander)
        let lines = try translator.translate(syntax.unwrap(expanded))
        files = translator.expander.files
        problems = translator.expander.problems + translator.problems
        extensions.imageWidths = translator.imageWidths

        var bytes = ByteBuffer(capacity: source.bytes.count)
        for (number, line) in zip(1..., lines) {
            bytes.append(line.text)
            bytes.append(UInt8.newline)
            extensions.containers[number] = line.container
            if !line.marks.isEmpty { marks[number] = line.marks }
        }
        text = SourceFile(path: source.path, bytes: bytes.bytes, origins: lines.map(\.origin))
    }
}
