import DocgenText

/// The running processes, as Linux's `/proc` lists them. On other systems the table is empty.
package enum ProcessTable {
    package struct Entry {
        package let id: pid_t
        package let parent: pid_t
        package let group: pid_t
        /// The processor time that it has used, with that of the children that it has waited for.
        package let processorSeconds: Double
        fileprivate let isRunnable: Bool
        fileprivate let threadCount: Int

        /// How many of its threads are running, or waiting for a processor.
        package var runnableThreads: Int {
            guard threadCount > 1 else { return isRunnable ? 1 : 0 }
            return Path("/proc/\(id)/task").children.count { fields(in: $0).first == "R" }
        }
    }

    private static let ticksPerSecond = Double(sysconf(Int32(_SC_CLK_TCK)))

    package static var ids: [pid_t] { ((try? Files.names(in: Path("/proc"))) ?? []).compactMap { pid_t($0) } }

    /// Nil if the process is gone.
    package static func entry(for id: pid_t) -> Entry? {
        // The positions are those of proc_pid_stat(5), counted from the state.
        let fields = fields(in: Path("/proc/\(id)"))
        guard fields.count > 17, let parent = pid_t(fields[1]), let group = pid_t(fields[2]) else { return nil }
        let ticks = fields[11...14].reduce(0) { $0 + (Double($1) ?? 0) }
        return Entry(
            id: id, parent: parent, group: group, processorSeconds: ticks / ticksPerSecond,
            isRunnable: fields[0] == "R", threadCount: Int(fields[17]) ?? 1)
    }

    /// What follows the program's name, which is in brackets and may contain some.
    private static func fields(in folder: Path) -> [String] {
        Files.kernelText(at: folder / "stat").components(")").last?.trimmed.components(" ") ?? []
    }
}

extension Files {
    /// The start of a file under `/proc`, which has no size to go by. It is empty if there is no such file.
    package static func kernelText(at path: Path) -> String {
        let descriptor = open(path.string, O_RDONLY | O_CLOEXEC)
        guard descriptor >= 0 else { return "" }
        defer { close(descriptor) }
        var bytes = [UInt8](repeating: 0, count: 1024)
        let count = readBytes(descriptor, into: &bytes)
        return String(bytes: bytes.prefix(max(count, 0)))
    }
}
