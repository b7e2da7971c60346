import DocgenText

/// What a search finds: a section, or a part of a long one. Passages are numbered through the site.
struct Passage {
    private static let sizeLimit = 8000

    let page: Int
    let section: Int
    /// Where it lies in its page's text.
    let range: Range<Int>

    static func all(of page: SearchPage, number: Int) -> [Passage] {
        let text = page.text.bytes
        var passages: [Passage] = []
        for (index, section) in page.sections.enumerated() {
            var rest = text[
                section.start..<(index + 1 < page.sections.count ? page.sections[index + 1].start : text.count)]
            while rest.count > sizeLimit {
                let window = rest.prefix(sizeLimit).suffix(sizeLimit / 2)
                let cut =
                    window.lastIndex(where: \.isWhitespace) ?? window.lastIndex { $0.isASCII && !$0.isWordPart }
                    ?? window.lastIndex { !UTF8.isContinuation($0) } ?? window.endIndex
                passages.append(Passage(page: number, section: index, range: rest.startIndex..<cut))
                rest = rest[cut...]
            }
            passages.append(Passage(page: number, section: index, range: rest.indices))
        }
        return passages
    }
}

/// A file of consecutive passages, from which the browser makes its excerpts.
struct TextPiece {
    /// A query loads up to ten.
    private static let sizeLimit = 24_000

    let number: Int
    let firstPassage: Int
    private(set) var passages: [Passage] = []

    static func all(of pages: [SearchPage]) -> [TextPiece] {
        var pieces: [TextPiece] = []
        var size = sizeLimit
        var count = 0
        for (number, page) in pages.enumerated() {
            for passage in Passage.all(of: page, number: number) {
                let section = page.sections[passage.section]
                let added =
                    passage.range.count + section.url.utf8.count + page.title.utf8.count + section.heading.utf8.count
                    + 15
                if size + added > sizeLimit {
                    pieces.append(TextPiece(number: pieces.count, firstPassage: count))
                    size = 0
                }
                pieces[pieces.count - 1].passages.append(passage)
                size = size + added
                count = count + 1
            }
        }
        return pieces
    }

    /// Holds `[url, title, heading, text]` for each passage.
    func script(of pages: [SearchPage]) -> Script {
        Script(named: "text-\(number)", capacity: Self.sizeLimit + 2000) { output in
            output.append("[")
            for passage in passages {
                let page = pages[passage.page]
                let section = page.sections[passage.section]
                output.append("[")
                for var field in [section.url, page.title, section.heading] {
                    field.withUTF8 { output.append(quoting: $0) }
                    output.append(",")
                }
                page.text.bytes[passage.range].withUnsafeBufferPointer { output.append(quoting: $0) }
                output.append("],\n")
            }
            output.append("]")
        }
    }
}
