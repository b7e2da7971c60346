/// Pipes and terminals, which have no size and can be read only once.
package enum Pipes {
    private static let contents = Locked<[Path: [UInt8]]>([:])

    /// Waits for the end, or for `limit` bytes. A second call gives the same bytes, as it would for a file.
    package static func read(_ path: Path, limit: Int) throws(FileError) -> [UInt8] {
        try contents.withLock { contents throws(FileError) in
            if let known = contents[path] { return known }
            // Standard input may be a socket, which cannot be opened by name.
            let descriptor = path.string == "/dev/stdin" ? dup(STDIN_FILENO) : open(path.string, O_RDONLY | O_CLOEXEC)
            guard descriptor >= 0 else { throw FileError("cannot read", path) }
            defer { close(descriptor) }
            guard let bytes = readToEnd(descriptor, limit: limit) else { throw FileError("cannot read", path) }
            contents[path] = bytes
            return bytes
        }
    }
}

private func readToEnd(_ descriptor: Int32, limit: Int) -> [UInt8]? {
    var bytes: [UInt8] = []
    var piece = [UInt8](repeating: 0, count: 1 << 16)
    while bytes.count < limit {
        let count = read(descriptor, &piece, min(piece.count, limit - bytes.count))
        if count == 0 { break }
        if count > 0 {
            bytes += piece[..<count]
        } else if errno == EAGAIN {
            var request = pollfd(fd: descriptor, events: Int16(POLLIN), revents: 0)
            poll(&request, 1, -1)
        } else if errno != EINTR {
            return nil
        }
    }
    return bytes
}
