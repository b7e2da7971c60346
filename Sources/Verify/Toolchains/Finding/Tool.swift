import DocgenChecks
import DocgenLanguages
import DocgenPlatform
import DocgenSettings
import DocgenText

/// A compiler or an interpreter, as it answered a `ToolInquiry`.
package struct Tool: Sendable {
    /// The command that starts it.
    package var words: [String]
    /// Added to the environment in which it is started.
    var variables: [String: String] = [:]
    let answer: String
    let release: String
    /// Its own program, behind any shim or wrapper; nil if it does not tell.
    let location: Path?
    private let inquiry: ToolInquiry

    init(_ words: [String], answering inquiry: ToolInquiry, with answer: String) throws(ToolchainError) {
        guard let release = inquiry.release(answer) else {
            throw .missing(
                "'\(Path(words[0]).name)' does not say which version of \(inquiry.product) it is",
                details: answer.lines.suffix(5))
        }
        self.words = words
        self.answer = answer
        self.release = release
        self.inquiry = inquiry
        location = inquiry.location(answer).map { Path($0) }.flatMap { Files.status(of: $0)?.kind == .file ? $0 : nil }
    }

    /// As in "3.14.0" or "3.15.0rc2"; empty if the release has no number.
    var version: String {
        let words = release.utf8.split { !$0.isDigit && !$0.isLetter && !$0.is(".") }
        return words.lazy.map { String(bytes: $0.drop { !$0.isDigit }) }.first { !$0.isEmpty } ?? ""
    }

    /// For readers.
    var name: String { version.isEmpty ? Path(words[0]).name : "\(inquiry.product) \(version)" }

    var identity: ToolchainIdentity {
        var identity = ToolchainIdentity(name: name, fingerprint: release)
        identity.programs = [Path(words[0])] + [location].compactMap(\.self)
        identity.libraries = answer.lines.compactMap { $0.removingPrefix("library: ") }.map { Path($0) }
        return identity
    }

    /// The folders that a sandbox must not hide from it.
    var installation: [Path] { ([Path(words[0])] + [location].compactMap { $0 }).flatMap(\.installation) }

    /// Whether the command starts the tool's own program, with nothing in between that could choose another.
    var isStartedDirectly: Bool {
        let program = Path(words[0]).resolved
        if let ending = inquiry.ownPathEnding, program?.string.hasSuffix(ending) == true { return true }
        return location != nil && location?.resolved == program
    }

    func isSame(as other: Tool) -> Bool { release == other.release && location?.resolved == other.location?.resolved }

    func requireSupportedVersion() throws(ToolchainError) {
        let numbers = { (text: String) in text.components(".").compactMap(\.leadingNumber) }
        guard let oldest = inquiry.oldest, !version.isEmpty, numbers(version).lexicographicallyPrecedes(numbers(oldest))
        else { return }
        throw .missing(
            "\(name) is too old (docgen needs \(oldest) or later)",
            hint: "put a newer '\(inquiry.program)' on the PATH, or name one under 'examples.toolchains' in docgen.yml")
    }
}

extension Path {
    /// A program, and the folders that it was installed with. Those of a conda environment share its libraries.
    var installation: [Path] {
        let programs = [self, resolved ?? self]
        let prefixes = programs.filter { $0.parent.name == "bin" }.map(\.parent.parent)
        return programs + prefixes + prefixes.compactMap { $0.nearestFolder(containing: "conda-meta") }.prefix(1)
    }
}
