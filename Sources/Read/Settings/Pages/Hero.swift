import DocgenDataFormats
import DocgenDiagnostics
import DocgenMarkdown
import DocgenText

/// The top of a landing page. It is read from `hero` in the front matter, in docgen's form or in that of VitePress.
package struct Hero: Sendable {
    package struct Action: Sendable {
        package let label: String
        package let destination: Located
    }

    /// One of the cards that VitePress shows below it.
    package struct Feature: Sendable {
        package let title: String
        package let details: String?
        package let destination: Located?
    }

    /// A line above the title, such as the name of the product.
    package private(set) var name: String?
    package private(set) var title: String?
    package private(set) var text: String?
    package private(set) var image: Located?
    package private(set) var actions: [Action] = []
    package private(set) var features: [Feature] = []

    package var destinations: [Located] {
        actions.map(\.destination) + features.compactMap(\.destination) + [image].compactMap(\.self)
    }

    /// Nil if the key is one that only the site's own templates read.
    init?(in meta: [String: Node], reader: inout NodeReader) {
        guard let node = meta["hero"], ["title", "text", "name", "actions"].contains(where: { node[$0] != nil }) else {
            return nil
        }
        let entries = reader.entries(of: node, named: "hero")
        let text = { (key: String, reader: inout NodeReader) in reader.text(entries.first { $0.key.text == key }) }
        if node["title"] == nil, node["name"] != nil || node["tagline"] != nil {
            title = text("text", &reader) ?? text("name", &reader)
            name = node["text"] == nil ? nil : text("name", &reader).map(Self.withoutTags)
            self.text = text("tagline", &reader).map(Self.withoutTags)
            title = title.map(Self.withoutTags)
        } else {
            title = text("title", &reader)
            self.text = text("text", &reader)
        }
        image = Self.located(node["image"]?["src"] ?? node["image"]?["light"] ?? node["image"])
        if let list = node["actions"], !list.isNothing {
            for item in list.items ?? [list] { readActions(in: item, problems: &reader.problems) }
        }
        features = (meta["features"]?.items ?? []).compactMap { item in
            let icon = item["icon"]?.text.flatMap { $0.contains("<") ? nil : $0 + " " } ?? ""
            return item["title"]?.text.map {
                Feature(
                    title: icon + Self.withoutTags($0), details: item["details"]?.text.map(Self.withoutTags),
                    destination: Self.located(item["link"]))
            }
        }
        let known = ["title", "text", "actions", "image", "name", "tagline"]
        reader.problems += entries.map(\.key).filter { !known.contains($0.text) }.map {
            .note(
                .unknownKey, "docgen does not read the key '\($0.text)' of 'hero'", at: $0.location,
                hint: Spelling.hint(for: $0.text, among: known))
        }
    }

    private mutating func readActions(in item: Node, problems: inout [Diagnostic]) {
        if let label = item["text"]?.text, let destination = Self.located(item["link"]) {
            return actions.append(Action(label: label, destination: destination))
        }
        let found = (item.entries ?? []).compactMap { entry in
            Self.located(entry.value).map { Action(label: entry.key.text, destination: $0) }
        }
        actions += found
        guard found.count != item.entries?.count else { return }
        problems.append(
            .error(
                .invalidValue, "each item of 'actions' must be a label with a page or a URL", at: item.location,
                hint: "write '- Get started: start.md'"))
    }

    /// To VitePress, these texts are HTML.
    private static func withoutTags(_ html: String) -> String {
        var text = ""
        RawHTML.scan(ArraySlice(html.utf8)) { piece in
            if case .text(let part) = piece {
                text += RawHTML.unescaped(part)
            } else if case .tag("br") = piece {
                text += " "
            }
        }
        return text
    }

    private static func located(_ node: Node?) -> Located? {
        guard let node, !node.isNothing, let text = node.text else { return nil }
        return Located(text: text, location: node.location)
    }
}
