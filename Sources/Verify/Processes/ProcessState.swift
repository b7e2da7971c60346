import DocgenCAllocator
import DocgenPlatform

/// What a process inherits from whoever started it.
package enum ProcessState {
    /// Undoes what a parent may have changed, and docgen cannot work with. Call it before any file is opened.
    package static func normalize() {
        // A closed stream's number would go to the next pipe or file, and then be taken for that stream.
        for descriptor in [STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO] where fcntl(descriptor, F_GETFD) < 0 {
            _ = open("/dev/null", O_RDWR)
        }
        // While this is ignored, children vanish without an exit status.
        signal(SIGCHLD, SIG_DFL)
        // A closed pipe or a limit on file size should fail the write, and not end the process halfway.
        for number in [SIGPIPE, SIGXFSZ] { signal(number) { _ in } }
        var none = sigset_t()
        sigemptyset(&none)
        pthread_sigmask(SIG_SETMASK, &none, nil)
        docgen_grow_heaps_in_large_steps()
    }
}
