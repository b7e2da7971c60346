import DocgenPlatform

extension OutputFile.Content {
    /// Whether a plain file with exactly these bytes is at the path.
    func isStored(at path: Path) -> Bool {
        guard let stored = Files.status(of: path, followingLinks: false), stored.kind == .file else { return false }
        switch self {
        case .bytes(let bytes):
            guard stored.size == bytes.count, let old = try? Files.read(path), old.count == bytes.count else {
                return false
            }
            return memcmp(old, bytes, bytes.count) == 0
        case .copy(let source):
            guard stored.size == Files.status(of: source)?.size else { return false }
            return (try? ChunkedFile(of: source).equals(ChunkedFile(of: path))) ?? false
        }
    }

    func store(at path: Path) throws(FileError) {
        switch self {
        case .bytes(let bytes): try Files.write(bytes, to: path)
        case .copy(let source): try ChunkedFile(of: source).copy(to: path)
        }
    }
}

/// A file that is read a piece at a time, so that a video does not have to fit in memory.
private final class ChunkedFile {
    private static let size = 128 << 10

    private let path: Path
    private let descriptor: Int32

    init(of path: Path) throws(FileError) {
        let descriptor = open(path.string, O_RDONLY | O_CLOEXEC | O_NONBLOCK)
        guard descriptor >= 0 else { throw FileError("cannot read", path) }
        self.path = path
        self.descriptor = descriptor
    }

    deinit { close(descriptor) }

    func equals(_ other: ChunkedFile) throws(FileError) -> Bool {
        while let piece = try next() {
            guard let same = try other.next(), same.count == piece.count, memcmp(piece, same, piece.count) == 0 else {
                return false
            }
        }
        return try other.next() == nil
    }

    func copy(to target: Path) throws(FileError) {
        let copy = open(target.string, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0o666)
        guard copy >= 0 else { throw FileError("cannot write", target) }
        do throws(FileError) {
            while let piece = try next() {
                if let code = Files.send(piece, to: copy) { throw FileError("cannot write", target, code: code) }
            }
        } catch {
            close(copy)
            throw error
        }
        guard close(copy) == 0 else { throw FileError("cannot write", target) }
    }

    private func next() throws(FileError) -> [UInt8]? {
        var failure: Int32?
        let piece = [UInt8](unsafeUninitializedCapacity: Self.size) { buffer, count in
            var received: Int
            repeat { received = read(descriptor, buffer.baseAddress, Self.size) } while received < 0 && errno == EINTR
            if received < 0 { failure = errno } else { count = received }
        }
        if let failure { throw FileError("cannot read", path, code: failure) }
        return piece.isEmpty ? nil : piece
    }
}
