/// Where the lines of a text start. A final newline starts one more line, which is empty.
package struct LineIndex: Sendable {
    /// The offset of each line's first byte.
    package let starts: [Int32]

    package init(_ bytes: [UInt8]) {
        starts = bytes.withUnsafeBufferPointer { buffer in
            var starts: [Int32] = [0]
            while let end = buffer.offset(of: .newline, from: Int(starts[starts.count - 1])) {
                starts.append(Int32(end + 1))
            }
            return starts
        }
    }

    /// The line that holds the byte at an offset, counted from 0.
    package func line(at offset: Int) -> Int { max(starts.partitionPoint { $0 > offset } - 1, 0) }

    package func start(ofLine line: Int) -> Int { Int(starts[line]) }
}
