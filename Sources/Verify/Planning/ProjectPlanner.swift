import DocgenChecks
import DocgenContent
import DocgenLanguages
import DocgenSettings

/// Makes the steps of recipes out of their sessions and their saved files.
struct ProjectPlanner {
    /// Where the checks of a saved file as an example have the parts 0 and 1.
    private static let partOfSaving = 2

    let settings: Settings

    /// The check that saves a file in the page's shell.
    func check(saving version: Project.Version, of example: Example) -> Check {
        var step = example
        step.language = .console
        var check = Check(
            .save(version.path), subject: Check.Step(step, as: version.code.shownLines),
            timeout: settings.examples.timeout)
        check.id.part = Self.partOfSaving
        return check
    }

    /// Nil unless the file's language is on, and can be parsed by itself.
    func check(parsing example: Example) -> Check? {
        guard settings.examples.languages.contains(example.language.name), example.language.form == .code,
            example.language.can(.parses)
        else { return nil }
        // Its hidden lines are not saved. They stay as blank ones, so that the others keep their places.
        let lines = example.code.lines.map { $0.visibility == .hidden ? "" : $0.text }
        return Check(.parse, subject: Check.Step(example, as: lines), timeout: settings.timeout(of: example))
    }

    /// The checks must have their shared state marked.
    func markingSteps(in checks: [Check]) -> [Check] {
        var checks = checks
        for index in checks.indices {
            let example = checks[index].subject.example
            guard let project = example.project, let number = checks[index].shellStep else { continue }
            var step = Check.ProjectStep(of: project)
            if example.options.isBackground { step.awaitedPorts = example.options.ports }
            if number == 0 {
                step.givenFiles = project.givenFiles.values.sorted { $0.path < $1.path }.map(Check.GivenFile.init)
                step.measuredLanguages = Set(project.versions.values.compactMap(Self.measuredLanguage)).sorted()
                checks[index].measuresLines = settings.examples.measuresLines && !step.measuredLanguages.isEmpty
            }
            checks[index].projectStep = step
        }
        return checks
    }

    private static func measuredLanguage(of version: Project.Version) -> String? {
        [Language.python, .javascript].first { $0.name == version.language }?.name
    }
}
