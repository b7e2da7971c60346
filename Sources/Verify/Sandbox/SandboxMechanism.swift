import DocgenPlatform
import DocgenProcesses

/// One system's way of confining a program.
protocol SandboxMechanism: Sendable {
    var name: String { get }
    /// Why it clearly cannot work on this machine; nil if it is worth trying.
    var reasonForAbsence: String? { get }
    /// Whether `SandboxLauncher` starts the program, and records how it ended.
    var usesLauncher: Bool { get }
    /// Whether a program that may not use the network has a loopback of its own, to which services must be relayed.
    var hasOwnNetwork: Bool { get }
    /// The command that runs the request's program inside it.
    func confining(_ command: Command, as request: LaunchRequest) throws(FileError) -> Command
    /// The folders that it lets the program make, beyond the writable ones.
    func foldersToClear(after request: LaunchRequest) -> [Path]
}

extension SandboxMechanism {
    func foldersToClear(after request: LaunchRequest) -> [Path] { [] }
}
