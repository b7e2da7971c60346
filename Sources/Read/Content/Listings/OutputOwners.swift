import DocgenDiagnostics
import DocgenLanguages
import DocgenMarkdown
import DocgenPatterns
import DocgenSettings

/// Gives each `output` block to the nearest code block above it, and each HTTP response to the request above it. Below a
/// group of tabs, it goes to every tab that has none of its own.
struct OutputOwners {
    private(set) var listings: [Listing]
    private(set) var problems: [Diagnostic] = []
    private let examples: ExampleSettings

    init(among listings: [Listing], in document: Document, examples: ExampleSettings) {
        self.listings = listings
        self.examples = examples
        guard listings.contains(where: { $0.outputKind != nil }) else { return }
        let nearest = findNearestOwners()
        let tabs = TabGroups(in: document, listings: self.listings)
        for (output, owner) in nearest {
            // What a reader does not see stands below no tabs.
            let candidates =
                self.listings.isShown(output) ? tabs.lastOfEachTab(around: owner, above: output, in: listings) : [owner]
            let free = candidates.filter { takes(output, $0) }
            if candidates.count > 1, !free.isEmpty { share(output, among: free) } else { give(output, to: owner) }
        }
    }

    /// Listings are taken in source order, in which a footnote is where it is written and not at the end.
    private mutating func findNearestOwners() -> [(output: Int, owner: Int)] {
        var pairs: [(output: Int, owner: Int)] = []
        var owner: Int?
        var request: Int?
        for index in listings.indices.sorted(by: { listings[$0].position < listings[$1].position }) {
            let listing = listings[index]
            if let above = owner, listings[above].docComment?.line != listing.docComment?.line { owner = nil }
            switch listing.outputKind {
            case nil:
                owner = index
                if form(of: index) == .http {
                    request = HTTPConversation.turns(in: listing.code.shownLines).last?.response == nil ? index : nil
                }
            case .response:
                if let request, listing.options.skip == nil, listing.options.mode == .run {
                    pairs.append((index, request))
                }
                owner = request ?? index
                request = nil
            case .text, .json:
                guard listing.options.skip == nil else { continue }
                if let owner {
                    pairs.append((index, owner))
                } else {
                    problems.append(
                        .error(.strayOutput, "this output block has no code block above it", at: listing.location))
                }
            }
        }
        for (output, owner) in pairs { listings[output].role = .output(of: owner) }
        return pairs
    }

    private func form(of index: Int) -> Language.Form { examples.language(spelled: listings[index].language).form }

    /// A session shows its own output.
    private func takes(_ output: Int, _ tab: Int) -> Bool {
        listings[tab].outputIndex == nil && form(of: tab) == (listings[output].outputKind == .response ? .http : .code)
    }

    /// A tab that cannot be compared is no mistake, but readers would take it for checked.
    private mutating func share(_ output: Int, among tabs: [Int]) {
        for tab in tabs {
            if listings[tab].options.skip == nil, listings[output].outputKind != .response,
                let cause = reasonForNotRunning(tab)
            {
                let message =
                    "this output is not compared with the tab at line \(listings[tab].location.line ?? 1), which \(cause)"
                problems.append(
                    .warning(
                        .strayOutput, message, at: listings[output].location,
                        hint: "give that tab its own output, or mark it skip=\"why\""))
            }
            attach(output, to: tab)
        }
    }

    private mutating func give(_ output: Int, to owner: Int) {
        if listings[output].outputKind != .response,
            let problem = problem(withOutputAt: listings[output].location, under: owner)
        {
            problems.append(problem)
            if problem.severity == .error { listings[owner].isFaulty = true }
        }
        if listings[owner].outputIndex == nil { attach(output, to: owner) } else { listings[output].role = .plain }
    }

    private mutating func attach(_ output: Int, to owner: Int) {
        listings[owner].outputIndex = output
        listings[output].role = .output(of: owner)
        listings[output].owners.append(owner)
        if listings[output].isFaulty { listings[owner].isFaulty = true }
    }

    /// In words that follow the code block's name; nil if it runs.
    private func reasonForNotRunning(_ index: Int) -> String? {
        let listing = listings[index]
        guard listing.role == .example,
            listing.options.save == nil || listing.changesFile || examples.languages.contains(listing.language)
        else {
            return listing.language.isEmpty ? "names no language" : "is in \(listing.language), which is off"
        }
        switch listing.options.mode {
        case .run where examples.language(spelled: listing.language).can(.runs) && !listing.isMistake, .shouldFail:
            return nil
        default: return "is never run"
        }
    }

    private func problem(withOutputAt place: Location, under index: Int) -> Diagnostic? {
        let owner = listings[index]
        guard owner.options.skip == nil else { return nil }
        let cause = reasonForNotRunning(index)
        guard owner.role == .example else {
            return .warning(
                .languageOff, "this output is only shown: the code block above it \(cause ?? "")", at: place)
        }
        guard form(of: index) == .code else {
            let hint =
                form(of: index) == .http
                ? "show the response in an http code block" : "put it under its command, in the same code block"
            return .error(.strayOutput, "\(owner.language) examples take no output block", at: place, hint: hint)
        }
        guard owner.outputIndex == nil else {
            return .error(
                .strayOutput, "the example above has an output block already", at: place, hint: "join the two")
        }
        return cause.map {
            .error(.strayOutput, "this output cannot be checked: the example above it \($0)", at: place)
        }
    }
}
