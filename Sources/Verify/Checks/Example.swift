import DocgenContent
import DocgenDiagnostics
import DocgenLanguages
import DocgenMarkdown
import DocgenPatterns
import DocgenPlatform

/// Names an example by its file and its place among the code blocks there. Editing prose or output does not change it.
package struct ExampleID: Hashable, Sendable {
    package let file: Path
    package let index: Int

    package init(file: Path, index: Int) {
        self.file = file
        self.index = index
    }

}

/// Code that is to be checked, as its author wrote it. Nothing here says how it runs.
package struct Example: Sendable {
    /// The `output` code block under an example, or the response under a request.
    package struct ShownOutput: Sendable {
        package let location: Location
        package let code: Code
        /// Nil for JSON and for a response, which are compared by structure.
        package let pattern: OutputPattern?
        package let varies: [String]
        /// How many examples it belongs to. Output below a group of tabs is shared.
        package let ownerCount: Int
        /// Why `--update` may not rewrite it; nil if it may.
        package let reasonToKeep: String?

        package init(_ listing: Listing) {
            location = listing.location
            code = listing.code
            pattern = listing.pattern
            varies = listing.options.varies
            ownerCount = listing.owners.count
            reasonToKeep =
                listing.docComment == nil ? listing.code.reasonToKeep(listing.options) : "it is in a doc comment"
        }
    }

    package let id: ExampleID
    /// The line that opens its code block.
    package let location: Location
    /// It orders the examples of a page, some of which may be included from other files.
    package var position = 0
    package var language: Language
    package let options: FenceOptions
    package var code: Code
    package var output: ShownOutput?
    /// The language of its page, if that is a translation.
    package var locale: String?
    /// The languages into which its page is translated.
    package var replacedIn: Set<String> = []
    /// Nil on a Markdown page.
    package var docComment: DocCommentPlace?
    /// These are as in its `Listing`.
    package var isUnlabelled = false
    package var isFenced = true
    /// Nil unless it is a tab of a group with `same_requests`.
    package var tab: Check.Tab?
    /// Nil unless its page is a recipe.
    package var project: Project?
    /// For a saved file, whether it is also checked as an example of its language would be.
    package var runsByItself = false
    /// Whether it is an HTTP response that belongs to no request.
    package var isResponse = false
    /// Whether it is the site's prelude for its language, which no page has.
    package var isPrelude = false
    /// Whether reading it gave an error, which is already reported.
    package var isFaulty = false

    package init(id: ExampleID, location: Location, language: Language, options: FenceOptions, code: Code) {
        self.id = id
        self.location = location
        self.language = language
        self.options = options
        self.code = code
    }

    /// Whether it is a `diff breaks=NAME`, and no code.
    package var isMistake: Bool { options.breaks != nil && language.name == Language.diff.name }

    /// The file as this code block leaves it; nil if it saves none, or has an error.
    package var savedVersion: Project.Version? { project?.versions[id.index] }

    /// Whether it is a step in its page's shell.
    package var isShellStep: Bool { options.save != nil || (language.form == .shellSession && isRun) }

    /// How far it is taken. A language with no compiler can only parse what it does not run.
    package var mode: FenceOptions.Mode {
        switch options.mode {
        case .run where !language.can(.runs), .compileOnly where !language.can(.compiles): .syntaxOnly
        default: options.mode
        }
    }

    package var isRun: Bool { !mode.isIdle }
}

extension Code {
    /// Why `--update` may not rewrite the code block that has this code and these options; nil if it may.
    package func reasonToKeep(_ options: FenceOptions) -> String? {
        if containsPlaceholder { return "it contains a vector's value, which code must never overwrite" }
        if options.file != nil { return "it shows a file" }
        if isTranslated { return "it is included from another file, or has marks that are not shown" }
        return shownLines.count < lines.count ? "it contains hidden lines" : nil
    }
}
