import DocgenText

extension Document {
    /// Whether a piece of inline HTML is `<br>`, in any of its spellings.
    package func isLineBreak(_ html: TextSpan) -> Bool {
        let name = self[html].dropFirst().drop { $0.is("/") }.prefix(while: \.isNamePart)
        return name.elementsEqual("br".utf8) { $0 | 0x20 == $1 }
    }

    /// Puts a space for each `<br>` in a heading's title. Ids are made before this, since GitHub's have none there.
    mutating func spaceOutLineBreaksInTitles() {
        var start = 0
        var hasBreak = false
        for (position, event) in events.enumerated() {
            switch event {
            case .open(.heading):
                start = position
                hasBreak = false
            case .inlineHTML(let span, _) where isLineBreak(span): hasBreak = true
            case .close(.heading(let index)) where hasBreak:
                let words = plainText(of: events[start...position], lineBreak: " ").split(separator: " ")
                headings[Int(index)].title = words.joined(separator: " ")
            default: break
            }
        }
    }
}
