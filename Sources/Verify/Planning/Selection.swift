import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenLanguages
import DocgenMarkdown
import DocgenPlatform
import DocgenSettings

/// The examples that a run is asked for.
package struct Selection: Sendable {
    /// What the command line says beyond the files that are read.
    package struct Request: Sendable {
        /// For some files, the lines whose examples alone are wanted.
        package var lines: [Path: Set<Int>] = [:]
        /// Patterns for the files to leave out, from the working directory or from the content folder.
        package var excluded: [Glob] = []

        package init() {}
    }

    /// An error for each line that has no example.
    package private(set) var problems: [Diagnostic] = []
    private let files: Set<Path>?
    private let excluded: [Glob]
    private let bases: [Path]
    /// For the files of which only a part is wanted: the indexes of those listings, each with its lines.
    private var parts: [Path: [Int: ClosedRange<Int>]] = [:]

    package init(in site: Site, _ request: Request = Request()) {
        files = site.selection
        excluded = request.excluded
        bases = [.workingDirectory, site.settings.content]
        for (file, lines) in request.lines.sorted(by: { $0.key < $1.key }) {
            guard
                let page = site.pages.first(where: {
                    contains($0.source.path) && $0.source.path.resolved == file.resolved
                })
            else { continue }
            parts[page.source.path] = [:]
            for line in lines.sorted() { select(line: line, of: page) }
        }
    }

    package var isEverything: Bool { files == nil && excluded.isEmpty }

    package func contains(_ file: Path) -> Bool { files?.contains(file) != false && !excludes(file) }

    package func containsWhole(_ file: Path) -> Bool { contains(file) && parts[file] == nil }

    package func contains(_ example: ExampleID) -> Bool {
        contains(example.file) && parts[example.file].map { $0[example.index] != nil } != false
    }

    /// Whether a problem that was found in reading or rendering concerns what is wanted.
    package func concerns(_ problem: Diagnostic) -> Bool {
        guard let place = problem.location, problem.fault == .content else { return true }
        guard let ranges = parts[place.file]?.values, let line = place.line else { return !excludes(place.file) }
        return ranges.contains { $0.contains(line) }
    }

    private func excludes(_ file: Path) -> Bool {
        excluded.contains { glob in
            bases.map(file.relative).contains(where: glob.covers)
        }
    }

    private mutating func select(line: Int, of page: Page) {
        let ranges = page.document.fences.map { fence -> ClosedRange<Int>? in
            let first = page.text.origin(ofLine: fence.optionsComment?.lines.lowerBound ?? fence.line)
            let last = page.text.origin(ofLine: fence.lastLine)
            return first.file == page.source.path ? first.line...max(first.line, last.line) : nil
        }
        let found = ranges.firstIndex { $0?.contains(line) == true }
        let indexes = found.map { [$0] + page.listings[$0].owners } ?? []
        guard indexes.contains(where: { page.listings[$0].role == .example }) else {
            let starts = page.listings.filter { $0.role == .example }.compactMap(\.location.line)
            let nearest = starts.min { abs($0 - line) < abs($1 - line) }.map { "the nearest starts at line \($0)" }
            let language = found.map { page.listings[$0].language }.flatMap { Language.builtIn(named: $0)?.name }
            return problems.append(
                .error(
                    .noExamples, "there is no example at this line", at: Location(page.source.path, line: line),
                    hint: language.map(ExampleSettings.hintForAdding) ?? nearest, fault: .setup))
        }
        for index in indexes + indexes.compactMap({ page.listings[$0].outputIndex }) {
            parts[page.source.path]?[index] = ranges[index] ?? line...line
        }
    }
}
