import DocgenDataFormats
import DocgenDiagnostics
import DocgenSettings

/// What a page's front matter says under `project`.
struct ProjectRequest {
    private(set) var name: Located?
    private(set) var bases: [Located] = []
    private(set) var problems: [Diagnostic] = []

    /// Nil for a page that is no recipe. The key may be the author's own there.
    init?(of page: Page) {
        let node = page.frontMatter.meta["project"]
        let hasSteps = page.listings.contains { $0.options.save != nil }
        guard hasSteps || node?.entries?.contains(where: { $0.key.text == "with" }) == true else {
            // A command that keeps running makes a recipe too, though one with nothing to download.
            if page.listings.contains(where: \.options.isBackground) { return }
            return nil
        }
        guard let node, !node.isNothing else { return }
        var reader = NodeReader()
        if let text = node.text {
            name = Located(text: text, location: node.location)
        } else {
            let fields = reader.fields(of: node, named: "project", known: ["name", "with"])
            name = reader.text(fields["name"]).map {
                Located(text: $0, location: fields["name"]?.value.location ?? node.location)
            }
            bases = reader.list(fields["with"]) ?? []
        }
        problems = reader.problems
        guard let name,
            name.text.isEmpty || name.text.isPrivateName
                || !name.text.allSatisfy({ $0.isLetter || $0.isNumber || "-_.".contains($0) })
        else { return }
        problems.append(
            .error(
                .invalidProject, "'\(name.text)' cannot be the name of a download", at: name.location,
                hint: "use letters, digits, '-', '_' and '.', and start with a letter or a digit"))
        self.name = nil
    }
}
