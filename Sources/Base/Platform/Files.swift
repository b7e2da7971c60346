/// A system call that failed on a path.
package struct FileError: Error, Equatable, Sendable {
    /// What was tried, as in "cannot write".
    package let action: String
    package let path: Path
    package let code: Int32

    package init(_ action: String, _ path: Path, code: Int32 = errno) {
        self.action = action
        self.path = path
        self.code = code
    }

    /// The system's own words, as in "No space left on device".
    package var reason: String { String(cString: strerror(code)) }
}

/// The result of `stat` for a path. Two equal values mean that the file was not changed in between.
package struct FileStatus: Hashable, Sendable {
    package enum Kind: Sendable { case file, folder, link, other }

    package let kind: Kind
    package let size: Int
    package let permissions: mode_t
    package let changeTime: Int
    /// In seconds.
    package let modificationTime: Int
    package let inode: UInt64

    init(_ status: stat) {
        kind =
            switch status.st_mode & S_IFMT {
            case S_IFREG: .file
            case S_IFDIR: .folder
            case S_IFLNK: .link
            default: .other
            }
        size = Int(status.st_size)
        permissions = status.st_mode & 0o7777
        changeTime = status.changeTime
        modificationTime = status.modified.tv_sec
        inode = UInt64(status.st_ino)
    }
}

/// Files and folders, through POSIX calls.
package enum Files {
    package static func status(of path: Path, followingLinks: Bool = true) -> FileStatus? {
        var status = stat()
        let result = followingLinks ? stat(path.string, &status) : lstat(path.string, &status)
        return result == 0 ? FileStatus(status) : nil
    }

    package static func status(ofDescriptor descriptor: Int32) -> FileStatus? {
        var status = stat()
        return fstat(descriptor, &status) == 0 ? FileStatus(status) : nil
    }

    /// The file's bytes, or its first `limit` bytes.
    package static func read(_ path: Path, limit: Int = .max) throws(FileError) -> [UInt8] {
        // Without O_NONBLOCK, opening a named pipe would wait for ever.
        let descriptor = open(path.string, O_RDONLY | O_CLOEXEC | O_NONBLOCK)
        guard descriptor >= 0 else { throw FileError("cannot read", path) }
        defer { close(descriptor) }
        var status = stat()
        guard fstat(descriptor, &status) == 0 else { throw FileError("cannot read", path) }
        guard FileStatus(status).kind != .folder else { throw FileError("cannot read", path, code: EISDIR) }
        let size = min(Int(status.st_size), limit)
        // With no capacity, the initialiser below writes to the one empty array that all threads share.
        guard size > 0 else { return [] }
        var failure: Int32?
        let bytes = [UInt8](unsafeUninitializedCapacity: size) { buffer, count in
            while count < size, failure == nil, let start = buffer.baseAddress {
                let received = pread(descriptor, start + count, size - count, off_t(count))
                if received == 0 { break }
                if received > 0 { count += received } else if errno != EINTR { failure = errno }
            }
        }
        if let failure { throw FileError("cannot read", path, code: failure) }
        return bytes
    }

    /// When a file was last read, in seconds, as far as its file system keeps track of that.
    package static func accessTime(of path: Path) -> Int? {
        var status = stat()
        return stat(path.string, &status) == 0 ? status.accessed.tv_sec : nil
    }

    /// Sets a file's times, in seconds. With nil, its modification time stays as it is.
    package static func setTimes(of path: Path, accessed: Int, modified: Int?) -> Bool {
        var status = stat()
        guard stat(path.string, &status) == 0 else { return false }
        let times = [
            timespec(tv_sec: accessed, tv_nsec: 0),
            modified.map { timespec(tv_sec: $0, tv_nsec: 0) } ?? status.modified,
        ]
        return utimensat(AT_FDCWD, path.string, times, 0) == 0
    }

    /// Writes in place. For a file that someone else may be reading, use `replace`.
    ///
    /// Some file systems go to the disk at once for a file that is emptied and filled again. `oftenRewritten` avoids that.
    package static func write(_ bytes: [UInt8], to path: Path, oftenRewritten: Bool = false) throws(FileError) {
        let descriptor = open(path.string, O_WRONLY | O_CREAT | (oftenRewritten ? 0 : O_TRUNC) | O_CLOEXEC, 0o666)
        guard descriptor >= 0 else { throw FileError("cannot write", path) }
        var failure = send(bytes, to: descriptor)
        if oftenRewritten, failure == nil, ftruncate(descriptor, off_t(bytes.count)) != 0 { failure = errno }
        guard close(descriptor) == 0, failure == nil else {
            throw FileError("cannot write", path, code: failure ?? errno)
        }
    }

    /// Writes all the bytes to a descriptor, and returns the error code if that fails.
    @discardableResult package static func send(_ bytes: [UInt8], to descriptor: Int32) -> Int32? {
        var sent = 0
        while sent < bytes.count {
            let count = bytes[sent...].withUnsafeBytes { writeBytes(descriptor, $0.baseAddress, $0.count) }
            if count >= 0 {
                sent += count
            } else if errno == EAGAIN {
                // A parent can hand down a pipe that does not block.
                var request = pollfd(fd: descriptor, events: Int16(POLLOUT), revents: 0)
                poll(&request, 1, -1)
            } else if errno != EINTR {
                return errno
            }
        }
        return nil
    }

    /// Replaces a file atomically, and keeps its mode. A reader sees the old bytes or the new, even if docgen is
    /// killed.
    package static func replace(_ path: Path, with bytes: [UInt8]) throws(FileError) {
        try replace(path, with: bytes, draftingIn: path.parent, keepingOwner: false)
    }

    /// Like `replace`, but also keeps the owner, for the user's own source files. The temporary copy is written in
    /// `scratch`, or beside the file if `scratch` is on another file system.
    package static func rewrite(_ path: Path, with bytes: [UInt8], scratch: Path) throws(FileError) {
        do { try replace(path, with: bytes, draftingIn: scratch, keepingOwner: true) } catch {
            guard error.code == EXDEV else { throw error }
            try replace(path, with: bytes, draftingIn: path.parent, keepingOwner: true)
        }
    }

    private static func replace(
        _ path: Path, with bytes: [UInt8], draftingIn folder: Path, keepingOwner: Bool
    ) throws(FileError) {
        let draft = folder / ".docgen-\(getpid())-\(UInt32.random(in: 0 ... .max)).tmp"
        defer { unlink(draft.string) }
        do { try write(bytes, to: draft) } catch { throw FileError(error.action, path, code: error.code) }
        var old = stat()
        if stat(path.string, &old) == 0 {
            // Only root can give a file away, so anyone else has to write in place.
            if keepingOwner, chown(draft.string, old.st_uid, old.st_gid) != 0 { return try write(bytes, to: path) }
            chmod(draft.string, old.st_mode & 0o7777)
        }
        guard rename(draft.string, path.string) == 0 else { throw FileError("cannot write", path) }
    }

    /// Makes a folder and those above it, unless they exist.
    package static func makeFolder(_ path: Path) throws(FileError) {
        if mkdir(path.string, 0o777) == 0 { return }
        let code = errno
        if code == ENOENT, status(of: path.parent) == nil {
            try makeFolder(path.parent)
            return try makeFolder(path)
        }
        if status(of: path)?.kind != .folder { throw FileError("cannot make the folder", path, code: code) }
    }

    /// The names in a folder, in the order of their bytes.
    package static func names(in folder: Path) throws(FileError) -> [String] {
        guard let stream = opendir(folder.string) else { throw FileError("cannot list", folder) }
        defer { closedir(stream) }
        var names: [String] = []
        while let entry = readdir(stream) {
            let name = withUnsafePointer(to: &entry.pointee.d_name) {
                String(cString: UnsafeRawPointer($0).assumingMemoryBound(to: CChar.self))
            }
            if name != "." && name != ".." { names.append(name) }
        }
        return names.sorted { $0.utf8.lexicographicallyPrecedes($1.utf8) }
    }

    /// Removes a file, or a folder with all that it holds, as far as it can. Links are removed, never followed.
    package static func removeTree(_ path: Path) {
        guard rmdir(path.string) != 0, let status = status(of: path, followingLinks: false) else { return }
        guard status.kind == .folder else { return _ = unlink(path.string) }
        if status.permissions & 0o700 != 0o700 { chmod(path.string, 0o700) }
        for name in (try? names(in: path)) ?? [] { removeTree(path / name) }
        rmdir(path.string)
    }
}

/// POSIX's `write`, which the method of that name hides inside `Files`.
private func writeBytes(_ descriptor: Int32, _ bytes: UnsafeRawPointer?, _ count: Int) -> Int {
    write(descriptor, bytes, count)
}

/// `read`, for types that have a method of that name.
package func readBytes(_ descriptor: Int32, into chunk: inout [UInt8]) -> Int {
    chunk.withUnsafeMutableBytes { read(descriptor, $0.baseAddress, $0.count) }
}
