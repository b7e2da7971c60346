import DocgenContent
import DocgenDiagnostics
import DocgenDiagrams
import DocgenText

extension Listing {
    /// A `mermaid` code block that its author skips is meant to be shown as source.
    var isDiagram: Bool { language == "mermaid" && role == .plain && options.skip == nil }

    /// The shown lines, without the comments of a diagram that is drawn. `%%{` starts Mermaid's settings.
    var publishedLines: [String] {
        guard isDiagram, (try? SequenceDiagram(parsing: code.shownLines)) != nil else { return code.shownLines }
        return code.shownLines.filter { !$0.trimmed.hasPrefix("%%") || $0.trimmed.hasPrefix("%%{") }
    }

    /// Why a diagram is shown as source.
    var diagramWarning: Diagnostic? {
        guard isDiagram, !options.isHidden else { return nil }
        do {
            _ = try SequenceDiagram(parsing: code.shownLines)
            return nil
        } catch {
            let line = code.lines.filter { $0.visibility == .shown }.dropFirst(max(error.line - 1, 0)).first
            return .warning(
                .invalidDiagram, "the diagram is shown as source: \(error.reason)",
                at: line?.location ?? location,
                hint: "to show the source on purpose, add skip=\"why\" to the code block")
        }
    }

    /// The lines that a reader sees, each with its end.
    var shownText: [UInt8] {
        var text = ByteBuffer(capacity: code.shownLines.count * 48)
        for line in code.shownLines {
            text.append(line)
            text.append(UInt8.newline)
        }
        return text.bytes
    }
}
