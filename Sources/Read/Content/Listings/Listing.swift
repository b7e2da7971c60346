import DocgenDiagnostics
import DocgenLanguages
import DocgenMarkdown
import DocgenPatterns

/// A code block of a page, with its options read, its file included and its placeholders filled.
package struct Listing: Sendable {
    package enum Role: Equatable, Sendable {
        /// Only shown.
        case plain
        /// In a language that is on: it gets a verdict, which may be that it was skipped.
        case example
        /// An `output` block or an HTTP response, with the index on the page of the listing that it belongs to.
        case output(of: Int)
    }

    /// The kind of output that a listing shows, if it shows output and not code.
    package enum OutputKind: Sendable { case text, json, response }

    /// The opening fence, in the page or in Markdown that the page includes.
    package let location: Location
    /// Its line in `Page.text`.
    package let position: Int
    /// In lower case, with the usual name for a built-in language's aliases; empty if the code block names none.
    package let language: String
    package let options: FenceOptions
    package let code: Code
    package internal(set) var role: Role
    package internal(set) var outputKind: OutputKind?
    /// Nil on a Markdown page.
    package internal(set) var docComment: DocCommentPlace?
    /// Whether it names no language and has DocC's default, so that it may be a diagram or a command.
    package internal(set) var isUnlabelled = false
    /// False for an indented block of a doc comment, and for a snippet's whole file.
    package internal(set) var isFenced = true
    /// The index on the page of its `output` block, or of its response.
    package internal(set) var outputIndex: Int?
    /// For an `output` block or a response, the indexes of the code blocks that it belongs to. Below a group of tabs it
    /// has several, and its role names the last.
    package internal(set) var owners: [Int] = []
    /// The index of the tab with `same_requests` in its group, which may be its own.
    package internal(set) var firstTab: Int?
    /// In such a group, the title of the dialect's tab that it stands in.
    package internal(set) var titleOfTab: String?
    /// For an `output` block, what it accepts.
    package internal(set) var pattern: OutputPattern?
    /// Whether reading it gave an error, which is already reported. Such an example fails without being run.
    package internal(set) var isFaulty = false
    /// The text that the code block should hold, when it holds a stale copy of its `file`.
    package internal(set) var freshCopy: [String]?

    /// Whether it is a `diff save=PATH`, which changes that file. A file of a diff's own kind is saved as it is.
    package var changesFile: Bool {
        language == Language.diff.name && options.save.map { !$0.hasSuffix(".diff") && !$0.hasSuffix(".patch") } == true
    }

    var hasHiddenParts: Bool { options.isHidden || code.hasHiddenCode }

    /// For a saved file, whether it is also checked as an example of its language would be.
    package var runsByItself: Bool { options.asksToRun || outputIndex != nil }

    /// Whether it is a `diff breaks=NAME`, which is an example whatever languages are on.
    package var isMistake: Bool { options.breaks != nil && language == Language.diff.name }
}
