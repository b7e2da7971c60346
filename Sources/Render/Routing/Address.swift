import DocgenText

/// Work on addresses, which are paths in the output folder such as `guide/a b.html`, and on the URLs that spell them.
package enum Address {
    /// The folder that holds an address, with no final slash; empty at the top.
    package static func folder(of address: String) -> String {
        let bytes = address.utf8
        return String(Substring(bytes[..<(bytes.lastIndex { $0.is("/") } ?? bytes.startIndex)]))
    }

    package static func name(of address: String) -> String {
        guard let slash = address.utf8.lastIndex(where: { $0.is("/") }) else { return address }
        return String(Substring(address.utf8[address.utf8.index(after: slash)...]))
    }

    package static func index(of folder: String) -> String { folder.isEmpty ? "index.html" : folder + "/index.html" }

    /// The address of the Markdown that stands beside a page.
    package static func markdownCopy(of address: String) -> String { String(bytes: address.utf8.dropLast(4)) + "md" }

    /// Follows a path from a folder, or from the top if it starts with a slash. Nil if it climbs out of the site.
    package static func following(_ path: String, from folder: String) -> String? {
        var result = path.utf8.first?.is("/") == true ? [] : Array(folder.utf8)
        result.reserveCapacity(result.count + path.utf8.count + 1)
        for part in Array(path.utf8).split(separator: UInt8(ascii: "/")) where !part.elementsEqual(".".utf8) {
            if part.elementsEqual("..".utf8) {
                guard !result.isEmpty else { return nil }
                result.removeSubrange((result.lastIndex { $0.is("/") } ?? 0)...)
            } else {
                if !result.isEmpty { result.append(UInt8(ascii: "/")) }
                result += part
            }
        }
        return String(bytes: result)
    }

    /// The way from a page up to the site's root: empty, or ending in a slash.
    package static func root(from address: String) -> String {
        String(repeating: "../", count: address.utf8.count { $0.is("/") })
    }

    /// The shortest relative path from a page to an address.
    package static func path(to target: String, from address: String) -> String {
        var shared = 0
        for (offset, (left, right)) in zip(target.utf8, address.utf8).enumerated() {
            guard left == right else { break }
            if left.is("/") { shared = offset + 1 }
        }
        let climbs = address.utf8.dropFirst(shared).count { $0.is("/") }
        return String(repeating: "../", count: climbs) + String(bytes: target.utf8.dropFirst(shared))
    }
}
