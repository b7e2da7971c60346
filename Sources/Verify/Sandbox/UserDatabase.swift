import DocgenPlatform
import DocgenText

/// A copy of `/etc/passwd` in which the user has another home folder. Java and SSH look there, and not at `HOME`.
struct UserDatabase: Sendable {
    static let file = Path("/etc/passwd")

    private let text = String(bytes: (try? Files.read(file)) ?? [])

    /// Nil if the file does not list the user.
    func giving(home: String) -> [UInt8]? {
        var lines = text.lines.map { $0.components(":") }
        guard let own = lines.firstIndex(where: { $0.count == 7 && $0[2] == String(getuid()) }) else { return nil }
        lines[own][5] = home
        return Array(lines.map { $0.joined(separator: ":") + "\n" }.joined().utf8)
    }
}
