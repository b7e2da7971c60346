import DocgenDiagnostics
import DocgenLanguages
import DocgenPlatform
import DocgenSettings
import DocgenText

/// Follows the code blocks of a page that save files, and works out each version.
struct SavedFileReader {
    private(set) var versions: [Project.Version] = []
    private(set) var problems: [Diagnostic] = []

    private let given: [String: Project.File]
    private let examples: ExampleSettings
    private var latest: [String: Project.Version] = [:]
    private var lastShown: [String: Code] = [:]
    private var layout = ProjectLayout()
    /// Those whose last step has an error. A later diff would only repeat it.
    private var brokenPaths: Set<String> = []

    init(_ page: Page, startingWith given: [String: Project.File], examples: ExampleSettings) {
        self.given = given
        self.examples = examples
        for path in given.keys.sorted() { _ = layout.add(path) }
        for index in page.listings.indices.sorted(by: { page.listings[$0].position < page.listings[$1].position }) {
            let listing = page.listings[index]
            guard let path = listing.options.save else { continue }
            let followsError = brokenPaths.update(with: path) != nil && listing.changesFile
            guard !listing.isFaulty, !followsError else { continue }
            do {
                try save(listing, at: path, index: index)
                brokenPaths.remove(path)
            } catch {
                problems.append(error)
            }
        }
    }

    private mutating func save(_ listing: Listing, at path: String, index: Int) throws(Diagnostic) {
        if let clash = layout.add(path) { throw .error(.invalidProject, clash, at: listing.location) }
        let current = latest[path].map { (code: $0.code, language: $0.language) } ?? given[path].flatMap(text)
        var (code, language) = (listing.code.asShown, listing.language)
        if listing.changesFile {
            guard let current else {
                throw .error(
                    .invalidDiff, "there is no text file '\(path)' for this diff to change", at: listing.location,
                    hint: Spelling.hint(for: path, among: Array(latest.keys) + given.keys)
                        ?? "save the whole file above it, or give it with 'with'")
            }
            // The download would have the hidden text.
            guard listing.options.isHidden || latest[path]?.isHidden != true else {
                throw .error(
                    .invalidDiff, "readers cannot apply this diff, because the last version of '\(path)' is hidden",
                    at: listing.location)
            }
            code = try DiffReader(listing.code, at: listing.location, changing: current.code, named: path).changedCode()
            language = current.language
            if ["python", "yaml"].contains(language) {
                problems += Self.warnings(ofIndenting: listing.code, into: code)
            }
        }
        let version = Project.Version(
            path: path, code: code, language: language, listing: index, position: listing.position,
            previous: lastShown[path] ?? given[path].flatMap(text)?.code, isDiff: listing.changesFile,
            shownPlaces: listing.code.asShown.lines.map(\.location), isHidden: listing.options.isHidden)
        versions.append(version)
        latest[path] = version
        if !version.isHidden { lastShown[path] = code }
    }

    /// Readers copy an added line as the diff shows it, and in some languages its indentation is its meaning.
    private static func warnings(ofIndenting diff: Code, into code: Code) -> [Diagnostic] {
        let added = Dictionary(diff.lines.map { ($0.location, String($0.text.dropFirst())) }) { first, _ in first }
        let moved = code.lines.first { line in
            !line.text.trimmed.isEmpty && added[line.location].map { $0.indentation != line.text.indentation } == true
        }
        return [moved].compactMap(\.self).map {
            .warning(
                .invalidDiff, "this line is indented differently in the file than in the diff", at: $0.location,
                hint: "indent the lines of the diff as they are in the file, since readers copy them")
        }
    }

    /// Nil if it is not UTF-8.
    private func text(of file: Project.File) -> (code: Code, language: String)? {
        switch file.content {
        case .saved(let code, let language): return (code, language)
        case .copied(let bytes, let source):
            let text = String(bytes: bytes)
            guard text.utf8.elementsEqual(bytes) else { return nil }
            let lines = (text.removingPrefix("\u{FEFF}") ?? text).lines.enumerated().map {
                Code.Line(text: $1, file: source, number: $0 + 1, indent: 0, visibility: .shown)
            }
            return (Code(showing: lines), examples.language(spelled: source.fileExtension).name)
        }
    }
}

/// The paths of a recipe so far. They have to fit into one folder on any system.
struct ProjectLayout {
    /// By their spelling in lower case.
    private var entries: [String: (path: String, isFolder: Bool)] = [:]

    /// Returns why the path does not fit, if it does not.
    mutating func add(_ path: String) -> String? {
        let parts = path.components("/")
        for count in 1...parts.count {
            let entry = (path: parts.prefix(count).joined(separator: "/"), isFolder: count < parts.count)
            let other = entries[entry.path.lowercased()] ?? entry
            guard other.path == entry.path else {
                return "'\(entry.path)' and '\(other.path)' differ only in case, and are the same on macOS and Windows"
            }
            guard other.isFolder == entry.isFolder else { return "'\(entry.path)' cannot be both a file and a folder" }
            entries[entry.path.lowercased()] = entry
        }
        return nil
    }
}
