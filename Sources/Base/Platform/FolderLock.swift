/// Makes the processes that work in one folder take turns.
///
/// The lock is on the folder itself. So it leaves no file, and ends with the process, however that ends.
package enum FolderLock {
    /// Runs `body` once no other process does. On a file system that has no such locks, it runs at once.
    package static func holding<Result, Failure>(
        _ folder: Path, onWait: () -> Void = {}, _ body: () throws(Failure) -> Result
    ) throws(Failure) -> Result {
        let descriptor = open(folder.string, O_RDONLY | O_DIRECTORY | O_CLOEXEC)
        guard descriptor >= 0 else { return try body() }
        defer { close(descriptor) }
        if flock(descriptor, LOCK_EX | LOCK_NB) != 0, errno == EWOULDBLOCK {
            onWait()
            while flock(descriptor, LOCK_EX) != 0, errno == EINTR {}
        }
        return try body()
    }
}
