import DocgenDiagnostics
import DocgenText

// Block quotes, and what is written as one: GitHub's alerts, and the containers of a dialect.

extension DocumentBuilder {
    mutating func addQuote(_ node: CMarkNode) throws(Diagnostic) {
        enterBlock(node)
        // A quote that starts with a container starts on the same line, but not with its title.
        if let container = extensions.containers[line], let first = node.firstChild,
            first.kind == .paragraph || first.kind == .htmlBlock
        {
            return try add(container, startingWith: first)
        }
        guard let paragraph = node.firstChild, paragraph.kind == .paragraph, let label = paragraph.firstChild,
            label.kind == .text, label.next.map({ $0.kind == .softBreak || $0.kind == .lineBreak }) ?? true,
            let name = String(bytes: label.literal).lowercased().enclosed(by: "[!", "]"),
            let kind = AlertKind(rawValue: name)
        else { return try nest(.quote, node) }
        try descend()
        emit(.open(.alert(kind)))
        if let rest = label.next?.next {
            enterBlock(paragraph)
            line += 1
            try wrap(.paragraph(isTight: false), from: rest)
        }
        try addSiblings(from: paragraph.next)
        emit(.close(.alert(kind)))
        ascend()
    }

    private mutating func add(_ container: Container, startingWith first: CMarkNode) throws(Diagnostic) {
        try descend()
        if case .tab(let startsGroup) = container {
            if !startsGroup, document.events.last == .close(.tabGroup) {
                document.events.removeLast()
            } else {
                emit(.open(.tabGroup))
            }
        }
        emit(.open(container.element))
        if let title = first.firstChild {
            enterBlock(first)
            try wrap(.title, from: title.kind == .strong && title.next == nil ? title.firstChild : title)
        }
        try addSiblings(from: first.next)
        emit(.close(container.element))
        if container.element == .tab { emit(.close(.tabGroup)) }
        ascend()
    }
}
