import DocgenContent
import DocgenDataFormats
import DocgenDiagnostics
import DocgenJSONSchema
import DocgenJudging
import DocgenLanguages
import DocgenLinks
import DocgenMarkdown
import DocgenMustache
import DocgenOpenAPI
import DocgenSettings
import DocgenText

/// The body of one page of an API's reference.
struct ReferenceView {
    private static let mostLinks = 10

    private let page: Page
    private let service: String
    private let reference: APIReference
    private let content: APIReference.Page
    private let context: SiteContext

    /// Nil for any other page.
    init?(of page: Page, in context: SiteContext) {
        guard page.origin == .generated else { return nil }
        let found = context.site.references.lazy.compactMap { service, reference in
            reference.pages.first { $0.path == page.path }.map { (service, reference, $0) }
        }
        guard let (service, reference, content) = found.first else { return nil }
        self.page = page
        self.service = service
        self.reference = reference
        self.content = content
        self.context = context
    }

    private var description: APIDescription { reference.description }

    func html(variables: Value) throws(Diagnostic) -> [UInt8] {
        var markup = Markup(theme: context.theme, variables: variables)
        let common: [Value.Field] = [
            ("anchor", Value(page.document.headings.first?.id)), ("text", Self.html(content.description)),
        ]
        switch content.kind {
        case .index:
            try markup.fill(
                .referenceIndex,
                with: .object(
                    common + [
                        ("version", Value(description.version)),
                        ("servers", .list(description.servers.map(Value.text))),
                        ("groups", .list(reference.pages.compactMap(group))),
                    ]))
        case .operations(let indexes):
            try markup.fill(
                .referenceOperations,
                with: .object(
                    common + [
                        ("endpoints", .list(indexes.map { endpoint($0, url: reference.places[$0].anchor.asFragment) })),
                        ("has_several", Value(indexes.count > 1)), ("operations", .list(indexes.map(operation))),
                    ]))
        case .objects:
            try markup.fill(
                .referenceObjects, with: .object(common + [("objects", .list(reference.objects.map(object)))]))
        }
        return markup.html.bytes
    }

    private static func html(_ markdown: String?) -> Value { Value(markdown.map(ForeignMarkdown.html)) }

    private func group(_ other: APIReference.Page) -> Value? {
        guard case .operations(let indexes) = other.kind else { return nil }
        let url = context.url(ofPageAt: other.path, from: page.address)
        return [
            "name": .text(other.title), "url": .text(url),
            "endpoints": .list(indexes.map { endpoint($0, url: url + reference.places[$0].anchor.asFragment) }),
        ]
    }

    private func endpoint(_ index: Int, url: String) -> Value {
        let operation = description.operations[index]
        return [
            "method": .text(operation.method), "path": .text(operation.template.text), "url": .text(url),
            "summary": operation.heading == operation.title ? .null : .text(operation.heading),
            "deprecated": Value(operation.isDeprecated),
        ]
    }

    private func operation(_ index: Int) -> Value {
        let operation = description.operations[index]
        let outline = OperationOutline(of: operation, in: description.schemas)
        let anchor = reference.places[index].anchor
        let callers = context.calls.examples(calling: index, of: service)
        let shown = callers.filter(\.succeeds).map(\.example).uniqued(on: label)
        let others = callers.map(\.example).filter { other in
            !shown.contains { $0.page === other.page && $0.index == other.index }
        }
        let parameters = outline.parameters.map { place, fields -> Value in
            ["in_" + place.rawValue: true, "fields": .list(fields.map(value))]
        }
        let firstSuccess = outline.responses.firstIndex { $0.status?.hasPrefix("2") == true } ?? 0
        return [
            "anchor": .text(anchor), "url": .text(anchor.asFragment), "heading": .text(operation.heading),
            "is_webhook": Value(operation.isWebhook), "has_summary": Value(operation.heading != operation.title),
            "method": .text(operation.method),
            "path": .text(operation.template.text), "deprecated": Value(operation.isDeprecated),
            "text": Self.html(operation.node.prose("description")),
            "credentials": outline.credentials.isEmpty ? .null : .text(outline.credentials.joined(separator: ", or ")),
            "parameters": .list(parameters), "request": outline.request.map { value(of: $0, isOpen: true) } ?? .null,
            "has_responses": Value(!outline.responses.isEmpty),
            "responses": .list(outline.responses.enumerated().map { value(of: $1, isOpen: $0 == firstSuccess) }),
            "examples": .list(shown.map(value)), "has_examples": Value(!shown.isEmpty),
            "has_tabs": Value(shown.count > 1),
            "other_examples": .list(others.prefix(Self.mostLinks).map(link)),
            "has_other_examples": Value(!others.isEmpty),
        ]
    }

    private func value(of body: OperationOutline.Body, isOpen: Bool) -> Value {
        let forms = body.forms.map { types, field -> Value in
            ["media_types": .text(types.joined(separator: ", ")), "value": field.map(value) ?? .null]
        }
        return [
            "status": Value(body.status), "is_success": Value(body.status.map { $0 < "4" } == true),
            "required": Value(body.isRequired),
            "text": Self.html(body.description), "summary": Value(body.description.map(ForeignMarkdown.plainText)),
            "has_headers": Value(!body.headers.isEmpty), "fields": .list(body.headers.map(value)),
            "forms": .list(forms),
            "has_details": Value(!forms.isEmpty || !body.headers.isEmpty), "open": Value(isOpen),
        ]
    }

    private func object(_ id: Schema.ID) -> Value {
        let anchor = reference.anchorsOfObjects[id] ?? ""
        return [
            "anchor": .text(anchor), "url": .text(anchor.asFragment), "heading": Value(description.schemas[id].name),
            "value": value(of: Field(describing: id, in: description.schemas)),
        ]
    }

    /// Each variable is always given, so that none is taken from the field around it.
    private func value(of field: Field) -> Value {
        let objectsPage =
            field.objects.isEmpty
            ? "" : context.url(ofPageAt: reference.pages[reference.pages.count - 1].path, from: page.address)
        let objects = field.objects.map { id -> Value in
            [
                "object": Value(description.schemas[id].name),
                "url": .text(objectsPage + (reference.anchorsOfObjects[id] ?? "").asFragment),
            ]
        }
        return [
            "name": Value(field.name), "type": .text(field.type), "required": Value(field.isRequired),
            "deprecated": Value(field.isDeprecated),
            "text": Self.html(field.description),
            "limits": field.limits.isEmpty ? .null : .text(field.limits.joined(separator: ", ").withCapital),
            "values": .list(field.values.map(Value.text)), "has_values": Value(!field.values.isEmpty),
            "has_one_value": Value(field.values.count == 1),
            "objects": .list(objects), "has_objects": Value(!objects.isEmpty),
            "fields": .list(field.children.map(value)),
            "has_fields": Value(!field.children.isEmpty), "alternatives": Value(field.hasAlternatives),
            "field_count": context.strings.counting(
                field.children.count, field.hasAlternatives ? "alternative" : "field"),
        ]
    }

    private func label(of example: JudgedExample) -> String {
        example.listing.options.tab ?? context.site.settings.examples.language(spelled: example.languageName).title
    }

    private func link(to example: JudgedExample) -> Value {
        [
            "url": .text(context.links.url(of: example.page.address, from: page.address) + "#" + example.anchor),
            "label": .text(example.label),
            "page": example.label == example.page.title ? .null : .text(example.page.title),
        ]
    }

    private func value(of example: JudgedExample) -> Value {
        let listings = example.page.listings
        let view = ListingView(page: example.page, context: context)
        return [
            "tab": .text(label(of: example)), "language": .text(example.listing.language),
            "level": .text(example.level.rawValue),
            "html": .bytes(CodeHTML.highlighting(example.listing.shownText, language: example.languageName)),
            "printed": example.listing.outputIndex.flatMap { listings.isShown($0) ? view.outputValue($0) : nil }
                ?? .null,
            "claim": ProofView(example: example, context: context).claim, "link": link(to: example),
        ]
    }
}
