import DocgenContent
import DocgenDiagnostics
import DocgenLinks
import DocgenMarkdown
import DocgenMustache
import DocgenSettings

/// The variables of `blocks/hero.html`.
struct HeroView {
    let hero: Hero
    /// The top heading of the page's Markdown, which GitHub shows in the place of the hero.
    let heading: Heading?
    let page: Page
    let context: SiteContext

    func value(beside figure: Value) -> Value {
        let headline = hero.title ?? heading?.title ?? page.title
        let name = hero.name ?? heading?.title
        let actions = hero.actions.enumerated().map { index, action -> Value in
            ["label": .text(action.label), "url": url(of: action.destination), "is_first": Value(index == 0)]
        }
        let features = hero.features.map { feature -> Value in
            ["label": .text(feature.title), "details": Value(feature.details), "url": url(of: feature.destination)]
        }
        return [
            "headline": .text(headline), "anchor": Value(heading?.id), "name": Value(name == headline ? nil : name),
            "text": Value(hero.text), "actions": .list(actions), "has_actions": Value(!actions.isEmpty),
            "image": url(of: hero.image), "figure": figure, "features": .list(features),
            "has_features": Value(!features.isEmpty),
        ]
    }

    private func url(of destination: Located?) -> Value {
        Value(destination.map { context.links.url(for: $0.text, from: page) })
    }
}

extension ArraySlice<Event> {
    /// How many writes it takes to show the code blocks or the lone image that these events start with.
    var lengthOfLeadingFigure: Int? {
        if case .fence = first { return 1 }
        guard case .open(.paragraph(let isTight)) = first, case .open(let image) = dropFirst().first,
            case .image = image,
            drop(while: { $0 != .close(image) }).dropFirst().first == .close(.paragraph(isTight: isTight))
        else { return nil }
        return 3
    }
}
