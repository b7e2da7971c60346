import DocgenText

extension Scanner {
    /// XML and HTML, with the scripts and styles inside.
    mutating func scanMarkup() {
        while !isAtEnd {
            take(.plain) { !$0.isAny(of: "<&") }
            let next = self[position + 1]
            if has("<!--") {
                take(.comment, through: "-->")
            } else if has("<![CDATA[") {
                take(.string, through: "]]>")
            } else if current.is("<"), next.isLetter || !next.isASCII || next.isAny(of: "/?!_") {
                scanTag()
            } else {
                let stop = index(from: position + 1) { $0.isWordPart || $0.is("#") }
                if current.is("&"), self[stop].is(";") { take(.escape, to: stop + 1) } else { take(.plain) }
            }
        }
    }

    private mutating func scanTag() {
        let opensElement = !self[position + 1].isAny(of: "/?!")
        take(.plain, count: opensElement ? 1 : 2)
        let name = self[position..<index(from: position, while: \.isPartOfMarkupName)]
        take(.tag, count: name.count)
        while !isAtEnd, !current.isAny(of: "<>") {
            if current.isAny(of: "\"'") {
                let quote = current
                take(.string, to: index(from: position + 1) { $0 != quote } + 1)
            } else if self[position - 1].is("="), !current.isWhitespace {
                take(.string) { !$0.isWhitespace && !$0.is(">") }
            } else if current.isPartOfMarkupName {
                take(.property, while: \.isPartOfMarkupName)
            } else {
                take(.plain)
            }
        }
        guard opensElement, current.is(">"), !self[position - 1].is("/") else { return }
        take(.plain)
        if name.elementsEqual("script".utf8) { scan(to: index(of: "</script")) { $0.scanCode(.javaScript) } }
        if name.elementsEqual("style".utf8), !self[index(from: position, while: \.isWhitespace)].is("<") {
            scan(to: index(of: "</style")) { $0.scanCode(.css) }
        }
    }
}

extension UInt8 {
    fileprivate var isPartOfMarkupName: Bool { isWordPart || isAny(of: "-:.@") }
}
