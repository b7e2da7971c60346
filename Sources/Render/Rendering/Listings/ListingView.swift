import DocgenContent
import DocgenJudging
import DocgenMustache

/// The variables of `blocks/listing.html`. Each is always given, so that none is taken from the page by mistake.
struct ListingView {
    let page: Page
    let context: SiteContext

    static func plain(code: [UInt8]) -> Value { value(source: ["html": .bytes(code), "language": .null]) }

    /// A code block, with the `output` block that stands right below it.
    func value(of index: Int, output: Int?) -> Value {
        let listing = page.listings[index]
        if listing.outputKind != nil, listing.role != .example, output == nil {
            return Self.value(source: .null, printed: outputValue(index))
        }
        let example = context.examples[index, on: page]
        return Self.value(
            source: ["html": html(of: listing, judgedAs: example), "language": .text(listing.language)],
            caption: Value(listing.options.title), printed: output.map(outputValue) ?? .null,
            example: example.map { ProofView(example: $0, context: context).value } ?? .null,
            skipped: example == nil ? skipValue(of: listing) : .null)
    }

    private static func value(
        source: Value, caption: Value = .null, printed: Value = .null, example: Value = .null, skipped: Value = .null
    ) -> Value {
        ["source": source, "caption": caption, "printed": printed, "example": example, "skipped": skipped]
    }

    private func outputValue(_ index: Int) -> Value {
        let listing = page.listings[index]
        var owner: JudgedExample?
        if case .output(let ownerIndex) = listing.role { owner = context.examples[ownerIndex, on: page] }
        let isChecked =
            owner != nil && listing.owners.allSatisfy { context.examples[$0, on: page]?.checkedOutput == index }
        return [
            "html": html(of: listing), "caption": Value(listing.options.title), "checked": Value(isChecked),
            "wildcards": Value(isChecked && owner?.outputHasWildcards == true), "reason": Value(listing.options.skip),
            "is_response": Value(listing.outputKind == .response),
            "parsed": Value(owner?.level == .syntax && listing.outputKind == .response),
            "varied": isChecked ? ProofView.list(of: owner?.variedNames ?? []) : .null,
        ]
    }

    private func skipValue(of listing: Listing) -> Value { listing.options.skip.map { ["reason": .text($0)] } ?? .null }

    private func html(of listing: Listing, judgedAs example: JudgedExample? = nil) -> Value {
        var emphasis = CodeHTML.Emphasis(marked: listing.options.markedLines, isDiff: listing.isMistake)
        if let example {
            emphasis.grey = Set(example.leftOutLines)
            emphasis.notRun = Set(example.linesNotRun)
        }
        // A mistake is shown in the colours of the code that it changes.
        let language = example?.mistakeTarget.flatMap { context.examples[$0]?.listing.language } ?? listing.language
        return .bytes(CodeHTML.highlighting(listing.shownText, language: language, emphasis: emphasis))
    }
}
