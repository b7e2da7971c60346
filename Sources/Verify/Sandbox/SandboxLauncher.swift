import DocgenCConfine
import DocgenPlatform
import DocgenProcesses
import DocgenText

/// The docgen process inside the sandbox. It starts the example, and makes sure that no process outlives it.
package enum SandboxLauncher {
    /// The first argument with which docgen calls itself for this. It is no command for users.
    package static let flag = "--inside-sandbox"

    /// Takes the arguments after the flag, and returns the exit code.
    package static func run(_ arguments: [String]) -> Int32 {
        guard let preparation = arguments.first.flatMap(LaunchRequest.Preparation.init),
            let request = LaunchRequest.read(arguments.dropFirst(), for: preparation)
        else { return 2 }
        do throws(FileError) {
            switch preparation {
            case .nothing, .relayToServices:
                if preparation == .relayToServices { _ = try request.relaysInside() }
                let child = try start(request)
                try request.record(waitStatus: wait(for: child, blocking: true) ?? SIGKILL)
            case .enforceLandlock:
                try request.record(waitStatus: try runUnderLandlock(request))
            }
            return 0
        } catch {
            Files.send(Array("\(error.action) (\(error.path)): \(error.reason)\n".utf8), to: STDERR_FILENO)
            return 2
        }
    }

    private static func start(_ request: LaunchRequest) throws(FileError) -> pid_t {
        try Command(request.words, environment: ProcessInfo.processInfo.environment, folder: .workingDirectory)
            .spawn(input: STDIN_FILENO, output: STDOUT_FILENO, errors: STDERR_FILENO)
    }

    /// The child's wait status; nil if it still runs. Orphans that end meanwhile are reaped.
    private static func wait(for child: pid_t, blocking: Bool) -> Int32? {
        var status: Int32 = 0
        while true {
            let ended = waitpid(-1, &status, blocking ? 0 : WNOHANG)
            if ended == child { return status }
            if ended == 0 || (ended < 0 && errno != EINTR) { return nil }
        }
    }

    /// No namespace ends the example's processes here, so this one adopts them all. docgen ends an example by killing
    /// the process group of this one's parent.
    private static func runUnderLandlock(_ request: LaunchRequest) throws(FileError) -> Int32 {
        let parent = getpgrp()
        // It must not poll: its own wait for a processor would be taken for the example's.
        var endings = sigset_t()
        sigemptyset(&endings)
        sigaddset(&endings, SIGCHLD)
        pthread_sigmask(SIG_BLOCK, &endings, nil)
        guard setpgid(0, 0) == 0, docgen_adopt_orphans() == 0, docgen_signal_when_parent_ends(SIGCHLD) == 0 else {
            throw FileError("cannot adopt processes", request.control)
        }
        try Landlock.enforce(request)
        let child = try start(request)
        defer { killDescendants() }
        var received: Int32 = 0
        while getppid() == parent {
            if let status = wait(for: child, blocking: false) { return status }
            sigwait(&endings, &received)
        }
        return SIGKILL
    }

    /// The children of each child that is killed become this process's own.
    private static func killDescendants() {
        while waitpid(-1, nil, WNOHANG) >= 0 {
            for process in ProcessTable.ids where ProcessTable.entry(for: process)?.parent == getpid() {
                kill(process, SIGKILL)
            }
            usleep(1000)
        }
    }
}
