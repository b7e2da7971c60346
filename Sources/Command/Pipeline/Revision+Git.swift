import DocgenDiagnostics
import DocgenPlatform
import DocgenPublishing
import DocgenRendering
import DocgenSettings
import DocgenText

extension Revision {
    /// Nothing here reads the clock, so the same sources always give the same site.
    init(of settings: Settings) throws(Diagnostic) {
        self.init()
        var seconds: Int?
        // A version may be a copy that the repository around it knows nothing of.
        if let tree = settings.project.flatMap(WorkTree.init), let file = settings.file?.real,
            (try? tree.run(["ls-files", "--", file.relative(to: tree.top)]))?.isEmpty == false,
            let head = try? tree.run(["rev-list", "-1", "--timestamp", "HEAD", "--"])
        {
            let (time, name) = String(bytes: head).firstWord
            seconds = Int(time)
            commit = name
            hasUncommittedChanges = Self.hasChanges(in: tree, settings: settings)
        }
        if let text = ProcessInfo.processInfo.environment["SOURCE_DATE_EPOCH"], !text.isEmpty {
            guard let given = Int(text), (0..<100_000_000_000).contains(given) else {
                throw .error(
                    .invalidArguments,
                    "SOURCE_DATE_EPOCH must be a number of seconds since 1970, not '\(text.prefix(40))'", at: nil,
                    fault: .setup)
            }
            seconds = given
        }
        date = seconds.map { String(Date(timeIntervalSince1970: Double($0)).ISO8601Format().prefix(10)) }
    }

    /// Outside the content, a file that git does not know is most likely a report or a log.
    private static func hasChanges(in tree: WorkTree, settings: Settings) -> Bool {
        guard let listing = try? tree.run(["status", "--porcelain", "-z", "--no-renames", "--untracked-files=normal"])
        else { return true }
        let own =
            ([settings.output, settings.usualOutput] + [settings.cacheFolder].compactMap(\.self)
            + settings.foldersOfOtherVersions).map(\.real)
        let content = settings.content.real
        return listing.split(separator: 0).contains { entry in
            let path = Path(String(bytes: entry.dropFirst(3)), from: tree.top)
            guard !own.contains(where: path.isInside) else { return false }
            guard entry.starts(with: "??".utf8) else { return true }
            return content.isInside(path)
                || (path.isInside(content) && !path.name.hasPrefix(".")
                    && (path.isMarkdown || entry.last?.is("/") == true))
        }
    }
}
