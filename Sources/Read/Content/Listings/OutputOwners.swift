import DocgenDiagnostics
import DocgenLanguages
import DocgenMarkdown
import DocgenSettings

/// Gives each `output` block to the nearest code block above it, and each HTTP response to the request above it.
enum OutputOwners {
    /// Listings are taken in source order, in which a footnote is where it is written and not at the end.
    static func attach(in listings: inout [Listing], examples: ExampleSettings) -> [Diagnostic] {
        guard listings.contains(where: { $0.outputKind != nil }) else { return [] }
        var problems: [Diagnostic] = []
        var owner: Int?
        var request: Int?
        for index in listings.indices.sorted(by: { listings[$0].position < listings[$1].position }) {
            let listing = listings[index]
            if let above = owner, listings[above].docComment?.line != listing.docComment?.line { owner = nil }
            switch listing.outputKind {
            case nil:
                owner = index
                if examples.language(spelled: listing.language).form == .http { request = index }
            case .response:
                if let request, listing.options.skip == nil, listing.options.mode == .run {
                    attach(index, to: request, in: &listings)
                }
                owner = request ?? index
                request = nil
            case .text, .json:
                guard listing.options.skip == nil else { continue }
                guard let owner else {
                    problems.append(
                        .error(.strayOutput, "this output block has no code block above it", at: listing.location))
                    continue
                }
                if let problem = problem(withOutputAt: listing.location, under: listings[owner], examples) {
                    problems.append(problem)
                    if problem.severity == .error { listings[owner].isFaulty = true }
                }
                if listings[owner].outputIndex == nil { attach(index, to: owner, in: &listings) }
            }
        }
        return problems
    }

    private static func attach(_ index: Int, to owner: Int, in listings: inout [Listing]) {
        listings[owner].outputIndex = index
        listings[index].role = .output(of: owner)
        if listings[index].isFaulty { listings[owner].isFaulty = true }
    }

    private static func problem(withOutputAt place: Location, under owner: Listing, _ examples: ExampleSettings)
        -> Diagnostic?
    {
        guard owner.options.skip == nil else { return nil }
        guard owner.role == .example else {
            let cause = owner.language.isEmpty ? "names no language" : "is in \(owner.language), which is off"
            return .warning(.languageOff, "this output is only shown: the code block above it \(cause)", at: place)
        }
        let language = examples.language(spelled: owner.language)
        guard language.form == .code else {
            let hint =
                language.form == .http
                ? "show the response in an http code block" : "put it under its command, in the same code block"
            return .error(.strayOutput, "\(owner.language) examples take no output block", at: place, hint: hint)
        }
        guard owner.outputIndex == nil else {
            return .error(
                .strayOutput, "the example above has an output block already", at: place, hint: "join the two")
        }
        switch owner.options.mode {
        case .run where language.can(.runs) && !owner.isMistake, .shouldFail: return nil
        default:
            return .error(.strayOutput, "this output cannot be checked: the example above it is never run", at: place)
        }
    }
}
