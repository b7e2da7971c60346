import DocgenDiagnostics
import DocgenDialects
import DocgenLanguages
import DocgenMarkdown
import DocgenPlatform
import DocgenSettings

/// A parsed page. It is immutable, and is a class only so that the later stages can pass it around cheaply.
package final class Page: Sendable {
    package enum Origin: Sendable {
        /// An author's file, which a reader can be sent to edit and `--update` can rewrite.
        case file
        /// Markdown that docgen wrote. Its source has the path that a file would have, but nothing is there.
        case generated
    }

    package let origin: Origin
    package let source: SourceFile
    /// What `document` was parsed from: the source itself, or its translation from a dialect.
    package let text: SourceFile
    /// The code of a translation's language; nil for the original language.
    package let locale: String?
    /// Nil unless it translates a page that exists.
    package let original: Original?
    /// Its path in the content folder, such as `guide/README.md`. A translation has that of its original.
    package let path: String
    /// Its path in the folder of its language and version, such as `guide/index.html`.
    package let address: String
    package let title: String
    package let frontMatter: FrontMatter
    /// The first line of `text` after the front matter.
    package let firstLine: Int
    package let document: Document
    /// Each vector placeholder of `text`, in order, code blocks included, with the text that a reader sees.
    package let substitutions: [Substitution]
    /// One for each of `document.fences`, in the same order.
    package let listings: [Listing]
    let diagnostics: [Diagnostic]
    /// The page's file and those that it includes, as they were when it was read.
    let stamps: [Path: FileStatus?]
    /// The files of which a directive includes only a part.
    let excerptedFiles: Set<Path>

    /// Reads a page; nil for a draft, unless drafts are wanted.
    convenience init?(reading file: FolderWalk.Entry, in context: PageContext, includingDraft: Bool) throws(Problems) {
        let source: SourceFile
        do { source = try SourceFile(reading: file.path, asPipe: file.status.kind == .other) } catch {
            throw Problems([error])
        }
        try self.init(source, at: file.name, status: file.status, in: context, includingDraft: includingDraft)
    }

    /// Parses a page. A source without the `status` of a file is generated, and so is never in a dialect.
    init?(_ source: SourceFile, at path: String, status: FileStatus?, in context: PageContext, includingDraft: Bool)
        throws(Problems)
    {
        self.source = source
        origin = status == nil ? .generated : .file
        let settings = context.settings
        let name = PageName(of: status == nil ? Path("/") : source.path, named: path, settings: settings)
        locale = name.locale
        original = context.original(of: name)
        self.path = original?.path ?? name.path
        var problems: [Diagnostic] = []
        var files = IncludedFiles(boundary: context.boundary, cache: context.includes, stamps: [source.path: status])
        var translation: Translation?
        do {
            var (frontMatter, bodyLine) = FrontMatter.read(source, problems: &problems)
            if let original { frontMatter.inherit(original.heritage) }
            guard includingDraft || !frontMatter.isDraft else { return nil }
            if origin == .file {
                translation = try Translation(
                    of: source, firstLine: bodyLine, settings: context.settings, files: &files)
            }
            problems += translation?.problems ?? []
            self.frontMatter = frontMatter
            text = translation?.text ?? source
            firstLine = translation == nil ? bodyLine : 1
            let start = text.range(ofLine: firstLine).lowerBound
            substitutions = context.placeholders.substitutions(in: text, from: start, problems: &problems)
            var extensions = translation?.extensions ?? Extensions()
            extensions.headingIDs = context.settings.generator.headingIDs
            // DocC has no math, and its prose is full of `$0`.
            extensions.readsMath = origin == .file && settings.dialect != .docc
            var document = try Document(
                parsing: text, firstLine: firstLine, substitutions: substitutions, extensions: extensions)
            document.addLinks(to: frontMatter.hero?.destinations ?? [])
            self.document = document
        } catch {
            throw Problems(problems + [error])
        }
        if context.isWholeSite, origin == .file {
            problems += UnrenderedSyntax.problems(in: document, text: text, dialect: settings.dialect(of: source.path))
        }
        if context.isPublished { problems += document.problems(withCommentsIn: text) }
        var reader = ListingReader(
            source: text, context: context, files: files, marks: translation?.marks ?? [:], origin: origin)
        if let catalog = Catalog.folder(around: source.path) {
            reader.docC = .init()
            do { reader.docC?.defaultLanguage = try Catalog.defaultLanguage(in: catalog) } catch {
                problems.append(error)
            }

        }
        listings = reader.listings(of: document)
        if context.isPublished, reader.files.stamps.count > 1 {
            problems += listings.problems(withSecretsShownOn: source.path, settings: context.settings)
        }
        diagnostics = problems + reader.problems
        excerptedFiles = reader.files.excerpted
        stamps = reader.files.stamps
        let published =
            settings.generator.docusaurus == nil || origin == .generated
            ? self.path : DocusaurusConfig.publishedPath(of: self.path, frontMatter: frontMatter)
        address = original?.address ?? settings.addresses.address(ofFile: published) ?? published
        let heading = document.headings.first { $0.level == 1 && !$0.title.isEmpty }
        title =
            frontMatter.title ?? heading?.title ?? frontMatter.hero?.name ?? frontMatter.hero?.title
            ?? context.titles[self.path] ?? (Path("/") / self.path).stem
    }

    /// Reads the code in the doc comments of a Swift file, or all of a snippet. Such a page is only checked, and never rendered.
    init(readingSwift file: FolderWalk.Entry, selection: DocCommentSelection, in context: PageContext)
        throws(Problems)
    {
        var documented: DocumentedFile?
        do {
            source = try SourceFile(reading: file.path)
            if selection.isSnippet(file.path) {
                document = Document(wholeCodeOf: source, language: Language.swift.name)
            } else {
                documented = DocumentedFile(source, publicLines: selection.publicLines(of: file.path))
                document = try Document(
                    codeOfComments: documented?.comments.map { ($0.place, $0.lines) } ?? [], in: file.path)
            }
        } catch {
            throw Problems([error])
        }
        origin = .file
        text = source
        let files = IncludedFiles(boundary: context.boundary, cache: context.includes, stamps: [file.path: file.status])
        var reader = ListingReader(source: source, context: context, files: files)
        reader.docC = .init(defaultLanguage: Language.swift.name)
        reader.passedOverLines = Set(documented?.comments.flatMap(\.plainLines) ?? [])
        listings = reader.listings(of: document)
        diagnostics = reader.problems + (documented?.notes ?? [])
        excerptedFiles = []
        stamps = reader.files.stamps
        locale = nil
        original = nil
        path = file.name
        address = file.name
        title = file.path.stem
        frontMatter = FrontMatter()
        firstLine = 1
        substitutions = []
    }

    /// Whether the page, what it includes and what it has from its original are as they were when it was read.
    func isCurrent(_ file: FolderWalk.Entry, in context: PageContext) -> Bool {
        stamps.allSatisfy { path, status in status == (path == file.path ? file.status : Files.status(of: path)) }
            && original == context.original(of: PageName(of: file.path, named: file.name, settings: context.settings))
    }
}
