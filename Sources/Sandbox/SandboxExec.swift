import DocgenPlatform
import DocgenText

/// The sandbox of macOS. It has never been tested.
struct SandboxExec: SandboxMechanism {
    let program: Path?
    let name = "sandbox-exec"
    let usesLauncher = false
    let hasOwnNetwork = false

    var reasonForAbsence: String? { program == nil ? "only macOS has it" : nil }

    /// Of the rules that match, the last one counts.
    func words(for request: LaunchRequest, in folder: Path) -> [String] {
        let view = request.view
        var rules = ["(version 1)", "(allow default)", "(deny network-outbound)", "(deny file-write*)"]
        rules += view.layers(hiding: [view.home].compactMap { $0 }).map { path, isHidden in
            "(\(isHidden ? "deny" : "allow") file-read-data \(Self.below(path)))"
        }
        rules += (view.writable + [Path("/dev")]).map { "(allow file-read-data file-write* \(Self.below($0)))" }
        rules += request.ports.map { "(allow network-outbound (remote tcp \"localhost:\($0)\"))" }
        return [program?.string ?? "", "-p", rules.joined(separator: "\n")] + request.words
    }

    private static func below(_ path: Path) -> String { "(subpath \(path.string.doubleQuoted))" }
}
