import DocgenDiagnostics
import DocgenOpenAPI
import DocgenPlatform
import DocgenSettings

/// All that was read of a site. What could not be read is left out, and named in `diagnostics`.
package struct Site: Sendable {
    package internal(set) var settings: Settings
    /// In the order of their paths, without drafts. Translations follow, and generated pages come last.
    package internal(set) var pages: [Page] = []
    /// The other files of the content folder, and those of `static/`. Rendering decides which of them are published.
    package internal(set) var assets: [Asset] = []
    /// The files of the site's `templates/`, which replace the theme's, with their paths in that folder as addresses.
    package internal(set) var templates: [Asset] = []
    /// Nil if the sidebar follows the folders.
    package internal(set) var navigation: [NavigationItem]?
    /// What a dialect says of some folders, by their paths in the content.
    package internal(set) var folders: [String: FolderSettings] = [:]
    /// By the codes of their languages.
    var footers: [String: Page] = [:]
    /// Nil until the site is narrowed to the pages that the readers of one language see.
    package internal(set) var edition: Edition?
    /// Nil unless the dialect is DocC, whose links find pages and images by name.
    package internal(set) var catalog: Catalog?
    package internal(set) var vectors: [String: VectorSet] = [:]
    /// The code that runs before each example of a language.
    package internal(set) var preludes: [String: Listing] = [:]
    /// The OpenAPI descriptions, by the names of their services.
    package internal(set) var apis: [String: APIDescription] = [:]
    /// The files of each description, as they were when it was read.
    var apiFiles: [String: [Path: FileStatus?]] = [:]
    /// The references that are generated from them, by the names of their services.
    package internal(set) var references: [String: APIReference] = [:]
    /// The recipes, by the files of their pages.
    package internal(set) var projects: [Path: Project] = [:]
    package internal(set) var diagnostics: [Diagnostic] = []
    /// The addresses of pages that exist but could not be read, so that links to them raise no second error.
    package internal(set) var unreadAddresses: Set<String> = []
    /// Why each draft, and each file that another generator leaves out, is not published, by its path in the content.
    package internal(set) var withheld: [String: String] = [:]
    /// The pages among those files.
    var draftFiles: [FolderWalk.Entry] = []
    /// The files whose examples are to be checked; nil for all. The other pages are read so that `uses` can name their
    /// examples.
    package internal(set) var selection: Set<Path>?
    /// Nil unless Swift files are read too.
    var docComments: DocCommentSelection?
    /// The vector sets that exist but could not be read.
    var unreadVectors: Set<String> = []

    /// The preludes, the descriptions, and the files that pages include, or would if they existed.
    package var includedFiles: [Path] {
        pages.flatMap(\.includedFiles) + settings.examples.preludes.values.map(\.path) + apiFiles.values.flatMap(\.keys)
    }
}

/// A file that is copied as it is.
package struct Asset: Equatable, Sendable {
    package let file: Path
    /// Its path in the output folder.
    package internal(set) var address: String
    /// Whether it lies in a folder whose purpose is to be published, such as `static/`.
    package internal(set) var isStatic = false
    package internal(set) var restriction: Restriction?
    /// Whether a translation links to the copy that the original publishes, and so needs none of its own.
    package internal(set) var isShared = false
}
