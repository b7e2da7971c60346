import DocgenPlatform
import DocgenText

extension Response {
    /// The part that a `Range` header asks for, without which browsers cannot seek in a video.
    ///
    /// RFC 9110 lets a server send the whole file instead, which this does for several ranges or a malformed one.
    func narrowed(toRange header: String?) -> Response {
        guard status == 200, let size = body.size else { return self }
        var response = self
        response.headers.append(("Accept-Ranges", "bytes"))
        guard let range = header.flatMap({ Self.bytes(askedBy: $0, of: size) }) else { return response }
        let span = range.isEmpty ? "*" : "\(range.lowerBound)-\(range.upperBound - 1)"
        response.status = range.isEmpty ? 416 : 206
        response.headers.append(("Content-Range", "bytes \(span)/\(size)"))
        response.part = range
        return response
    }

    /// Empty if the file has none of them.
    private static func bytes(askedBy header: String, of size: Int) -> Range<Int>? {
        func number(_ text: String) -> Int? {
            !text.isEmpty && text.utf8.allSatisfy(\.isDigit) ? Int(text) ?? .max : nil
        }
        guard let (from, to) = header.lowercased().removingPrefix("bytes=")?.trimmed.cut(at: "-") else { return nil }
        if from.isEmpty { return number(to).map { size - min($0, size)..<size } }
        guard let first = number(from), let last = to.isEmpty ? Int.max : number(to), first <= last else { return nil }
        return first < size ? first..<min(last, size - 1) + 1 : 0..<0
    }
}

extension OutputFile.Content {
    fileprivate var size: Int? {
        switch self {
        case .bytes(let bytes): bytes.count
        case .copy(let path): Files.status(of: path)?.size
        }
    }
}
