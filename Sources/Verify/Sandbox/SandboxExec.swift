import DocgenPlatform
import DocgenProcesses
import DocgenText

/// The sandbox of macOS. It has never been tested.
struct SandboxExec: SandboxMechanism {
    let program: Path?
    let name = "sandbox-exec"
    let usesLauncher = false
    let hasOwnNetwork = false

    var reasonForAbsence: String? { program == nil ? "only macOS has it" : nil }

    func foldersToClear(after request: LaunchRequest) -> [Path] { systemUserFolders.map { $0 / request.control.name } }

    func confining(_ command: Command, as request: LaunchRequest) -> Command {
        var confined = command.with(words: [program?.string ?? "", "-p", profile(for: request)] + request.words)
        // Foundation ignores `TMPDIR` on macOS. With this, it uses a folder of that name inside its usual one.
        confined.environment["DIRHELPER_USER_DIR_SUFFIX"] = request.control.name
        return confined
    }

    /// Of the rules that match, the last one counts.
    private func profile(for request: LaunchRequest) -> String {
        let view = request.view
        let own = view.writable + foldersToClear(after: request)
        var rules = ["(version 1)", "(allow default)", "(deny file-write*)"]
        rules += view.layers(hiding: [view.home].compactMap { $0 }).map { path, isHidden in
            "(\(isHidden ? "deny" : "allow") file-read-data \(Self.below(path)))"
        }
        rules += (own + [Path("/dev")]).map { "(allow file-read-data file-write* \(Self.below($0)))" }
        if !request.network.isOpen {
            rules.append("(deny network-outbound)")
            rules += own.map { "(allow network-outbound \(Self.below($0)))" }
            rules += request.network.ports.map {
                "(allow network-outbound (remote tcp \"localhost:\($0)\"))"
            }
        }
        return rules.joined(separator: "\n")
    }

    private static func below(_ path: Path) -> String { "(subpath \(path.string.doubleQuoted))" }
}
