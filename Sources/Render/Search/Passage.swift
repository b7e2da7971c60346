import DocgenText

/// What a search finds: a section, or a part of a long one. Passages are numbered through the site.
struct Passage {
    private static let sizeLimit = 8000

    let page: Int
    let section: Int
    let startsSection: Bool
    /// Where it lies in its page's text.
    let text: Range<Int>
    /// Where it lies in its page's code.
    let code: Range<Int>

    static func all(of page: SearchPage, number: Int) -> [Passage] {
        var passages: [Passage] = []
        for (index, section) in page.sections.enumerated() {
            let next = index + 1 < page.sections.count ? page.sections[index + 1] : nil
            var text = page.text.bytes[section.start..<(next?.start ?? page.text.bytes.count)]
            var code = page.code.bytes[section.codeStart..<(next?.codeStart ?? page.code.bytes.count)]
            var isFirst = true
            while isFirst || !text.isEmpty || !code.isEmpty {
                passages.append(
                    Passage(
                        page: number, section: index, startsSection: isFirst, text: takePart(of: &text),
                        code: takePart(of: &code)))
                isFirst = false
            }
        }
        return passages
    }

    /// Removes as much as a passage may hold, and ends between words if it can.
    private static func takePart(of rest: inout ArraySlice<UInt8>) -> Range<Int> {
        var end = rest.endIndex
        if rest.count > sizeLimit {
            let window = rest.prefix(sizeLimit).suffix(sizeLimit / 2)
            end =
                window.lastIndex(where: \.isWhitespace) ?? window.lastIndex { $0.isASCII && !$0.isWordPart }
                ?? window.lastIndex { !UTF8.isContinuation($0) } ?? window.endIndex
        }
        defer { rest = rest[end...] }
        return rest.startIndex..<end
    }
}
