import DocgenPlatform
import DocgenSettings

/// Why a file is published only if something that is published refers to it.
package enum Restriction: Hashable, Sendable {
    case topOfProject
    case ignoredByGit
    /// With what went wrong when git was asked.
    case unknownToGit(String)
    case usedByDraft
    case partlyShown
    case unrenderable
    case amongExcludedPages
    case report
    /// It is published under the name of its original, in its own language.
    case translation

    package var reason: String {
        switch self {
        case .topOfProject: "the content folder is the top of the project"
        case .ignoredByGit: "git ignores it"
        case .unknownToGit: "git may ignore it"
        case .usedByDraft: "only a page that is not published refers to it"
        case .partlyShown: "a page includes it, and hides some of it"
        case .unrenderable: "it is a source that docgen cannot render"
        case .amongExcludedPages: "srcExclude matches it"
        case .report: "it is a report of docgen's"
        case .translation: "it is a translation"
        }
    }
}

extension Site {
    /// The formats of pages that docgen cannot render, by their extensions.
    static let unrenderableKinds = [
        "tutorial": "a DocC tutorial", "ipynb": "a notebook", "qmd": "a Quarto page",
        "rmd": "an R Markdown page", "rst": "a reStructuredText page", "adoc": "an AsciiDoc page",
        "asciidoc": "an AsciiDoc page", "mdown": "a .mdown page", "mkd": "a .mkd page", "mkdn": "a .mkdn page",
    ]

    /// Restricts each asset that is not restricted yet, if there is a reason.
    package mutating func restrictAssets(_ reason: (Asset) -> Restriction?) {
        for index in assets.indices where assets[index].restriction == nil {
            assets[index].restriction = reason(assets[index])
        }
    }

    package mutating func removeAssets(at addresses: Set<String>) {
        assets.removeAll { $0.restriction != nil && addresses.contains($0.address) }
    }

    /// Drops some assets, and some files of the templates.
    package mutating func removeFiles(_ files: Set<Path>) {
        assets.removeAll { files.contains($0.file) }
        templates.removeAll { files.contains($0.file) }
    }

    /// Applies the restrictions that follow from a file's place and name, and from how the pages include it.
    mutating func restrictAssetsAsRead() {
        let content = settings.content.resolved ?? settings.content
        let project = settings.project ?? settings.root
        let isTop = (project.resolved ?? project).isInside(content)
        let partlyShown = Set(
            (pages.flatMap(\.partlyShownFiles) + settings.examples.preludes.values.map(\.path)).compactMap(\.resolved))
        let exclusions = settings.generator.exclusions
        restrictAssets { asset in
            if !partlyShown.isEmpty, asset.file.resolved.map(partlyShown.contains) == true { return .partlyShown }
            guard !asset.isStatic else { return nil }
            if Self.unrenderableKinds[asset.file.fileExtension] != nil { return .unrenderable }
            if exclusions.isAmongExcludedPages(asset.file) { return .amongExcludedPages }
            return isTop ? .topOfProject : nil
        }
    }
}
