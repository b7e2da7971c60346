import DocgenChecks
import DocgenDiagnostics
import DocgenPlatform
import DocgenSettings
import DocgenText

/// The toolchains of a site's languages. Each is looked for once, when a check first needs it.
struct Toolchains: Sendable {
    /// Whether a check can be tried on this machine.
    enum Availability {
        case ready(any Toolchain)
        case unavailable(Observation.Result)

        var toolchain: (any Toolchain)? { if case .ready(let toolchain) = self { toolchain } else { nil } }

        /// Why it cannot be tried, or else this result.
        func observation(_ result: Observation.Result) -> Observation {
            if case .unavailable(let reason) = self { return Observation(reason) }
            var observation = Observation(result)
            observation.toolchain = toolchain?.identity
            return observation
        }
    }

    private let host: Host
    private let found: [String: Once<any Toolchain, ToolchainError>]

    init(host: Host) {
        self.host = host
        found = Dictionary(uniqueKeysWithValues: host.settings.examples.languages.map { ($0, Once()) })
    }

    func availability(for checks: [Check]) -> [Availability] {
        let byLanguage = Array(Dictionary(grouping: checks, by: \.languageName))
        let results = byLanguage.parallelMap(jobs: host.jobs) { name, checks in availability(of: name, for: checks) }
        let ofLanguage = Dictionary(uniqueKeysWithValues: zip(byLanguage.map(\.key), results))
        return checks.map { check in
            Self.absence(among: check.services.flatMap(\.inputs)) ?? ofLanguage[check.languageName]
                ?? .unavailable(.obstacle(.interrupted))
        }
    }

    private func availability(of language: String, for checks: [Check]) -> Availability {
        let setup = ToolchainSetup(name: language, host: host)
        do {
            let toolchain = try found[language, default: Once()].value(setup.findToolchain)
            let runnerInputs = host.settings.examples.runners[language]?.inputs ?? []
            return Self.absence(among: setup.settings.inputs + setup.settings.paths + runnerInputs) ?? .ready(toolchain)
        } catch {
            return .unavailable(result(of: error, language: language, checks: checks))
        }
    }

    private func result(of error: ToolchainError, language: String, checks: [Check]) -> Observation.Result {
        switch error {
        case .machine(let problem):
            return .obstacle(problem)
        case .missing(let reason, let details, let hint):
            let message = "\(reason), so \(checks.count.counting("\(language) example")) cannot be checked"
            let place = checks.map(\.subject.example.location).min()
            if host.settings.examples.optional.contains(language) {
                return .noToolchain(.warning(.toolchainMissing, message, at: place))
            }
            let hint = hint ?? "install it, or list \(language) under 'examples.optional' in docgen.yml"
            return .obstacle(.error(.toolchainMissing, message, at: place, details: details, hint: hint, fault: .setup))
        }
    }

    private static func absence(among inputs: [Input]) -> Availability? {
        inputs.first { Files.status(of: $0.path) == nil }.map {
            .unavailable(
                .obstacle(.error(.missingFile, "there is no such file or folder", at: $0.setting, fault: .setup)))
        }
    }
}
