import DocgenDataFormats
import DocgenJSONSchema
import DocgenMarkdown
import DocgenOpenAPI
import DocgenText

/// The pages of a reference as Markdown. That gives them their headings, their words for the search, and their plain copies.
struct ReferenceText {
    private let reference: APIReference

    init(of reference: APIReference) { self.reference = reference }

    func markdown(ofPage index: Int) -> String {
        let page = reference.pages[index]
        let description = reference.description
        var blocks = ["# " + page.title.escapedForMarkdown, Self.text(of: page.description)]
        switch page.kind {
        case .index:
            blocks.append(
                reference.pages.dropFirst().map {
                    "- [\($0.title.escapedForMarkdown)](\($0.path.components("/").last?.percentEncoded ?? ""))"
                }.joined(separator: "\n"))
        case .operations(let operations):
            for index in operations {
                blocks += self.blocks(of: description.operations[index], anchor: reference.places[index].anchor)
            }
        case .objects:
            for id in reference.objects {
                let object = Field(describing: id, in: description.schemas)
                blocks += [
                    Self.heading(description.schemas[id].name ?? "", anchor: reference.anchorsOfObjects[id] ?? ""),
                    Self.text(of: object.description), Self.list(object.children),
                ]
            }
        }
        let order = index == 0 ? "" : "---\norder: \(index)\n---\n"
        // Two braces would start a vector's placeholder.
        return order + blocks.filter { !$0.isEmpty }.joined(separator: "\n\n").replacing("{{", with: "{\\{") + "\n"
    }

    private func blocks(of operation: APIOperation, anchor: String) -> [String] {
        let outline = OperationOutline(of: operation, in: reference.description.schemas)
        var blocks = [
            Self.heading(operation.heading, anchor: anchor),
            operation.title.escapedForMarkdown + (operation.isDeprecated ? " (deprecated)" : ""),
            Self.text(of: operation.node.prose("description")),
        ]
        if !outline.credentials.isEmpty {
            blocks.append("Authentication: \(outline.credentials.joined(separator: ", or ").escapedForMarkdown).")
        }
        for (place, fields) in outline.parameters { blocks += ["**Parameters in the \(place)**", Self.list(fields)] }
        for body in outline.bodies {
            blocks.append(
                "**\(body.status.map { "Response " + $0 } ?? "Request body")** " + Self.text(of: body.description))
            blocks.append(Self.list(body.headers, namePrefix: "The header "))
            for (types, value) in body.forms {
                blocks.append(
                    (types.joined(separator: ", ") + (value.map { " (\(Self.facts(of: $0)))" } ?? ""))
                        .escapedForMarkdown)
                blocks.append(Self.list(value?.children ?? []))
            }
        }
        return blocks
    }

    private static func heading(_ title: String, anchor: String) -> String {
        "## \(title.escapedForMarkdown) {#\(anchor.escapedForMarkdown)}"
    }

    private static func text(of markdown: String?) -> String {
        markdown.map { ForeignMarkdown.plainText(of: $0).asMarkdownText(startsBlock: true) } ?? ""
    }

    private static func facts(of field: Field) -> String {
        let flags = (field.isRequired ? ["required"] : []) + (field.isDeprecated ? ["deprecated"] : [])
        let values = field.values.isEmpty ? [] : ["one of " + field.values.joined(separator: ", ")]
        return ([field.type] + flags + field.limits + values).joined(separator: "; ")
    }

    private static func list(_ fields: [Field], namePrefix: String = "", depth: Int = 0) -> String {
        fields.map { field in
            let line = "\(namePrefix)\(field.name ?? "Either") (\(facts(of: field)))".oneLine.asMarkdownText(
                startsBlock: true)
            let own = .spaces(depth * 2) + "- " + line + (field.description.map { ": " + text(of: $0) } ?? "")
            return field.children.isEmpty ? own : own + "\n" + list(field.children, depth: depth + 1)
        }.joined(separator: "\n")
    }
}
