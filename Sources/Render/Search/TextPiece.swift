import DocgenText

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
                    passage.text.count + passage.code.count + section.url.utf8.count + page.title.utf8.count
                    + section.heading.utf8.count + 18
                if size + added > sizeLimit {
                    pieces.append(TextPiece(number: pieces.count, firstPassage: count))
                    size = 0
                }
                pieces[pieces.count - 1].passages.append(passage)
                size += added
                count += 1
            }
        }
        return pieces
    }

    /// Holds `[url, title, heading, text, code]` for each passage.
    func script(of pages: [SearchPage]) -> IndexFile {
        IndexFile(named: "text-\(number)", capacity: Self.sizeLimit + 2000) { output in
            output.append("[")
            for passage in passages {
                let page = pages[passage.page]
                let section = page.sections[passage.section]
                output.append("[")
                for field in [section.url, page.title, section.heading] {
                    output.append(jsonString: field, controlsAsSpaces: true)
                    output.append(",")
                }
                page.text.bytes[passage.text].withUnsafeBufferPointer {
                    output.append(jsonString: $0, controlsAsSpaces: true)
                }
                output.append(",")
                page.code.bytes[passage.code].withUnsafeBufferPointer {
                    output.append(jsonString: $0, controlsAsSpaces: true)
                }
                output.append("],\n")
            }
            output.append("]")
        }
    }
}
