import DocgenDiagnostics
import DocgenText

// Code blocks and HTML blocks, which are read beside the source's own lines.

extension DocumentBuilder {
    mutating func addCodeBlock(_ node: CMarkNode) {
        let number = node.startLine + input.lineOffset
        guard let start = node.fenceMarker else {
            document.indentedCodeLines.append(number)
            return emit(.indentedCode(store(node.literal)))
        }
        let opening = Array(source.line(number))
        let offset = opening.offset(of: start) ?? 0
        // cmark stops counting a marker's length at 255.
        let marker = FenceMarker(startOf: opening[offset...]) ?? .usual
        let body = input.string(node.literal, as: .asWritten).lines

        let after = number + body.count + 1
        let rest = source.line(after).drop { $0.isBlank || $0.is(">") }
        let isClosed = node.endLine + input.lineOffset == after && marker.isClosed(by: String(bytes: rest))

        emit(.fence(Int32(document.fences.count)))
        document.fences.append(
            Fence(
                line: number, column: offset + 1, marker: marker,
                info: String(bytes: opening.dropFirst(offset + marker.length)).trimmed, body: body,
                closingLine: isClosed ? after : nil, optionsComment: pendingOptions))
        pendingOptions = nil
    }

    mutating func addHTMLBlock(_ node: CMarkNode) {
        let number = node.startLine + input.lineOffset
        if input.isDirective(line: number) {
            let text = Array(source.line(number).drop(while: \.isBlank))
            emit(.open(.paragraph(isTight: false)))
            emit(.text(text.withUnsafeBufferPointer { store($0) }))
            return emit(.close(.paragraph(isTight: false)))
        }
        let html = input.string(node.literal, as: .asWritten)
        noteComments(in: html, from: number)
        guard let rest = html.trimmed.removingPrefix("<!--")?.visiblePart, rest.prefix(6).lowercased() == "docgen",
            let (words, after) = String(rest.dropFirst(6)).visiblePart.removingPrefix(":")?.cut(at: "-->")
        else { return emit(.htmlBlock(store(node.literal, as: .markup), line: Int32(number))) }

        if ["cards", "steps"].contains(words.trimmed), node.next?.kind != .codeBlock {
            let start = node.next?.kind == .list ? node.next?.listStart : nil
            if after.isEmpty, node.next?.kind == .list {
                pendingList = words.trimmed == "cards" ? .cards : start.map(Element.steps)
            }
            if pendingList == nil { document.strayListComments.append(number) }
        } else if after.isEmpty, node.next?.kind == .codeBlock, node.next?.fenceMarker != nil {
            pendingOptions = OptionsComment(
                words: words.replacing("\n", with: " ").trimmed, lines: number...number + html.lines.count - 1)
        } else {
            document.strayOptionsComments.append(number)
        }
    }

    private mutating func noteComments(in html: String, from firstLine: Int) {
        guard html.contains("<!--") else { return }
        let bytes = Array(html.utf8)
        var position = 0
        var number = firstLine
        while let start = bytes.offset(of: "<!--", from: position) {
            let end = bytes.offset(of: "-->", from: start + 2) ?? bytes.count
            let first = number + bytes[position..<start].count { $0 == .newline }
            number = first + bytes[start..<end].count { $0 == .newline }
            commentLines.append(first...number)
            position = end
        }
    }
}

extension String {
    fileprivate var visiblePart: String { String(bytes: Array(trimmed.utf8)[...].fromFirstVisible).trimmed }
}
