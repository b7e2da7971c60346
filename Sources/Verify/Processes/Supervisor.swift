import DocgenPlatform
import DocgenText

/// Owns a temporary folder and every process that runs in it, and leaves neither behind, even if docgen is killed.
///
/// A small shell, the guardian, is told of each process group as it starts and ends. When its input closes, for
/// whatever reason, it kills the groups that remain and removes the folder. A process that leaves its group with `setsid`
/// escapes this, unless it is in the sandbox.
package final class Supervisor: Sendable {
    private static let guardianScript = """
        groups=' '
        while read -r change id; do
            if [ "$change" = + ]; then groups="$groups$id "; else groups="${groups%% $id *} ${groups#* $id }"; fi
        done
        for id in $groups; do kill -s KILL -- "-$id"; done
        [ ! -e "$1" ] || { chmod -R u+rwx "$1"; rm -rf -- "$1"; }
        """

    /// The supervisors at work. Its lock is also held from opening a descriptor to marking it close-on-exec, and for
    /// each spawn, so that no child inherits another's pipe.
    private static let active = Locked<[ObjectIdentifier: Supervisor]>([:])

    /// The temporary folder, whose path is plain.
    package let folder: Path
    let cancellation: Cancellation
    private let guardian: pid_t
    private let guardianInput: Int32
    private let nullDevice: Int32

    /// Once the work is cancelled, every program is ended, and running one throws.
    package init(cancellation: Cancellation) throws(FileError) {
        self.cancellation = cancellation
        Self.forbidCoreFiles()
        let folder = try Self.makeTemporaryFolder()
        self.folder = folder
        (guardian, guardianInput, nullDevice) = try Self.active.withLock { (_) throws(FileError) in
            let null = open("/dev/null", O_RDWR | O_CLOEXEC)
            let pipe = try Self.makePipe()
            defer { close(pipe.reading) }
            let command = Command(
                ["/bin/sh", "-c", Self.guardianScript, "docgen-guardian", folder.string],
                environment: ["PATH": "/usr/bin:/bin"], folder: Path("/"))
            return (try command.spawn(input: pipe.reading, output: null, errors: null), pipe.writing, null)
        }
        Self.active.withLock { $0[ObjectIdentifier(self)] = self }
    }

    /// Ends whatever still runs, and removes the folder.
    package func finish() {
        Files.removeTree(folder)
        Self.active.withLock { $0.removeValue(forKey: ObjectIdentifier(self))?.dismissGuardian() }
    }

    /// Ends every supervisor's processes, then does `last` while no thread can start another or report on one.
    static func finishAll(then last: () -> Void) {
        active.withLock { supervisors in
            for supervisor in supervisors.values { supervisor.dismissGuardian() }
            last()
        }
    }

    /// Starts a program, and returns the ends from which to read its two outputs.
    func start(_ command: Command) throws(FileError) -> (child: pid_t, output: Int32, errors: Int32) {
        try Self.active.withLock { (_) throws(FileError) in
            let output = try Self.makePipe()
            let errors = try Self.makePipe()
            defer { for end in [output.writing, errors.writing] { close(end) } }
            do throws(FileError) {
                return (
                    try spawn(command, output: output.writing, errors: errors.writing), output.reading, errors.reading
                )
            } catch {
                for end in [output.reading, errors.reading] { close(end) }
                throw error
            }
        }
    }

    /// Starts a program with both outputs in a file.
    func start(_ command: Command, log: Path) throws(FileError) -> pid_t {
        let descriptor = open(log.string, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0o600)
        guard descriptor >= 0 else { throw FileError("cannot write", log) }
        defer { close(descriptor) }
        return try Self.active.withLock { (_) throws(FileError) in
            try spawn(command, output: descriptor, errors: descriptor)
        }
    }

    /// Kills what is left of a child's process group.
    func endGroup(of child: pid_t) {
        kill(-child, SIGKILL)
        Self.active.withLock { _ in _ = Files.send(Array("- \(child)\n".utf8), to: guardianInput) }
    }

    func requireWanted(_ command: Command) throws(FileError) {
        if cancellation.isCancelled { throw FileError("stopped", Path(command.words[0]), code: ECANCELED) }
    }

    private func spawn(_ command: Command, output: Int32, errors: Int32) throws(FileError) -> pid_t {
        try requireWanted(command)
        let input = command.input.map { open($0.string, O_RDONLY | O_CLOEXEC) } ?? nullDevice
        guard input >= 0 else { throw FileError("cannot read", command.input ?? folder) }
        defer { if input != nullDevice { close(input) } }
        let child = try command.spawn(input: input, output: output, errors: errors)
        Files.send(Array("+ \(child)\n".utf8), to: guardianInput)
        return child
    }

    private func dismissGuardian() {
        close(guardianInput)
        close(nullDevice)
        while waitpid(guardian, nil, 0) < 0, errno == EINTR {}
    }

    /// No child inherits its ends.
    static func makePipe() throws(FileError) -> (reading: Int32, writing: Int32) {
        var ends: [Int32] = [0, 0]
        guard pipe(&ends) == 0 else { throw FileError("cannot open a pipe", Path("/dev/fd")) }
        for end in ends { _ = fcntl(end, F_SETFD, FD_CLOEXEC) }
        return (ends[0], ends[1])
    }

    /// Makes a new folder under `TMPDIR`, or under `/tmp` if that is not set or its name is not plain.
    package static func makeTemporaryFolder() throws(FileError) -> Path {
        let wanted = ProcessInfo.processInfo.environment["TMPDIR"].flatMap { $0.isEmpty ? nil : Path($0).resolved }
        let parent = (wanted?.isPlain == true ? wanted : nil) ?? Path("/tmp").resolved ?? Path("/tmp")
        var template = Array((parent / "docgen-XXXXXX").string.utf8CString)
        guard mkdtemp(&template) != nil else { throw FileError("cannot make a temporary folder", parent) }
        return Path(String(bytes: template.dropLast().map { UInt8(truncatingIfNeeded: $0) }))
    }

    /// Examples are often meant to trap, and writing a core file for each is slow.
    private static func forbidCoreFiles() {
        var limit = rlimit()
        guard getrlimit(coreFileLimit, &limit) == 0 else { return }
        limit.rlim_cur = 0
        setrlimit(coreFileLimit, &limit)
    }
}

extension Path {
    /// Whether it has only letters, digits and `/._-`. Swift 6.3.1's driver crashes on a `TMPDIR` that is not ASCII.
    package var isPlain: Bool { string.utf8.allSatisfy { $0.isASCII && ($0.isWordPart || "/.-".utf8.contains($0)) } }
}
