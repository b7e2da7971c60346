import DocgenText

extension Document {
    /// Gives each heading without a `{#id}` the id of a style, and makes them all unique.
    mutating func assignHeadingIDs(in style: HeadingIDStyle) {
        var repeats: [String: Int] = [:]
        let explicitFirst =
            headings.indices.filter { !headings[$0].id.isEmpty }
            + headings.indices.filter { headings[$0].id.isEmpty }
        for index in explicitFirst {
            let base = headings[index].id.isEmpty ? style.id(for: headings[index].title) : headings[index].id
            var id = base
            while repeats[id] != nil {
                repeats[base, default: 0] += 1
                id = "\(base)\(style.repeatSeparator)\(repeats[base, default: 0])"
            }
            repeats[id] = 0
            headings[index].id = id
        }
    }

    /// Cuts `{#id}` from the end of the heading that was just closed.
    mutating func takeExplicitID() -> String? {
        guard case .text(let span) = events[events.count - 2] else { return nil }
        let text = self[span]
        guard text.last?.is("}") == true, let brace = text.lastIndex(where: { $0.is("{") }),
            text[(brace + 1)...].first?.is("#") == true
        else { return nil }
        let id = text[(brace + 2)...].dropLast()
        guard !id.isEmpty, !id.contains(where: \.isWhitespace) else { return nil }
        let end = text[..<brace].dropLast(while: \.isBlank).endIndex
        events[events.count - 2] = .text(TextSpan(start: span.start, end: Int32(end)))
        return String(bytes: id)
    }

    /// The text that a reader sees, which leaves out the descriptions of images.
    package func plainText(of events: ArraySlice<Event>, lineBreak: String = "") -> String {
        var result = ByteBuffer()
        var imageDepth = 0
        for event in events {
            switch event {
            case .open(.image): imageDepth += 1
            case .close(.image): imageDepth -= 1
            case .text(let span), .code(let span): if imageDepth == 0 { result.append(self[span]) }
            case .math(let index): result.append(formulas[Int(index)].written)
            case .softBreak, .lineBreak: result.append(.space)
            case .inlineHTML(let span, _) where isLineBreak(span): result.append(lineBreak)
            default: break
            }
        }
        return result.string
    }
}
