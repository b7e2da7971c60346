import DocgenDiagnostics
import DocgenMustache
import DocgenText

/// The templates that docgen fills itself. They include the others.
enum TemplateName: String {
    case page
    case folder = "pages/folder"
    case notFound = "pages/not-found"
    case redirect = "pages/redirect"
    case verification = "pages/verification"
    case alert = "blocks/alert"
    case diagram = "blocks/diagram"
    case disclosure = "blocks/disclosure"
    case footnotes = "blocks/footnotes"
    case footnoteReference = "blocks/footnote-reference"
    case headingLink = "blocks/heading-link"
    case listing = "blocks/listing"
    case table = "blocks/table"
    case tabs = "blocks/tabs"
    case task = "blocks/task"
}

/// HTML under construction, with the templates and the variables of its page at hand.
struct Markup {
    var html: ByteBuffer

    private let templates: [String: Template]
    private let variables: Value

    init(theme: ThemeFiles, variables: Value, capacity: Int = 0) {
        html = ByteBuffer(capacity: capacity)
        templates = theme.templates
        self.variables = variables
    }

    /// Where the next byte goes.
    var end: Int { html.bytes.count }

    /// A template that could not be parsed, which is already reported, adds nothing.
    mutating func fill(_ name: TemplateName, with value: Value) throws(Diagnostic) {
        try templates[name.rawValue]?.render([variables, value], partials: templates, into: &html)
    }

    /// Fills a template that stands inside a line, where the end of its file would show as a space.
    mutating func fillInline(_ name: TemplateName, with value: Value) throws(Diagnostic) {
        try fill(name, with: value)
        if html.bytes.last == .newline { html.bytes.removeLast() }
    }

    /// Takes back what was written from an offset on, so that a template can wrap it.
    mutating func take(from start: Int) -> Value {
        defer { html.bytes.removeSubrange(start...) }
        return .bytes(Array(html.bytes[start...]))
    }

    mutating func append(attribute name: String, _ value: String) {
        html.append(UInt8.space)
        html.append(name)
        html.append("=\"")
        html.append(escaping: value)
        html.append("\"")
    }

    mutating func startLine() {
        if let last = html.bytes.last, last != .newline { html.append(UInt8.newline) }
    }
}
