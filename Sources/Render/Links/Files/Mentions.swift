import DocgenLexing
import DocgenMarkdown
import DocgenPlatform
import DocgenText

/// The URLs that a piece of HTML, a style sheet or a script has. Those in comments do not count.
struct Mentions {
    enum Format {
        case html, css, script

        init?(of file: Path) {
            switch file.fileExtension {
            case "html", "htm", "xhtml", "svg": self = .html
            case "css": self = .css
            case "js", "mjs", "webmanifest": self = .script
            case "json" where file.stem == "manifest": self = .script
            default: return nil
            }
        }
    }

    struct Mention {
        let url: String
        /// Whether a browser fetches it by itself. A script that is only linked to is there to be read, not to be run.
        let isLoaded: Bool
    }

    private static let otherAttributes: Set = ["xlink:href", "data", "content", "background"]

    private(set) var all: [Mention] = []

    init(in text: ArraySlice<UInt8>, as format: Format) {
        switch format {
        case .html: addHTML(text)
        case .css: addStyles(text)
        case .script: addScript(Array(text))
        }
    }

    /// Everything in a text that could be a path, for a page that cannot be parsed.
    init(guessingIn text: [UInt8]) {
        for separators in ["\"'`()<>\n", "\"'`()<>\n \t[]{}=:,"] {
            let marks = Set(separators.utf8)
            add(text.split(whereSeparator: marks.contains).map { String(bytes: $0).trimmed })
        }
    }

    private mutating func add(_ urls: [String], isLoaded: Bool = true) {
        all += urls.filter { !$0.isEmpty && $0.utf8.count < 2048 }.map { Mention(url: $0, isLoaded: isLoaded) }
    }

    private mutating func addHTML(_ html: ArraySlice<UInt8>) {
        var tag = ""
        RawHTML.scan(html) { piece in
            switch piece {
            case .tag(let name): tag = name
            case .attribute("style", let value, _): addStyles(ArraySlice(value.utf8))
            case .attribute(let name, let value, _) where name.hasPrefix("on"): addScript(Array(value.utf8))
            case .attribute(let name, let value, _):
                let isOther = Self.otherAttributes.contains(name) || name.hasPrefix("data-")
                add(
                    isOther ? [value.trimmed] : RawHTML.destinations(inAttribute: name, value: value),
                    isLoaded: tag != "a")
            case .content(of: "style", let styles): addStyles(styles)
            case .content(of: "script", let script): addScript(Array(script))
            default: break
            }
        }
    }

    /// Strings, as in `@import` and `image-set()`, and what `url()` holds.
    private mutating func addStyles(_ styles: ArraySlice<UInt8>) {
        var rest = styles
        while let byte = rest.first {
            if rest.starts(with: "/*".utf8) {
                rest.removeFirst(2)
                while !rest.isEmpty, !rest.starts(with: "*/".utf8) { rest.removeFirst() }
                rest = rest.dropFirst(2)
            } else if byte.is("\"") || byte.is("'") {
                addStyleValue(from: &rest, after: 1) { $0 == byte || $0 == .newline }
            } else if rest.starts(with: "url(".utf8, by: { $0.lowercased == $1 }),
                let first = rest.dropFirst(4).first(where: { !$0.isWhitespace }), !first.is("\""), !first.is("'")
            {
                addStyleValue(from: &rest, after: 4) { $0.is(")") }
            } else {
                rest.removeFirst()
            }
        }
    }

    private mutating func addStyleValue(
        from rest: inout ArraySlice<UInt8>, after opening: Int, until isEnd: (UInt8) -> Bool
    ) {
        rest.removeFirst(opening)
        var value: [UInt8] = []
        while let byte = rest.popFirst(), !isEnd(byte) { value.append(byte.is("\\") ? rest.popFirst() ?? byte : byte) }
        add([String(bytes: value).trimmed])
    }

    /// A string may be an address, or HTML or a style that the script puts into the page.
    private mutating func addScript(_ script: [UInt8]) {
        for written in Self.strings(in: String(bytes: script)) {
            let text = ["/", "\"", "'"].reduce(written) { $0.replacing("\\" + $1, with: $1) }
            add([text])
            if text.contains("<") {
                addHTML(ArraySlice(text.utf8))
            } else if text.contains("url(") {
                addStyles(ArraySlice(text.utf8))
            }
        }
    }

    /// Each interpolation becomes `${}`, so a path that has one leads to no file, while a query may have one.
    private static func strings(in script: String) -> [String] {
        let code = Array(script.utf8)
        var strings: [String] = []
        var open: [(depth: Int, text: [UInt8], position: Int)] = []
        for token in Lexer(script, rules: .javascript).tokens {
            while let last = open.last, token.depth <= last.depth {
                open.removeLast()
                guard token.kind == .stringEnd, last.position <= token.offset else { continue }
                strings.append(String(bytes: last.text + code[last.position..<token.offset]))
            }
            let end = token.offset + token.text.utf8.count
            if token.kind == .stringStart {
                open.append((token.depth, [], end))
            } else if let last = open.last, token.depth == last.depth + 1 {
                if token.kind == .open { open[open.count - 1].text += code[last.position..<token.offset] + "${}".utf8 }
                open[open.count - 1].position = end
            }
        }
        return strings
    }
}
