/// The forms of text that APIs use for ids and times, by their names in JSON Schema.
package enum TextFormat: String, CaseIterable, Sendable {
    case dateTime = "date-time"
    case date, time, uuid

    /// With its article, for a message.
    package var title: String {
        switch self {
        case .dateTime: "an RFC 3339 date and time"
        case .date: "an RFC 3339 date"
        case .time: "an RFC 3339 time"
        case .uuid: "a UUID"
        }
    }

    package func matches(_ text: String) -> Bool {
        let bytes = Array(text.utf8.map(\.lowercased))[...]
        switch self {
        case .date: return Self.isDate(bytes)
        case .time: return Self.isTime(bytes)
        case .dateTime:
            return bytes.count > 11 && bytes[10].is("t") && Self.isDate(bytes[..<10]) && Self.isTime(bytes[11...])
        case .uuid:
            let groups = bytes.split(separator: UInt8(ascii: "-"), omittingEmptySubsequences: false)
            return groups.map(\.count) == [8, 4, 4, 4, 12]
                && groups.joined().allSatisfy { $0.isDigit || "abcdef".utf8.contains($0) }
        }
    }

    private static func isDate(_ bytes: ArraySlice<UInt8>) -> Bool {
        guard let date = numbers(in: bytes, of: [4, 2, 2], between: "-"), (1...12).contains(date[1]) else {
            return false
        }
        let isLeap = date[0].isMultiple(of: 4) && (!date[0].isMultiple(of: 100) || date[0].isMultiple(of: 400))
        return (1...[31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][date[1] - 1]).contains(date[2])
    }

    private static func isTime(_ bytes: ArraySlice<UInt8>) -> Bool {
        guard let time = numbers(in: bytes.prefix(8), of: [2, 2, 2], between: ":"), time[0] < 24, time[1] < 60,
            time[2] <= 60
        else { return false }
        var offset = bytes.dropFirst(8)
        if offset.first?.is(".") == true, offset.dropFirst().first?.isDigit == true {
            offset = offset.dropFirst().drop(while: \.isDigit)
        }
        guard let sign = offset.first, sign.is("+") || sign.is("-") else { return offset.elementsEqual("z".utf8) }
        return numbers(in: offset.dropFirst(), of: [2, 2], between: ":").map { $0[0] < 24 && $0[1] < 60 } == true
    }

    private static func numbers(in bytes: ArraySlice<UInt8>, of lengths: [Int], between separator: Unicode.Scalar)
        -> [Int]?
    {
        let parts = bytes.split(omittingEmptySubsequences: false) { $0.is(separator) }
        guard parts.map(\.count) == lengths, parts.joined().allSatisfy(\.isDigit) else { return nil }
        return parts.compactMap { Int(String(bytes: $0)) }
    }
}
