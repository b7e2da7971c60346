import DocgenDiagnostics
import DocgenText

/// The state of one rendering.
struct Renderer {
    /// A template's contents, which can be passed on without counting a reference.
    private struct Contents {
        let nodes: UnsafeBufferPointer<TemplateNode>
        let bytes: UnsafeBufferPointer<UInt8>
        let words: UnsafeBufferPointer<String>
    }

    // Partials or sections that each repeat the next grow as a power, well within the limit on nesting. So the work of
    // a rendering, which is its bytes and a price for each node, must stay in proportion to its data.
    private static let freeWork = 16 << 20
    private static let workPerDataByte = 100
    private static let workPerNode = 16

    private let data: [Value]
    private let partials: [String: Template]
    private let start: Int
    private var scopes: [Value]
    private var steps = 0
    /// The templates that are being rendered, from the outermost.
    private var open: [Template] = []
    /// Measured only once the free work is used up, which is rare.
    private lazy var allowedWork = Self.freeWork + Self.workPerDataByte * Value.list(data).size

    init(scopes: [Value], partials: [String: Template], start: Int) {
        data = scopes
        self.scopes = scopes
        self.partials = partials
        self.start = start
    }

    mutating func render(_ template: Template, indentation: [UInt8], depth: Int, into output: inout ByteBuffer)
        throws(Diagnostic)
    {
        open.append(template)
        defer { open.removeLast() }
        try template.nodes.withUnsafeBufferPointer { nodes throws(Diagnostic) in
            try template.source.bytes.withUnsafeBufferPointer { bytes throws(Diagnostic) in
                try template.words.withUnsafeBufferPointer { words throws(Diagnostic) in
                    let contents = Contents(nodes: nodes, bytes: bytes, words: words)
                    try render(nodes.indices, of: contents, indentation: indentation, depth: depth, into: &output)
                }
            }
        }
    }

    private mutating func render(
        _ range: Range<Int>, of template: Contents, indentation: [UInt8], depth: Int, into output: inout ByteBuffer
    ) throws(Diagnostic) {
        var index = range.lowerBound
        while index < range.upperBound {
            let node = template.nodes[index]
            try charge(for: node, written: output.bytes.count)
            index += 1
            switch node.content {
            case .text(let text, _) where indentation.isEmpty:
                output.append(UnsafeBufferPointer(rebasing: template.bytes[text]))
            case .text(let text, let startsLine):
                if startsLine { output.append(indentation) }
                var rest = template.bytes[text]
                while let end = rest.dropLast().firstIndex(of: .newline) {
                    try charge(for: node, written: output.bytes.count)
                    output.append(UnsafeBufferPointer(rebasing: rest[...end]))
                    output.append(indentation)
                    rest = rest[(end + 1)...]
                }
                output.append(UnsafeBufferPointer(rebasing: rest))
            case .variable(let name, let isEscaped):
                output.append(value(named: template.words[name]), isEscaped: isEscaped)
            case .section(let name, let isInverted, let end):
                let body = index..<end
                let value = value(named: template.words[name])
                index = end
                guard value.isTruthy != isInverted else { continue }
                let depth = try deeper(than: depth, at: node)
                if isInverted {
                    try render(body, of: template, indentation: indentation, depth: depth, into: &output)
                } else if case .list(let items) = value {
                    steps += items.count
                    for item in items {
                        scopes.append(item)
                        try render(body, of: template, indentation: indentation, depth: depth, into: &output)
                        scopes.removeLast()
                    }
                } else {
                    scopes.append(value)
                    try render(body, of: template, indentation: indentation, depth: depth, into: &output)
                    scopes.removeLast()
                }
            case .partial(let name, let ownIndentation):
                guard let partial = partials[template.words[name]] else { continue }
                try render(
                    partial, indentation: ownIndentation.map { indentation + template.bytes[$0] } ?? [],
                    depth: try deeper(than: depth, at: node), into: &output)
            }
        }
    }

    private func value(named name: Slice<UnsafeBufferPointer<String>>) -> Value {
        guard let first = name.first else { return scopes.last ?? .null }
        for scope in scopes.reversed() {
            if let found = scope[first] { return name.dropFirst().reduce(found) { $0[$1] ?? .null } }
        }
        return .null
    }

    private func deeper(than depth: Int, at node: TemplateNode) throws(Diagnostic) -> Int {
        guard depth >= Limits.nesting else { return depth + 1 }
        throw .error(
            .limitExceeded, "sections and partials nest deeper than the limit of \(Limits.nesting) levels",
            at: open.last?.source.location(offset: node.offset), hint: "look for a partial that includes itself")
    }

    private mutating func charge(for node: TemplateNode, written: Int) throws(Diagnostic) {
        steps += 1
        let work = steps * Self.workPerNode + written - start
        guard work > Self.freeWork, work > allowedWork else { return }
        throw .error(
            .limitExceeded,
            "the template expands past the limit of \(Self.freeWork >> 20) MiB plus \(Self.workPerDataByte) times its data",
            at: open.last?.source.location(offset: node.offset),
            hint: "look for partials or sections that each repeat the next")
    }
}

extension ByteBuffer {
    fileprivate mutating func append(_ value: Value, isEscaped: Bool) {
        switch value {
        case .text(var text): text.withUTF8 { append($0, isEscaped: isEscaped) }
        case .bytes(let text): text.withUnsafeBufferPointer { append($0, isEscaped: isEscaped) }
        case .bool(let flag): append(flag ? "true" : "false")
        case .null, .list, .object: break
        }
    }

    /// A site's own template may put a value between single quotes.
    private mutating func append(_ text: UnsafeBufferPointer<UInt8>, isEscaped: Bool) {
        if isEscaped { append(escaping: text, includingApostrophes: true) } else { append(text) }
    }
}
