import DocgenDiagnostics
import DocgenMustache
import DocgenText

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
