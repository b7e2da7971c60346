import DocgenDiagnostics
import DocgenPlatform
import DocgenSettings
import DocgenText

/// Puts the text of files in the place of the directives that include them.
struct IncludeExpander {
    let syntax: any Syntax
    var files: IncludedFiles
    var problems: [Diagnostic] = []

    /// The files whose includes are being expanded, from the page down.
    private var chain: [(file: Path, part: Include.Part)]
    private var inclusionCount = 0
    /// A few files that each include the next many times would otherwise fill the memory.
    private var bytesLeft = Limits.fileBytes

    init(page: Path, syntax: any Syntax, files: IncludedFiles) {
        self.syntax = syntax
        self.files = files
        chain = [(page.resolved ?? page, .whole)]
    }

    static func tooLarge(at place: Location) -> Diagnostic {
        .error(.limitExceeded, "what this page includes is larger than the limit of 4 MiB", at: place)
    }

    /// A directive inside an HTML comment is dropped, since a comment in its file would end the one around it.
    mutating func expand(_ lines: [SourceLine], asCode isCode: Bool = false) throws(Diagnostic) -> [SourceLine] {
        var result: [SourceLine] = []
        var rest = lines[...]
        var comments = CommentTracker(isAllCode: isCode)
        while let line = rest.popFirst() {
            comments.start(line)
            guard var inclusion = syntax.inclusion(in: line, following: &rest),
                !(inclusion.isProseOnly && comments.isInCode)
            else {
                comments.finish(line.text, following: rest)
                result.append(line)
                continue
            }
            var expanded = [line.rewritten(as: "")]
            var isEmpty = true
            var ownText = ""
            // A line can hold several directives.
            while true {
                try spend(inclusion.after.utf8.count, at: line.location)
                ownText += inclusion.before
                if comments.isInComment(between: ownText, and: inclusion.after, following: rest) {
                    inclusion.includes = []
                }
                isEmpty = isEmpty && inclusion.before.trimmed.isEmpty && inclusion.includes.isEmpty
                try append(inclusion, to: &expanded, asCode: comments.isInCode)
                guard let next = syntax.inclusion(in: line.with(text: inclusion.after), following: &rest) else { break }
                inclusion = next
            }
            expanded.extendLast(by: inclusion.after)
            comments.finish(ownText + inclusion.after, following: rest)
            if !isEmpty || !inclusion.after.trimmed.isEmpty {
                result += expanded
            } else if !result.isEmpty {
                result[result.count - 1].marks.insert(.rewritten)
            }
        }
        return result
    }

    /// The lines of one include. If it fails, that is reported, and one faulty line stands for them.
    mutating func lines(of include: Include, askedForBy line: SourceLine, asCode isCode: Bool) throws(Diagnostic)
        -> [SourceLine]
    {
        let place = line.location
        let selected: [SourceLine]
        let file: Path
        do throws(Diagnostic) {
            let path = try files.find(include.name, from: include.paths, at: place, hint: include.hint)
            let text = try files.cache.value(for: path, variant: "\(type(of: syntax)) \(include.dropsFrontMatter)") {
                IncludedText($0, syntax: syntax, dropsFrontMatter: include.dropsFrontMatter)
            }
            file = path.resolved ?? path
            try refuseCycle(including: file, include, at: place)
            if include.part != .whole { files.excerpted.insert(path) }
            selected = try include.select(from: text, syntax: syntax, at: place)
        } catch {
            problems.append(error)
            try spend(1000, at: place)
            var faulty = line.rewritten(as: "")
            faulty.marks.insert(.faulty)
            return [faulty]
        }
        try spend(selected.reduce(100) { $0 + $1.text.utf8.count + 1 }, at: place)
        guard chain.count <= Limits.nesting else { throw .tooDeep(at: place) }
        inclusionCount += 1
        let numbered = selected.map { [inclusionCount] included in
            var included = included
            included.inclusion = inclusionCount
            included.marks.formUnion([.rewritten, line.marks])
            return included
        }
        chain.append((file, include.part))
        defer { chain.removeLast() }
        return try expand(numbered, asCode: isCode)
    }

    private mutating func append(_ inclusion: Inclusion, to expanded: inout [SourceLine], asCode isCode: Bool)
        throws(Diagnostic)
    {
        expanded.extendLast(by: inclusion.before)
        var included: [SourceLine] = []
        for (include, line) in inclusion.includes {
            included += try lines(of: include, askedForBy: line, asCode: isCode)
        }
        guard let first = included.first, let start = expanded.popLast()?.text else { return }
        // Each line stays inside the list item or the quote that holds the directive.
        let margin = Margin.below(start)
        try spend(margin.utf8.count * included.count, at: first.location)
        expanded += [first.replacingStart(0, with: start)] + included.dropFirst().map { $0.prefixed(with: margin) }
    }

    private func refuseCycle(including file: Path, _ include: Include, at place: Location) throws(Diagnostic) {
        guard let start = chain.firstIndex(where: { $0 == (file, include.part) }) else { return }
        let names = (chain[start...].map(\.file) + [file]).map(\.name).joined(separator: " → ")
        throw .error(.includeCycle, "these files include each other in a cycle: \(names)", at: place)
    }

    private mutating func spend(_ bytes: Int, at place: Location) throws(Diagnostic) {
        bytesLeft -= bytes
        if bytesLeft < 0 { throw Self.tooLarge(at: place) }
    }
}

extension [SourceLine] {
    fileprivate mutating func extendLast(by text: String) {
        guard !text.isEmpty, let line = popLast() else { return }
        append(line.with(text: line.text + text))
    }
}
