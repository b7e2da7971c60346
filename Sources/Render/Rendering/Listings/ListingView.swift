import DocgenContent
import DocgenDiagnostics
import DocgenJudging
import DocgenMustache

/// The variables of `blocks/listing.html`. Each is always given, so that none is taken from the page by mistake.
struct ListingView {
    let page: Page
    let context: SiteContext
    /// The code block whose numbered comments the list below it explains.
    var annotated: Int?

    /// Longer code folds to about two thirds of this.
    private static let longestUnfolded = 45
    private static let foldedLines = 30

    static func plain(code: [UInt8]) -> Value {
        value(source: ["html": .bytes(code), "language": .null, "numbers": .null, "fold": .null])
    }

    /// A code block, with the `output` block that stands right below it.
    func value(of index: Int, output: Int?) -> Value {
        let listing = page.listings[index]
        if listing.outputKind != nil, listing.role != .example, output == nil {
            return Self.value(source: .null, printed: outputValue(index))
        }
        let example = context.examples[index, on: page]
        return Self.value(
            source: sourceValue(of: index, judgedAs: example),
            caption: Value(listing.options.title), step: stepValue(of: index),
            printed: output.map(outputValue) ?? .null,
            example: example.map { ProofView(example: $0, context: context).value } ?? .null,
            skipped: example == nil ? skipValue(of: listing) : .null)
    }

    private func sourceValue(of index: Int, judgedAs example: JudgedExample?) -> Value {
        let listing = page.listings[index]
        let count = listing.code.shownLines.count
        var emphasis = emphasis(of: listing, judgedAs: example)
        emphasis.hasAnnotations = index == annotated
        // What stands out must not start out of sight.
        let fold: Value = [
            "line_count": context.strings.counting(count, "line"),
            "is_open": Value(emphasis.reaches(below: Self.foldedLines)),
        ]
        return [
            "html": html(of: listing, judgedAs: example, emphasis: emphasis), "language": .text(listing.language),
            "numbers": Value(listing.options.firstLineNumber.map { ($0..<$0 + count).map { "\($0)\n" }.joined() }),
            "fold": count > Self.longestUnfolded ? fold : .null,
        ]
    }

    private static func value(
        source: Value, caption: Value = .null, step: Value = .null, printed: Value = .null, example: Value = .null,
        skipped: Value = .null
    ) -> Value {
        [
            "source": source, "caption": caption, "step": step, "printed": printed, "example": example,
            "skipped": skipped,
        ]
    }

    /// What a reader of a recipe does with a code block; null for one that is only read, or typed.
    private func stepValue(of index: Int) -> Value {
        let listing = page.listings[index]
        guard listing.options.save != nil || listing.options.isBackground else { return .null }
        let version = project?.versions[index]
        let verb =
            listing.options.isBackground
            ? "keeps_running" : listing.changesFile ? "changes" : version?.previous == nil ? "saves" : "replaces"
        let title = listing.options.title == listing.options.save ? nil : listing.options.title
        return [
            verb: true, "path": Value(listing.options.save), "note": Value(title),
            "whole_file": Value(listing.changesFile ? version?.code.text : nil),
        ]
    }

    private var project: Project? { context.site.projects[page.source.path] }

    func outputValue(_ index: Int) -> Value {
        let listing = page.listings[index]
        var owner: JudgedExample?
        if case .output(let ownerIndex) = listing.role { owner = context.examples[ownerIndex, on: page] }
        let isChecked =
            owner != nil && listing.owners.allSatisfy { context.examples[$0, on: page]?.checkedOutput == index }
        return [
            "html": html(of: listing, judgedAs: nil, emphasis: emphasis(of: listing, judgedAs: nil)),
            "caption": Value(listing.options.title), "checked": Value(isChecked),
            "wildcards": Value(isChecked && owner?.outputHasWildcards == true),
            "reason": Value(listing.options.skip.map(context.strings.translating)),
            "is_response": Value(listing.outputKind == .response),
            "parsed": Value(owner?.level == .syntax && listing.outputKind == .response),
            "described": Value(owner?.level == .compiled && listing.outputKind == .response),
            "varied": isChecked ? ProofView.list(of: owner?.variedNames ?? []) : .null,
        ]
    }

    private func skipValue(of listing: Listing) -> Value {
        listing.options.skip.map { ["reason": .text(context.strings.translating($0))] } ?? .null
    }

    private func emphasis(of listing: Listing, judgedAs example: JudgedExample?) -> CodeHTML.Emphasis {
        var emphasis = CodeHTML.Emphasis(
            marked: listing.options.markedLines, isDiff: listing.isMistake || listing.changesFile)
        let version = example.flatMap { project?.versions[$0.index] }
        if let previous = version?.previous, !listing.changesFile {
            emphasis.added = Self.numbersOfLines(in: listing.code.shownLines, notIn: previous.shownLines)
        }
        if let example {
            emphasis.grey = Set(example.leftOutLines)
            emphasis.notRun = Set(example.linesNotRun)
        }
        return emphasis
    }

    private func html(of listing: Listing, judgedAs example: JudgedExample?, emphasis: CodeHTML.Emphasis) -> Value {
        let version = example.flatMap { project?.versions[$0.index] }
        // A diff is shown in the colours of the code that it changes.
        let language =
            example?.mistakeTarget.flatMap { context.examples[$0]?.languageName } ?? version?.language
            ?? listing.language
        return .bytes(CodeHTML.highlighting(listing.shownText, language: language, emphasis: emphasis))
    }

    /// Counted from 1. There are none if the two have little in common.
    private static func numbersOfLines(in new: [String], notIn old: [String]) -> Set<Int> {
        let kept = Set(old)
        guard 3 * new.count(where: kept.contains) >= new.count else { return [] }
        return Set(
            new.difference(from: old).insertions.map { change in
                switch change {
                case .insert(let offset, _, _), .remove(let offset, _, _): offset + 1
                }
            })
    }
}
