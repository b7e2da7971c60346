import DocgenMarkdown
import DocgenText

extension String {
    /// Whether this destination starts with a Windows drive letter, which a browser takes for a URL's scheme.
    var isOnDrive: Bool { utf8.first?.isLetter == true && utf8.dropFirst().first?.is(":") == true }

    var isFileURL: Bool { utf8.starts(with: "file:".utf8) { $0.lowercased == $1 } }
}

extension RawHTML {
    /// The URLs that an attribute's value holds.
    static func destinations(inAttribute name: String, value: String) -> [String] {
        switch name {
        case "href", "src", "poster": [value.trimmed]
        case "srcset", "imagesrcset": candidates(in: value)
        default: []
        }
    }

    /// In `a.png 1x, b,c.png 2x`, a comma ends a candidate only at the end of its URL, or after that.
    private static func candidates(in list: String) -> [String] {
        var rest = Array(list.utf8)[...]
        var urls: [String] = []
        while let start = rest.firstIndex(where: { !$0.isWhitespace && !$0.is(",") }) {
            var url = rest[start...].prefix { !$0.isWhitespace }
            while url.last?.is(",") == true { url.removeLast() }
            urls.append(String(bytes: url))
            rest = rest[url.endIndex...].drop { !$0.is(",") }
        }
        return urls
    }
}
