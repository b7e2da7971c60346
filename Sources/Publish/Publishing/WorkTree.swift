import DocgenPlatform
import DocgenProcesses
import DocgenText

/// A git work tree. Whatever docgen needs to know of one, it asks git.
package struct WorkTree: Hashable, Sendable {
    package struct Failure: Error, Equatable, Sendable {
        /// One line, in git's own words if it gave any.
        package let reason: String
    }

    /// In a git hook, these would make git answer for another folder.
    private static let redirections: Set = [
        "GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_PREFIX",
    ]

    /// With its symbolic links followed.
    package let top: Path

    /// Nil unless the folder is the top of a work tree.
    package init?(at folder: Path) {
        guard (folder / ".git").kind != nil, let top = folder.resolved else { return nil }
        self.top = top
    }

    /// Those of the files that git ignores. They lie in the tree, and no symbolic link leads to their folders.
    ///
    /// It starts git once, and once more for each submodule that holds one of the files.
    package func ignored(among files: [Path]) throws(Failure) -> Set<Path> {
        guard var scope = files.first?.parent else { return [] }
        for file in files { while !file.isInside(scope) { scope = scope.parent } }
        // git lists nothing below a submodule.
        scope = scope.ancestors.last { $0 != top && $0.isInside(top) && WorkTree(at: $0) != nil } ?? scope
        // The list is of the files that are not ignored, so a file that git does not mention counts as ignored.
        let listing = try run([
            "ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", scope.relative(to: top),
        ])
        // As strings, since git on macOS spells an accent in one way and the disk in another.
        let known = Set(
            listing.split(separator: 0).map { String(bytes: $0.last?.is("/") == true ? $0.dropLast() : $0) })
        var ignored: Set<Path> = []
        var inner: [WorkTree: [Path]] = [:]
        for file in files where !known.contains(file.relative(to: top)) {
            let folders = file.parent.ancestors.prefix { $0 != top }
            if let tree = folders.first(where: { known.contains($0.relative(to: top)) }).flatMap(WorkTree.init) {
                inner[tree, default: []].append(file)
            } else {
                ignored.insert(file)
            }
        }
        for (tree, files) in inner { ignored.formUnion(try tree.ignored(among: files)) }
        return ignored
    }

    /// What a git command prints.
    package func run(_ arguments: [String]) throws(Failure) -> [UInt8] {
        let environment = ProcessInfo.processInfo.environment.filter {
            !Self.redirections.contains($0.key) && !$0.key.hasSuffix("_PATHSPECS")
        }
        guard let git = Command.locate("git", from: top, searchPath: environment["PATH"] ?? "/usr/bin:/bin") else {
            throw Failure(reason: "git is not installed")
        }
        // `core.fsmonitor` names a program, which would run outside the sandbox.
        let options = ["--literal-pathspecs", "--no-optional-locks", "-c", "core.fsmonitor="]
        let result: ProcessResult
        do throws(FileError) {
            let supervisor = try Supervisor(cancellation: Cancellation())
            defer { supervisor.finish() }
            let command = Command([git.string] + options + arguments, environment: environment, folder: top)
            result = try supervisor.run(command, within: TimeLimit(seconds: 120), outputLimit: 1 << 30)
        } catch {
            throw Failure(reason: "\(error.action) \(error.path): \(error.reason)")
        }
        guard result.succeeded else { throw Failure(reason: String(bytes: result.errors).lines.first ?? "git failed") }
        return result.output
    }
}
