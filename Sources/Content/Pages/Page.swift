import DocgenDiagnostics
import DocgenLanguages
import DocgenMarkdown
import DocgenPlatform
import DocgenText

/// A page, read. It never changes, and is a class only because every later stage copies it about.
package final class Page: Sendable {
    package let source: SourceFile
    /// Its path in the content folder, such as `guide/README.md`.
    package let path: String
    /// Its path in the output folder, such as `guide/index.html`.
    package let address: String
    package let title: String
    package let frontMatter: FrontMatter
    /// The first line after the front matter.
    package let firstLine: Int
    package let document: Document
    /// Each vector placeholder of the source, in order, fences included, with the text that a reader sees.
    package let substitutions: [Substitution]
    /// One for each of `document.fences`, in the same order.
    package let listings: [Listing]
    let diagnostics: [Diagnostic]
    /// The page's file and those that it includes, as they were when it was read.
    let stamps: [Path: FileStatus?]

    /// Reads a page; nil for a draft, unless drafts are wanted.
    init?(reading file: FolderWalk.Entry, in context: PageContext, includingDraft: Bool) throws(Problems) {
        var problems: [Diagnostic] = []
        do {
            let source = try SourceFile(reading: file.path, asPipe: file.status.kind == .other)
            let (frontMatter, firstLine) = FrontMatter.read(source, problems: &problems)
            guard includingDraft || !frontMatter.isDraft else { return nil }
            let start = source.range(ofLine: firstLine).lowerBound
            let substitutions = context.placeholders.substitutions(in: source, from: start, problems: &problems)
            document = try Document(parsing: source, firstLine: firstLine, substitutions: substitutions)
            self.source = source
            self.frontMatter = frontMatter
            self.firstLine = firstLine
            self.substitutions = substitutions
        } catch {
            throw Problems(problems + [error])
        }
        var reader = ListingReader(source: source, context: context, stamps: [file.path: file.status])
        listings = reader.listings(of: document)
        diagnostics = problems + reader.problems
        stamps = reader.stamps
        path = file.name
        address = Self.address(ofFile: file.name) ?? file.name
        let heading = document.headings.first { $0.level == 1 && !$0.title.isEmpty }
        title = frontMatter.title ?? heading?.title ?? file.path.stem
    }

    /// Reads the code in the doc comments of a Swift file. Such a page is only checked, and never rendered.
    ///
    /// A comment is left out unless it has one of the documented lines, or those are not known.
    init(readingDocCommentsOf file: FolderWalk.Entry, documentedLines: Set<Int>?, in context: PageContext)
        throws(Problems)
    {
        do {
            source = try SourceFile(reading: file.path)
            let comments = DocComment.all(in: source).filter {
                documentedLines?.isDisjoint(with: $0.lineNumbers) != true
            }
            document = try Document(
                codeOfComments: comments.map { ($0.firstLine, $0.lines) }, in: file.path, language: Language.swift.name)
        } catch {
            throw Problems([error])
        }
        var reader = ListingReader(source: source, context: context, stamps: [file.path: file.status])
        listings = reader.listings(of: document)
        diagnostics = reader.problems
        stamps = reader.stamps
        path = file.name
        address = file.name
        title = file.path.stem
        frontMatter = FrontMatter()
        firstLine = 1
        substitutions = []
    }

    package static func isMarkdown(_ file: Path) -> Bool { ["md", "markdown"].contains(file.fileExtension) }

    /// The address of the page at a path of the content folder; nil unless the path names a Markdown file.
    package static func address(ofFile path: String) -> String? {
        let file = Path("/") / path
        guard isMarkdown(file) else { return nil }
        let folder = String(bytes: path.utf8.dropLast(file.name.utf8.count))
        return folder + (["index", "readme"].contains(file.stem.lowercased()) ? "index" : file.stem) + ".html"
    }

    /// Whether neither the page nor what it includes has been touched since it was read.
    func isCurrent(_ file: FolderWalk.Entry) -> Bool {
        stamps.allSatisfy { path, status in status == (path == file.path ? file.status : Files.status(of: path)) }
    }
}
