import DocgenDataFormats
import DocgenDiagnostics
import DocgenJSONSchema
import DocgenText

/// The pages of a generated reference, and where each operation and each object is on them.
package struct APIReference: Sendable {
    package struct Page: Sendable {
        package enum Kind: Sendable {
            case index, objects
            /// Indexes into the description's operations.
            case operations([Int])
        }

        /// As if it were a file in the content folder.
        package let path: String
        package let title: String
        package let description: String?
        package let kind: Kind
    }

    package let description: APIDescription
    /// The index comes first.
    package private(set) var pages: [Page]
    /// For each operation, its anchor and the index of the first page that has it.
    package private(set) var places: [(anchor: String, page: Int)] = []
    /// The named objects that fields lead to, in the order of their names.
    package private(set) var objects: [Schema.ID] = []
    package private(set) var anchorsOfObjects: [Schema.ID: String] = [:]

    package init(of description: APIDescription, in folder: String) {
        self.description = description
        pages = [
            Page(
                path: folder + "/index.md", title: description.title, description: description.description, kind: .index
            )
        ]
        let tags = description.operations.map(\.tags)
        var anchors = UniqueNames()
        places = description.operations.map {
            (anchors.name(for: $0.node.prose("operationId") ?? $0.title.lowercased()), 0)
        }
        var files = UniqueNames(taken: ["index", "objects"])
        var members: [String: [Int]] = [:]
        for index in tags.indices { for tag in tags[index] { members[tag, default: []].append(index) } }
        for tag in (description.tags.map(\.name) + tags.joined()).uniqued() {
            guard let operations = members[tag] else { continue }
            for index in operations where tags[index].first == tag { places[index].page = pages.count }
            pages.append(
                Page(
                    path: "\(folder)/\(files.name(for: tag.lowercased().replacing(".", with: "-"))).md",
                    title: tag.withCapital,
                    description: description.tags.first { $0.name == tag }?.description, kind: .operations(operations)))
        }
        findObjects()
        if !objects.isEmpty {
            pages.append(Page(path: folder + "/objects.md", title: "Objects", description: nil, kind: .objects))
        }
    }

    private mutating func findObjects() {
        let outlines = description.operations.map { OperationOutline(of: $0, in: description.schemas) }
        var waiting = outlines.flatMap(\.fields).flatMap(\.linkedObjects)
        var seen: Set<Schema.ID> = []
        while let id = waiting.popLast() {
            if seen.insert(id).inserted { waiting += Field(describing: id, in: description.schemas).linkedObjects }
        }
        let key = { [description] (id: Schema.ID) in
            (description.schemas[id].name?.lowercased() ?? "", description.schemas[id].node.location)
        }
        objects = seen.sorted { key($0) < key($1) }
        var anchors = UniqueNames()
        for id in objects { anchorsOfObjects[id] = anchors.name(for: description.schemas[id].name ?? "") }
    }
}

extension APIOperation {
    /// What a reader would look for.
    package var heading: String { node.prose("summary")?.trimmed.lines.first ?? title }

    /// With none of its own, it is filed under the first part of its path that names something.
    fileprivate var tags: [String] {
        if let tags = node["tags"]?.texts.filter({ !$0.trimmed.isEmpty }), !tags.isEmpty { return tags.uniqued() }
        guard !isWebhook else { return ["Webhooks"] }
        let isVersion = { (part: String) in
            part == "api" || part.removingPrefix("v")?.leadingNumber != nil
                || part.first?.isNumber == true && !part.contains(where: \.isLetter)
        }
        return [
            template.text.components("/").first { $0.isName && !isVersion($0) }?.replacing("_", with: " ") ?? "Other"
        ]
    }
}

/// Makes names for files and anchors that differ in more than case.
private struct UniqueNames {
    var taken: Set<String> = []

    mutating func name(for text: String) -> String {
        let words = text.split { !$0.isLetter && !$0.isNumber && $0 != "_" && $0 != "." }.joined(separator: "-").drop {
            $0 == "_" || $0 == "."
        }
        let base = words.isEmpty ? "other" : String(words.prefix(80))
        var (name, number) = (base, 1)
        while !taken.insert(name.lowercased()).inserted {
            number += 1
            name = "\(base)-\(number)"
        }
        return name
    }
}
