import DocgenDiagnostics
import DocgenPatterns
import DocgenPlatform
import DocgenText

/// A body as it arrived, up to the limit on output.
struct ReceivedBody {
    private(set) var bytes: [UInt8] = []
    private(set) var isTooLarge = false
    var isFinished = false

    static let sizeGap = "is larger than the limit of 1 MiB"

    mutating func append(_ part: [UInt8], keeping isKept: Bool = true) {
        let room = isKept ? Limits.outputBytes - bytes.count : 0
        bytes += part.prefix(room)
        isTooLarge = isTooLarge || part.count > room
    }

    /// Uncompressed and in UTF-8, with the reason if that is not all of it, in words that follow "its body".
    func decoded(by headers: [HTTPHeader]) -> (body: Data, gap: String?) {
        var body = bytes
        var gap = isTooLarge ? Self.sizeGap : isFinished ? nil : "had not ended"
        let codings = headers.filter { $0.isNamed("Content-Encoding") }.flatMap {
            $0.value.lowercased().components(",")
        }
        for coding in codings.map(\.trimmed).reversed() where !body.isEmpty && !["", "identity"].contains(coding) {
            guard let (plain, isWhole) = Decompression.of(body, coding: coding, limit: Limits.outputBytes + 1) else {
                return (Data(), "is encoded as '\(Excerpt.of(coding))', which docgen cannot read")
            }
            body = plain
            if !isWhole || plain.count > Limits.outputBytes {
                gap = gap ?? (plain.count > Limits.outputBytes ? Self.sizeGap : "is not valid \(coding)")
            }
        }
        if let type = headers.mediaType, let charset = type.parameters["charset"], charset != "utf-8", !type.isMultipart
        {
            body = Self.converting(body, from: charset) ?? body
        }
        return (Data(body), gap)
    }

    /// Nil if the system does not know the character set, or the bytes are not in it.
    private static func converting(_ bytes: [UInt8], from charset: String) -> [UInt8]? {
        guard charset.isName, let converter = iconv_open("UTF-8", charset), Int(bitPattern: converter) != -1 else {
            return nil
        }
        defer { iconv_close(converter) }
        var input = bytes.map(CChar.init(truncatingIfNeeded:))
        var output = [CChar](repeating: 0, count: bytes.count * 4)
        var (unread, room) = (input.count, output.count)
        input.withUnsafeMutableBufferPointer { input in
            output.withUnsafeMutableBufferPointer { output in
                var (source, target) = (input.baseAddress, output.baseAddress)
                _ = iconv(converter, &source, &unread, &target, &room)
            }
        }
        return unread == 0 ? output.dropLast(room).map(UInt8.init(truncatingIfNeeded:)) : nil
    }
}
