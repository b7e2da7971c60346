import DocgenChecks
import DocgenDiagnostics
import DocgenLanguages
import DocgenMachine
import DocgenPlatform
import DocgenSettings
import DocgenSwiftToolchain
import DocgenText
import DocgenToolchains

/// The toolchains of a site's languages. Each is looked for once, when a check first needs it.
struct ToolchainCatalog: Sendable {
    /// Whether a check can be tried on this machine.
    enum Availability {
        case ready(any Toolchain)
        case unavailable(Observation.Result)
    }

    private let machine: Machine
    private let survey: PackageSurvey?
    private let found: [String: Once<any Toolchain, ToolchainError>]

    init(machine: Machine, survey: PackageSurvey?) {
        self.machine = machine
        self.survey = survey
        found = Dictionary(uniqueKeysWithValues: machine.settings.examples.languages.map { ($0, Once()) })
    }

    /// Looks for the toolchains of these checks side by side, and returns a way to look each check up.
    func availability(for checks: [Check]) -> (Check) -> Availability {
        let byLanguage = Array(Dictionary(grouping: checks, by: \.languageName))
        let results = byLanguage.parallelMap(jobs: machine.options.jobs) { name, checks in
            availability(of: name, for: checks)
        }
        let ofLanguage = Dictionary(uniqueKeysWithValues: zip(byLanguage.map(\.key), results))
        return { check in
            Self.absence(among: check.services.flatMap { $0.inputs ?? [] }) ?? ofLanguage[check.languageName]
                ?? .unavailable(.obstacle(.interrupted))
        }
    }

    private func availability(of language: String, for checks: [Check]) -> Availability {
        let setup = ToolchainSetup(name: language, machine: machine)
        let runner = machine.settings.examples.runners[language]
        do {
            let toolchain = try found[language, default: Once()].value { () throws(ToolchainError) in
                if language == Language.swift.name, runner == nil { return try SwiftToolchain(setup, survey: survey) }
                return try setup.findToolchain { [machine] () throws(Diagnostic) in
                    try SwiftPackage(of: machine)?.buildExecutables()
                }
            }
            // A library of an optional language is as optional as its compiler.
            if machine.settings.examples.optional.contains(language),
                let library = setup.settings.paths.first(where: { !$0.path.exists })
            {
                return .unavailable(
                    result(of: .missing("'\(library.path.name)' is missing"), language: language, checks: checks))
            }
            return Self.absence(among: (setup.settings.inputs ?? []) + setup.settings.paths + (runner?.inputs ?? []))
                ?? .ready(toolchain)
        } catch {
            return .unavailable(result(of: error, language: language, checks: checks))
        }
    }

    private func result(of error: ToolchainError, language: String, checks: [Check]) -> Observation.Result {
        switch error {
        case .machine(let problem): return .obstacle(problem)
        case .missing(let reason, let details, let hint):
            let message = "\(reason), so \(checks.count.counting("\(language) example")) cannot be checked"
            let place = checks.map(\.subject.example.location).min()
            if machine.settings.examples.optional.contains(language) {
                return .unavailable(.warning(.toolchainMissing, message, at: place))
            }
            let hint = hint ?? "install it, or list \(language) under 'examples.optional' in docgen.yml"
            return .obstacle(.error(.toolchainMissing, message, at: place, details: details, hint: hint, fault: .setup))
        }
    }

    private static func absence(among inputs: [Input]) -> Availability? {
        inputs.first { !$0.path.exists }.map {
            .unavailable(
                .obstacle(.error(.missingFile, "there is no such file or folder", at: $0.setting, fault: .setup)))
        }
    }
}
