import DocgenDiagnostics
import DocgenMarkdown
import DocgenText

/// A page in a dialect, as GitHub's Markdown in which each line knows where it was written.
///
/// Notes, tabs and columns become block quotes, which Markdown nests and ends without any help.
struct Translation {
    let text: SourceFile
    private(set) var extensions = Extensions()
    private(set) var marks: [Int: LineMarks] = [:]
    let problems: [Diagnostic]

    init(of source: SourceFile, firstLine: Int, in syntax: any Syntax, files: inout IncludedFiles) throws(Diagnostic) {
        var expander = IncludeExpander(page: source.path, syntax: syntax, files: files)
        var expanded = try expander.expand(SourceLine.all(in: source, from: firstLine))
        if let last = expanded.last?.with(text: "") {
            for include in syntax.appendix {
                expanded += try [last] + expander.lines(of: include, askedForBy: last, asCode: false)
            }
        }
        var translator = BlockTranslator(syntax: syntax, expander: expander)
        let lines = try translator.translate(expanded)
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
