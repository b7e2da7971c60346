import DocgenDiagnostics
import DocgenMarkdown
import DocgenPlatform
import DocgenSettings

extension Dialect {
    /// Whether these lines would be read as directives, and not as text, if they were written into a code block.
    package func hasDirective(in lines: [String], for page: SourceFile, settings: Settings) -> Bool {
        let syntax = syntax(for: page, settings: settings)
        let opening = SourceLine(text: "```text", origin: page.origin(ofLine: 1))
        guard var fence = FenceDraft(opening: opening) else { return false }
        fence.body = lines.map(opening.with)
        var rest = fence.body[...]
        while let line = rest.popFirst() {
            if syntax.inclusion(in: line, following: &rest) != nil { return true }
        }
        syntax.adapt(&fence)
        return fence.body.map(\.text) != lines
    }

    func syntax(for page: SourceFile, settings: Settings) -> any Syntax {
        switch self {
        case .mkdocs: MkDocsSyntax(config: settings.generator)
        case .mdbook:
            MdBookSyntax(examples: settings.examples, hiddenLinePrefixes: settings.generator.hiddenLinePrefixes)
        case .docc: DocCSyntax(root: settings.root)
        case .vitepress:
            VitePressSyntax(
                content: settings.generator.sourceFolder ?? settings.content,
                mdx: page.path.fileExtension == "mdx" || settings.generator.docusaurus != nil
                    ? MDX(page, siteFolder: settings.generator.docusaurus?.home ?? settings.root) : nil)
        }
    }
}

/// What one dialect adds to Markdown. It only recognizes its constructs, and `Translation` does the rest.
protocol Syntax: Sendable {
    /// Reads a directive that stands for text, in code as in prose. It may take further lines.
    func inclusion(in line: SourceLine, following: inout ArraySlice<SourceLine>) -> Inclusion?
    /// Reads the comment that starts or ends a named part of an included file.
    func regionMarker(in line: String) -> RegionMarker?
    /// Reads a construct that starts where a block can.
    func block(in scanner: inout BlockScanner) -> Block?
    /// Turns a code block's options, and the marks in its code, into docgen's.
    func adapt(_ fence: inout FenceDraft)
    /// Translates what can stand within a line of prose.
    func adapt(_ line: inout ProseLine)
    /// Whether backticks open a code block however far they are indented.
    var takesIndentedFences: Bool { get }
    /// Whether four spaces make a code block.
    var hasIndentedCode: Bool { get }

    /// Takes out the lines that only wrap others, before any block is read.
    func unwrap(_ lines: [SourceLine]) -> [SourceLine]

    /// The indices of the lines of each part that has a name and no markers.
    func sections(in lines: [SourceLine]) -> [String: Range<Int>]

    /// What is included at the end of every page.
    var appendix: [Include] { get }
}

extension Syntax {
    func inclusion(in line: SourceLine, following: inout ArraySlice<SourceLine>) -> Inclusion? { nil }
    func regionMarker(in line: String) -> RegionMarker? { nil }
    func adapt(_ fence: inout FenceDraft) {}
    func adapt(_ line: inout ProseLine) {}
    var takesIndentedFences: Bool { false }
    var hasIndentedCode: Bool { true }
    func unwrap(_ lines: [SourceLine]) -> [SourceLine] { lines }
    func sections(in lines: [SourceLine]) -> [String: Range<Int>] { [:] }
    var appendix: [Include] { [] }
}

/// The one model that the blocks of every dialect map onto.
enum Block {
    /// The title is Markdown, and may be empty.
    case container(Container, title: String, body: [SourceLine])
    /// Markdown that stands in the construct's place; none if the construct is not shown.
    case markdown([SourceLine])
    /// Lines that are Markdown already.
    case verbatim([SourceLine])
    /// Code blocks that are shown as tabs.
    case codeGroup([SourceLine])
    /// A code block that shows a file, with an info string in the dialect's own notation.
    case listing(info: String, Include)
}

extension AlertKind {
    /// The nearest kind to one of the many that other generators have.
    init(resembling name: String) {
        self =
            switch name.lowercased() {
            case "tip", "hint", "success", "check", "done", "experiment", "question", "help", "faq": .tip
            case "important": .important
            case "warning", "attention", "deprecated": .warning
            case "caution", "danger", "error", "failure", "fail", "missing", "bug": .caution
            default: .note
            }
    }
}
