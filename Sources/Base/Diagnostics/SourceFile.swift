import DocgenPlatform
import DocgenText

/// A text file that an author edits, decoded to UTF-8 with `\n` line ends. All such files are read through here.
package struct SourceFile: Sendable {
    package let path: Path
    package let bytes: [UInt8]
    package let lineCount: Int
    private let lines: LineIndex
    /// One for each line of a text that was put together from several places; otherwise empty.
    private let origins: [LineOrigin]

    /// Takes text that is already UTF-8 with `\n` line ends.
    package init(path: Path, bytes: [UInt8], origins: [LineOrigin] = []) {
        self.path = path
        self.origins = origins
        self.bytes = bytes
        lines = LineIndex(bytes)
        lineCount = lines.starts.count - (bytes.isEmpty || bytes.last == .newline ? 1 : 0)
    }

    /// Reads a file. Set `asPipe` only for a path that the user named, since reading a pipe waits for a writer.
    package init(reading path: Path, asPipe: Bool = false, limit: Int = Limits.fileBytes) throws(Diagnostic) {
        try self.init(path: path, decoding: Self.storedBytes(at: path, asPipe: asPipe, limit: limit))
    }

    /// Takes a file as it is stored: UTF-8, or UTF-16 with its byte order mark, with any line ends.
    package init(path: Path, decoding stored: [UInt8]) throws(Diagnostic) {
        let text = try TextEncoding(detectedIn: stored).decode(stored, of: path)
        self.init(path: path, bytes: Self.normalizingLineEnds(text))
    }

    /// The file's bytes as they are, unless it is past the size limit.
    package static func storedBytes(at path: Path, asPipe: Bool = false, limit: Int = Limits.fileBytes)
        throws(Diagnostic) -> [UInt8]
    {
        let stored: [UInt8]
        do { stored = asPipe ? try Pipes.read(path, limit: limit + 1) : try Files.read(path, limit: limit + 1) } catch {
            throw Diagnostic(error)
        }
        guard stored.count <= limit else {
            throw .error(
                .limitExceeded, "the file is larger than the limit of \(limit >> 20) MiB", at: Location(path),
                hint: "split it")
        }
        return stored
    }

    package var text: String { String(bytes: bytes) }

    /// Where a line lies in `bytes`, without its end. A line past the last is empty.
    package func range(ofLine number: Int) -> Range<Int> {
        guard number >= 1, number <= lineCount else { return bytes.count..<bytes.count }
        let end = number < lines.starts.count ? Int(lines.starts[number]) - 1 : bytes.count
        return Int(lines.starts[number - 1])..<end
    }

    /// Where some lines lie in `bytes`, with the end of the last.
    package func range(ofLines numbers: Range<Int>) -> Range<Int> {
        range(ofLine: numbers.lowerBound).lowerBound..<range(ofLine: numbers.upperBound).lowerBound
    }

    /// The numbers of a line and of all below it.
    package func lineNumbers(from first: Int = 1) -> Range<Int> { first..<max(first, lineCount + 1) }

    package func line(_ number: Int) -> ArraySlice<UInt8> { bytes[range(ofLine: number)] }

    /// The number of the line that holds an offset.
    package func line(at offset: Int) -> Int { lines.line(at: offset) + 1 }

    package func origin(ofLine number: Int) -> LineOrigin {
        origins.indices.contains(number - 1) ? origins[number - 1] : LineOrigin(file: path, line: number)
    }

    package func location(line: Int, column: Int? = nil) -> Location { origin(ofLine: line).location(column: column) }

    package func location(offset: Int) -> Location {
        let line = lines.line(at: min(offset, bytes.count - 1))
        return location(line: line + 1, column: offset - lines.start(ofLine: line) + 1)
    }

    private static func normalizingLineEnds(_ text: [UInt8]) -> [UInt8] {
        guard !text.isEmpty, memchr(text, 0x0D, text.count) != nil else { return text }
        return text.indices.compactMap { index in
            guard text[index] == 0x0D else { return text[index] }
            return index + 1 < text.count && text[index + 1] == .newline ? nil : .newline
        }
    }
}
