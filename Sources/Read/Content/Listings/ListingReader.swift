import DocgenDiagnostics
import DocgenDialects
import DocgenLanguages
import DocgenLexing
import DocgenMarkdown
import DocgenPatterns
import DocgenPlatform
import DocgenSettings
import DocgenText

/// Turns the code blocks of one page into listings.
struct ListingReader {
    /// How DocC reads the code blocks of a catalog or of a doc comment.
    struct DocCRules { var defaultLanguage: String? }

    let source: SourceFile
    let context: PageContext
    var files: IncludedFiles
    /// What a dialect says of some lines of the source.
    var marks: [Int: LineMarks] = [:]
    var origin = Page.Origin.file
    /// Nil unless DocC reads the page.
    var docC: DocCRules?
    /// The lines that are no part of the code block that they stand in.
    var passedOverLines: Set<Int> = []
    var problems: [Diagnostic] = []
    /// The messages of the warnings about those that the page has had.
    var unknownOptions: Set<String> = []

    private var examples: ExampleSettings { context.settings.examples }

    mutating func listings(of document: Document) -> [Listing] {
        let owners = OutputOwners(among: document.fences.map { listing(of: $0) }, in: document, examples: examples)
        problems += owners.problems
        if context.settings.dialect == .mdbook, examples.languages.contains("rust") {
            problems += document.indentedCodeLines.map {
                .warning(
                    .strayFence, "'mdbook test' runs this indented code block as Rust, but docgen does not",
                    at: source.location(line: $0), hint: "put it between lines of backticks, and name its language")
            }
        }
        for line in document.strayOptionsComments {
            let hint = "put it on a line of its own, just above the code block"
            problems.append(
                .error(
                    .strayComment, "this docgen comment stands above no code block", at: source.location(line: line),
                    hint: hint))
        }
        problems += document.strayListComments.map {
            .error(
                .strayComment, "this docgen comment stands above no list of its kind", at: source.location(line: $0),
                hint: "put 'cards' on the line above a list, and 'steps' on the line above a numbered list")
        }
        for stray in document.strayFences {
            let info = InfoString(stray.info)
            let language = examples.language(spelled: info.language).name
            let isMistake = language == Language.diff.name && stray.info.contains("breaks=")
            let isOutput = language == "output" || (language == "json" && info.words.contains { $0.key == "output" })
            // As text, it would be published.
            let isHidden = context.isPublished && info.words.contains { $0.key == "hidden" }
            let isChecked =
                info.words.contains { $0.key == "save" } || examples.languages.contains(language)
                || (isOutput && !examples.languages.isEmpty)
            guard isChecked || isMistake || isHidden else { continue }
            problems.append(
                .error(
                    .strayFence,
                    "this looks like a \(language) code block, but Markdown sees none here, so it would not be checked",
                    at: source.location(line: stray.line), hint: Self.hint(for: stray)))
        }
        var listings = owners.listings
        problems += SameRequests.link(&listings, in: document)
        return listings
    }

    private static func hint(for stray: StrayFence) -> String {
        if let invisible = stray.invisible { return "the line starts with \(invisible.spelledOut); type plain spaces" }
        return stray.info.contains("`")
            ? "a code block whose options hold a backtick must open with tildes"
            : "leave a blank line after HTML, indent a code block by less than four spaces, and refer to each footnote"
    }

    private mutating func listing(of fence: Fence) -> Listing {
        let problemsBefore = problems.count
        let place =
            fence.isIndented
            ? source.location(line: fence.line + 1) : source.location(line: fence.line, column: fence.column)
        let info = InfoString(fence.info)
        let assumedLanguage = fence.info.isEmpty ? docC?.defaultLanguage : nil
        var language = examples.language(spelled: assumedLanguage ?? info.language)
        var reader = FenceOptionsReader(readsBraces: context.settings.dialect == .mkdocs, readsDocC: docC != nil)
        if let comment = fence.optionsComment {
            reader.add(
                InfoString(comment.words, startsWithLanguage: false),
                at: source.location(line: comment.lines.lowerBound))
        }
        let infoEnd = source.line(fence.line).dropLast(while: \.isBlank).count
        reader.add(info, at: source.location(line: fence.line, column: infoEnd - fence.info.utf8.count + 1))
        var options = reader.finish()
        options.title = options.title.map(context.placeholders.filling)
        // rustdoc's `ignore` and `compile_fail` take no text.
        let isRustdoc = context.settings.dialect == .mdbook
        // Another tool's option tends to be on every code block, and once is enough to say so.
        problems += reader.problems.filter {
            $0.id == .unknownOption && $0.severity == .warning
                ? unknownOptions.insert($0.message).inserted : !isRustdoc || $0.id != .missingOptionText
        }
        if let problem = fence.missedClosing(in: source) { problems.append(problem) }
        if fence.closingLine == nil {
            problems.append(.warning(.unclosedFence, "this code block is never closed", at: place))
        }

        var (written, markers) = writtenLines(of: fence, language: language)
        written.removeAll { passedOverLines.contains($0.number) }
        var freshCopy: [String]?
        let region = options.file?.cut(at: "#")?.after
        if let reference = options.file, !reference.isEmpty {
            do {
                (written, markers) = try includedLines(
                    reference, language: language, isSaved: options.save != nil, at: place)
                let shown = Code.shown(of: written, isRegion: region != nil)
                let copy = Self.comparable(fence.body)
                if !copy.isEmpty, copy != Self.comparable(shown) { freshCopy = shown }
            } catch {
                problems.append(error)
            }
        }

        if language.name == "output", options.save == nil { written = written.map(\.asShownByTerminal) }
        if language.source.lexicalRules == .rust, !isRustdoc, options.file == nil {
            written = written.map(\.asRustdocReads)
        }
        if options.mode == .run, options.save == nil, let session = language.session(writtenIn: written.map(\.text)),
            examples.languages.contains(session.name)
        {
            language = examples.language(spelled: session.name)
        }
        let marked = marks.isEmpty ? [] : LineMarks((fence.line...fence.lastLine).compactMap { marks[$0] })
        let code = Code(
            written: written, isRegion: region != nil,
            isTranslated: marked.contains(.rewritten) || origin == .generated,
            placeholders: context.placeholders)
        var listing = Listing(
            location: place, position: fence.line, language: language.name, options: options, code: code,
            role: examples.languages.contains(language.name) ? .example : .plain)
        listing.outputKind = Self.outputKind(of: listing, in: language)
        if listing.isMistake { listing.role = .example }
        if listing.outputKind == .json { listing.role = .plain }
        if options.save != nil, examples.languages.contains(Language.console.name) { listing.role = .example }
        problems += FenceRules(context: context, listing: listing, language: language, reader: reader).problems(info)
        problems += markers.problems(
            in: listing, written: written, language: language, isPublished: context.isPublished)
        if listing.outputKind == .text {
            listing.pattern = OutputPattern(
                parts: Code.shown(of: written, isRegion: region != nil).map(context.placeholders.parts))
        }
        listing.docComment = fence.docComment
        listing.isUnlabelled = assumedLanguage != nil
        listing.isFenced = !fence.isIndented
        listing.freshCopy = freshCopy
        listing.isFaulty =
            problems[problemsBefore...].contains { $0.severity == .error } || marked.contains(.faulty)
            || (code.containsPlaceholder && written.contains { context.placeholders.areUnknown(in: $0.text) })
        return listing
    }

    private static func outputKind(of listing: Listing, in language: Language) -> Listing.OutputKind? {
        guard listing.options.save == nil else { return nil }
        if language.name == "output" { return .text }
        if language.name == Language.json.name, listing.options.isOutput { return .json }
        let start = listing.code.shownLines.first { !$0.trimmed.isEmpty }?.trimmed ?? ""
        return language.form == .http && start.uppercased().hasPrefix("HTTP/") ? .response : nil
    }

    private func writtenLines(of fence: Fence, language: Language) -> ([Code.Line], SnippetMarkers) {
        let markers = SnippetMarkers(fence.body, language: language, origin: markerOrigin(of: fence, in: language))
        let lines = fence.body.enumerated().map { index, text in
            let number = fence.line + 1 + index
            let origin = source.origin(ofLine: number)
            return Code.Line(
                text: text, file: origin.file, number: origin.line,
                indent: max(source.line(number).count - text.utf8.count + origin.shift, 0),
                visibility: marks[number]?.contains(.hidden) == true ? .hidden : markers.visibilities[index])
        }
        return (lines, markers)
    }

    private func markerOrigin(of fence: Fence, in language: Language) -> SnippetMarkers.Origin {
        if language.isKnownWhenOff || examples.languages.contains(language.name) { return .page(takesRegions: true) }
        guard ["markdown", "md", "mdx"].contains(language.name) else { return .page(takesRegions: false) }
        var tracker = FenceTracker()
        return .markdown(fencedLines: Set(fence.body.indices.filter { tracker.pass(fence.body[$0]) }))
    }

    private mutating func includedLines(
        _ reference: String, language: Language, isSaved: Bool, at place: Location
    ) throws(Diagnostic) -> ([Code.Line], SnippetMarkers) {
        let name = reference.cut(at: "#")?.before ?? reference
        let region = reference.cut(at: "#")?.after
        let path = try files.find(
            name, from: [Path(name, from: place.file.parent)], at: place,
            hint: "its path starts at the page's own folder")
        let (texts, whole, unknowns) = try files.cache.value(for: path, variant: "file=" + language.name) {
            [context] source in
            var unknowns: [Diagnostic] = []
            _ = context.placeholders.substitutions(in: source, from: 0, problems: &unknowns)
            let texts = source.text.lines
            return (texts, SnippetMarkers(texts, language: language, origin: .file(region: nil)), unknowns)
        }
        problems += unknowns
        var indexes: any Sequence<Int> = texts.indices
        if let region {
            guard let (lines, hide) = whole.regions[region] else {
                let hint =
                    Spelling.hint(for: region, among: whole.regions.keys.sorted())
                    ?? "a comment 'snippet.\(region)' starts one"
                throw .error(.missingRegion, "'\(name)' has no region '\(region)'", at: place, hint: hint)
            }
            // The rest of the file is needed only where it is run or saved. Elsewhere one hidden line stands for it, and keeps
            // the file private. That line comes first, where no marker can show it.
            if !isSaved, !examples.languages.contains(language.name) {
                let other = texts.indices.first {
                    !lines.contains($0) && whole.visibilities[$0] != .marker && !texts[$0].trimmed.isEmpty
                }
                indexes = [other, hide].compactMap(\.self) + lines
            }
        }
        let kept = Array(indexes)
        let markers = SnippetMarkers(kept.map { texts[$0] }, language: language, origin: .file(region: region))
        let lines = zip(kept, markers.visibilities).map {
            Code.Line(text: texts[$0], file: path, number: $0 + 1, indent: 0, visibility: $1)
        }
        return (lines, markers)
    }

    private static func comparable(_ lines: [String]) -> [[UInt8]] {
        Array(OutputPattern.lines(of: Array(lines.joined(separator: "\n").utf8)).drop(while: \.isEmpty))
    }
}
