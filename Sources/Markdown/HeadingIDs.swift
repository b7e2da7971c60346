import DocgenPlatform
import DocgenText

extension Document {
    /// Gives each heading without a `{#id}` the id that GitHub would, and makes them all unique.
    mutating func assignHeadingIDs() {
        var repeats: [String: Int] = [:]
        let explicitFirst =
            headings.indices.filter { !headings[$0].id.isEmpty }
            + headings.indices.filter { headings[$0].id.isEmpty }
        for index in explicitFirst {
            let base = headings[index].id.isEmpty ? Self.slug(headings[index].title) : headings[index].id
            var id = base
            while repeats[id] != nil {
                repeats[base, default: 0] += 1
                id = "\(base)-\(repeats[base, default: 0])"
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
        let end = text[..<brace].lastIndex { !$0.isBlank }.map { $0 + 1 } ?? text.startIndex
        events[events.count - 2] = .text(TextSpan(start: span.start, end: Int32(end)))
        return String(bytes: id)
    }

    /// The text that a reader sees, which leaves out the descriptions of images.
    func plainText(of events: ArraySlice<Event>, lineBreak: String = "") -> String {
        var result = ByteBuffer()
        var imageDepth = 0
        for event in events {
            switch event {
            case .open(.image): imageDepth += 1
            case .close(.image): imageDepth -= 1
            case .text(let span), .code(let span): if imageDepth == 0 { result.append(self[span]) }
            case .softBreak, .lineBreak: result.append(.space)
            case .inlineHTML(let span, _) where isLineBreak(span): result.append(lineBreak)
            default: break
            }
        }
        return result.string
    }

    private static func slug(_ title: String) -> String {
        var slug = String.UnicodeScalarView()
        for scalar in title.lowercased().unicodeScalars {
            if scalar == " " || scalar == "-" {
                slug.append("-")
            } else if scalar.isASCII ? UInt8(ascii: scalar).isWordPart : isWordPart(scalar) {
                slug.append(scalar)
            }
        }
        return slug.isEmpty ? "section" : String(slug)
    }

    private static func isWordPart(_ scalar: Unicode.Scalar) -> Bool {
        switch scalar.properties.generalCategory {
        case .nonspacingMark, .spacingMark, .enclosingMark, .decimalNumber, .connectorPunctuation: true
        default: scalar.properties.isAlphabetic
        }
    }
}
