import DocgenText

extension [CodeToken] {
    /// The text between the quotes of the string that starts at an index; nil if none does, or if it interpolates.
    package func plainString(at index: Int, in code: [UInt8]) -> String? {
        guard index + 1 < count, self[index].kind == .stringStart, self[index + 1].kind == .stringEnd else {
            return nil
        }
        return String(bytes: code[self[index].offset + self[index].text.utf8.count..<self[index + 1].offset])
    }
}
