import DocgenPlatform

/// The folders of the output that are reached without a symbolic link. docgen writes and removes only in these.
struct RealFolders {
    private let output: Path
    private var known: [OutputPath: Bool]

    init(in output: Path) {
        self.output = output
        known = [.top: Files.status(of: output)?.kind == .folder]
    }

    mutating func contains(_ folder: OutputPath) -> Bool {
        if let answer = known[folder] { return answer }
        let answer = contains(folder.parent) && folder.path(in: output).kind == .folder
        known[folder] = answer
        return answer
    }
}
