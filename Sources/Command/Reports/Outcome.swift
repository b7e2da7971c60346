import DocgenDiagnostics
import DocgenJudging
import DocgenMutating
import DocgenPlatform

/// All that one run found and did. Every report is written from this.
package struct Outcome: Sendable {
    /// What a build did to the output folder.
    package struct Published: Equatable, Sendable {
        package let folder: Path
        package let pages: Int
        package let changedFiles: Int
        package let removedFiles: Int

        package init(folder: Path, pages: Int, changedFiles: Int, removedFiles: Int) {
            self.folder = folder
            self.pages = pages
            self.changedFiles = changedFiles
            self.removedFiles = removedFiles
        }
    }

    /// The folder that paths are shown from.
    package let base: Path
    package var verdicts: [Verdict] = []
    package var updatedFiles: [Path] = []
    /// Nil unless mutants were tried.
    package var mutants: [MutantResult]?
    /// Whether the command is `test`, whose summary counts the failures by their cause.
    package var isOfTest = false
    /// The command that repeats this run with `--accept-names`.
    package var commandToAcceptNames = "docgen check --accept-names"
    /// For each built-in language that is off, how many code blocks it would have checked.
    package var blocksThatAreOff: [String: Int] = [:]
    package var sandboxName: String?
    package var published: Published?
    /// The pages that were read, for their lines to be quoted even if someone has edited them since.
    package var sources: [SourceFile] = []
    /// The errors and warnings, in the order of their places, each once.
    package private(set) var diagnostics: [Diagnostic] = []
    /// Advice, which `--strict` leaves as it is.
    package private(set) var notes: [Diagnostic] = []
    private let isStrict: Bool

    package init(base: Path = .workingDirectory, isStrict: Bool = false) {
        self.base = base
        self.isStrict = isStrict
    }

    package mutating func add(_ found: [Diagnostic]) {
        guard !found.isEmpty else { return }
        var seen = Set(diagnostics + notes)
        notes += found.filter { $0.severity == .note && seen.insert($0).inserted }
        for var diagnostic in found where diagnostic.severity != .note {
            if isStrict { diagnostic.severity = .error }
            if seen.insert(diagnostic).inserted { diagnostics.append(diagnostic) }
        }
        // Questions come after mistakes. Those with no place come last, where they are seen.
        diagnostics.sort { left, right in
            if left.location != nil, right.location != nil, (left.id == .undefinedName) != (right.id == .undefinedName)
            {
                return right.id == .undefinedName
            }
            guard left.location != right.location else { return left.message < right.message }
            guard let first = left.location, let second = right.location else { return right.location == nil }
            return first < second
        }
    }

    package var errors: [Diagnostic] { diagnostics.filter { $0.severity == .error } }

    package var exitCode: Int32 {
        if errors.contains(where: { $0.fault == .setup }) { return 2 }
        return errors.isEmpty && count(.failed) == 0 ? 0 : 1
    }

    package var isOK: Bool { exitCode == 0 }

    func count(_ status: Verdict.Status) -> Int { verdicts.count { $0.status == status } }

    func name(of file: Path) -> String { file.relative(to: base) }

    /// The place as editors read it, as in `content/flow.md:12:5`. What has no place comes from docgen itself.
    func name(of location: Location?) -> String {
        guard let location else { return "docgen" }
        guard let line = location.line else { return name(of: location.file) }
        return "\(name(of: location.file)):\(line)" + (location.column.map { ":\($0)" } ?? "")
    }
}
