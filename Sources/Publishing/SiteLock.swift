import DocgenPlatform

/// Makes the builds of one site take turns.
///
/// The lock is on the site's folder itself. So it leaves no file, outlasts the deleting of the cache, and ends with
/// the process, however that ends.
package enum SiteLock {
    /// Runs `body` once no other build does. On a file system that has no such locks, it runs at once.
    package static func holding<Result>(_ root: Path, onWait: () -> Void, _ body: () -> Result) -> Result {
        let descriptor = open(root.string, O_RDONLY | O_DIRECTORY | O_CLOEXEC)
        guard descriptor >= 0 else { return body() }
        defer { close(descriptor) }
        if flock(descriptor, LOCK_EX | LOCK_NB) != 0, errno == EWOULDBLOCK {
            onWait()
            while flock(descriptor, LOCK_EX) != 0, errno == EINTR {}
        }
        return body()
    }
}
