import DocgenDiagnostics
import DocgenLanguages

extension SnippetMarkers {
    /// The markers that cannot do what their author wants. `written` are the lines that they were read from.
    func problems(in listing: Listing, written: [Code.Line], language: Language, isPublished: Bool) -> [Diagnostic] {
        if let firstHide, let kind = Self.kindCheckedAsShown(listing, in: language) {
            return [
                .error(
                    .invalidMarker, "\(kind) cannot hide lines, because docgen checks it as it is shown",
                    at: written[firstHide].location,
                    hint: listing.outputKind == nil
                        ? "move those lines to a code block that has the option 'hidden'"
                        : "write a wildcard such as ... in the place of those lines")
            ]
        }
        guard let nearMiss, isPublished, !listing.options.isHidden else { return [] }
        return [
            .error(
                .invalidMarker, "this marker hides nothing, so the lines around it would be published",
                at: written[nearMiss].location,
                hint: "put them between the comments 'snippet.hide' and 'snippet.show', each alone on its line")
        ]
    }

    private static func kindCheckedAsShown(_ listing: Listing, in language: Language) -> String? {
        if listing.isMistake { return "a diff with 'breaks'" }
        if listing.outputKind == .text { return "an output block" }
        switch language.form {
        case .code: return nil
        case .http: return "an HTTP message"
        case .shellSession, .pythonSession: return "a session"
        }
    }
}
