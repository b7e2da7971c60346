import DocgenCSpawn
import DocgenPlatform
import DocgenText

/// A program to start, with all that it will see.
package struct Command: Sendable {
    /// The program's absolute path, then its arguments. No shell reads them.
    package var words: [String]
    package var environment: [String: String]
    package var folder: Path
    /// What it reads as standard input, which is otherwise empty. A named pipe must already have a writer.
    package var input: Path?
    /// Ends this one program early, as if its time were up.
    package var cancellation: Cancellation?
    /// Is told the program's process, which leads its group.
    package var onStart: (@Sendable (pid_t) -> Void)?

    package init(_ words: [String], environment: [String: String], folder: Path) {
        self.words = words
        self.environment = environment
        self.folder = folder
    }

    /// The same command with other words, such as those of a program that starts this one.
    package func with(words: [String]) -> Command {
        var command = self
        command.words = words
        return command
    }

    /// Finds a program as a shell in `folder` would.
    package static func locate(_ name: String, from folder: Path, searchPath: String) -> Path? {
        let places =
            name.contains("/") ? [name] : searchPath.components(":").filter { !$0.isEmpty }.map { "\($0)/\(name)" }
        return places.lazy.map { Path($0, from: folder) }.first {
            access($0.string, X_OK) == 0 && Files.status(of: $0)?.kind == .file
        }
    }

    /// Starts the program in its own process group. Only the `Supervisor` and the sandbox's launcher call this.
    package func spawn(input: Int32, output: Int32, errors: Int32) throws(FileError) -> pid_t {
        let arguments = Self.copies(of: words)
        let variables = Self.copies(of: environment.map { "\($0)=\($1)" }.sorted())
        defer { for text in arguments + variables { free(text) } }
        var child: pid_t = 0
        let failure = docgen_spawn(&child, arguments, variables, folder.string, input, output, errors)
        guard failure == 0 else { throw FileError("cannot start", Path(words[0]), code: failure) }
        return child
    }

    private static func copies(of texts: [String]) -> [UnsafeMutablePointer<CChar>?] {
        texts.map { $0.withCString(strdup) } + [nil]
    }
}
