import DocgenDiagnostics
import DocgenPlatform

/// A folder that is safe to publish to.
package struct OutputFolder: Sendable {
    /// Where staged files wait inside the folder, when they had to be copied from another file system.
    static let landingName = ".docgen-staging"

    /// As the user named it. It may be a symbolic link, and need not exist yet.
    package let path: Path

    /// Refuses a folder where publishing would overwrite the site's sources, or be read back as one of them.
    ///
    /// - Parameters:
    ///   - path: The folder to publish to.
    ///   - content: The content folder, which may hold the output but not lie in it.
    ///   - reserved: Folders that the output may neither hold nor lie in.
    package init(_ path: Path, content: Path, reserved: [Path]) throws(Diagnostic) {
        self.path = path
        func refusal(_ reason: String) -> Diagnostic {
            .error(
                .invalidOutputFolder, "cannot be the output folder: \(reason)", at: Location(path),
                hint: "choose another with 'output' in docgen.yml, or with --output", fault: .setup)
        }
        let real = path.real
        if (path.ancestors + real.ancestors).contains(where: { $0.name.lowercased() == ".git" }) {
            throw refusal("it belongs to git")
        }
        let nearest = path.ancestors.first { $0.kind != nil } ?? path
        guard let status = Files.status(of: nearest) else {
            throw refusal("'\(nearest.name)' is a symbolic link that leads nowhere")
        }
        guard status.kind == .folder else { throw refusal("'\(nearest.name)' is not a folder") }
        if content.real.isInside(real) {
            throw refusal(content.real == real ? "it is the content folder" : "it holds the content")
        }
        if let folder = reserved.first(where: { $0.real.isInside(real) || real.isInside($0.real) }) {
            throw refusal("it overlaps the site's \(folder.name)/")
        }
        if real.isInside(content.real), Files.status(of: path / Manifest.name) == nil, Self.containsPages(real) {
            throw refusal("it holds pages of the content")
        }
    }

    private static func containsPages(_ folder: Path) -> Bool {
        ((try? Files.names(in: folder)) ?? []).contains { name in
            guard !name.hasPrefix(".") else { return false }
            let entry = folder / name
            return entry.kind == .folder
                ? containsPages(entry) : ["md", "markdown", "mdx"].contains(entry.fileExtension)
        }
    }
}

extension Path {
    /// What is at this very path; a link is not followed.
    var kind: FileStatus.Kind? { Files.status(of: self, followingLinks: false)?.kind }

    /// The path with its links followed as far as it exists.
    package var real: Path { resolved ?? (isRoot ? self : parent.real / name) }
}
