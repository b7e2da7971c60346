import DocgenContent
import DocgenDiagnostics
import DocgenVerdicts

/// An example with all that its words refer to.
struct Example: Sendable {
    let listing: Listing
    let output: Listing?
    let language: any Language.Type
    let vectors: VectorSet?
    let timeout: Double
    /// The examples that run before it, in order.
    var used: [Listing] = []
    /// Its own services and theirs, by name.
    var services: [Service] = []
    /// Why it cannot be tried, apart from what reading the page has reported.
    var problems: [Diagnostic] = []

    var location: Location { listing.location }
    var call: String? { listing.options.vectors?.call }
    var isReady: Bool { !listing.isFaulty && problems.isEmpty }

    var mode: FenceOptions.Mode { language.mode(for: listing.options.mode) }

    var isRun: Bool {
        switch mode {
        case .run, .shouldFail: true
        case .compileOnly, .syntaxOnly, .compileFail: false
        }
    }

    func level(comparingWith pattern: OutputPattern?) -> Level {
        switch mode {
        case .compileOnly: .compiled
        case .syntaxOnly: .syntax
        case .compileFail, .shouldFail: .failure
        case .run where listing.options.isWrong: .failure
        case .run where listing.options.vectors != nil: .vectors
        case .run: pattern?.isSpecific == true ? .output : .ran
        }
    }

    /// Why another example may not use this one, in words that follow its name.
    var obstacleToUse: String? {
        if listing.options.skip != nil { return "is skipped" }
        switch mode {
        case .syntaxOnly: return "is only parsed"
        case .compileFail, .shouldFail: return "is meant to fail"
        case .run where listing.options.isWrong: return "is wrong on purpose"
        case .run, .compileOnly: return language.ownsEntryPoint(listing.code.text) ? "has @main" : nil
        }
    }

    /// The fields that a `call` can see: all but the expected one.
    var visibleFields: [String] { vectors?.fields.filter { $0 != listing.options.vectors?.expect } ?? [] }

    /// A verdict that holds what is known before the example is tried.
    func verdict(_ status: Verdict.Status) -> Verdict {
        var verdict = Verdict(
            location: location, language: listing.language, status: status,
            level: status == .skipped ? .unchecked : level(comparingWith: output?.pattern))
        verdict.uses = used.map(\.location)
        verdict.involvesHiddenCode =
            listing.code.hasHiddenCode || used.contains { $0.options.isHidden || $0.code.hasHiddenCode }
        verdict.serviceVariables = services.map(\.variable)
        return verdict
    }
}
