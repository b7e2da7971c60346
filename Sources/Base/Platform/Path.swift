import DocgenText

/// An absolute path with no `.`, `..` or empty part.
package struct Path: Hashable, Codable, Comparable, Sendable, CustomStringConvertible {
    package let string: String

    private init(normalized: String) { string = normalized }

    /// Reads a path as a user gave it, relative to `base` unless it is absolute.
    package init(_ text: String, from base: @autoclosure () -> Path = .workingDirectory) {
        var parts: [String] = []
        for part in (text.utf8.first == UInt8(ascii: "/") ? text : base().string + "/" + text).components("/") {
            if part == ".." {
                _ = parts.popLast()
            } else if part != "." && !part.isEmpty {
                parts.append(part)
            }
        }
        string = "/" + parts.joined(separator: "/")
    }

    package static var workingDirectory: Path { Path(normalized: FileManager.default.currentDirectoryPath) }

    /// The user's home folder, as `HOME` names it.
    package static var home: Path? {
        ProcessInfo.processInfo.environment["HOME"].flatMap { $0.hasPrefix("/") ? Path($0) : nil }
    }

    /// Appends a relative path that has no `.`, `..` or empty part. For one that a user wrote, use `init(_:from:)`.
    package static func / (folder: Path, names: String) -> Path {
        names.isEmpty ? folder : Path(normalized: folder.isRoot ? "/" + names : folder.string + "/" + names)
    }

    /// By bytes: on Linux, the two spellings of "é" name two files, though `String` calls them equal.
    package static func == (left: Path, right: Path) -> Bool {
        left.string == right.string && left.string.hasSameBytes(as: right.string)
    }

    package static func < (left: Path, right: Path) -> Bool {
        left.string.utf8.lexicographicallyPrecedes(right.string.utf8)
    }

    package var description: String { string }

    package var isRoot: Bool { string.utf8.count == 1 }

    package var name: String { String(bytes: string.utf8[string.utf8.index(after: lastSlash)...]) }

    package var parent: Path {
        Path(normalized: lastSlash == string.startIndex ? "/" : String(bytes: string.utf8[..<lastSlash]))
    }

    /// This path, then each folder above it.
    package var ancestors: [Path] { Array(sequence(first: self) { $0.isRoot ? nil : $0.parent }) }

    /// What follows the name's last dot, in lower case; empty if there is none.
    package var fileExtension: String {
        let parts = name.components(".")
        return parts.count > 1 ? parts[parts.count - 1].lowercased() : ""
    }

    /// The name without its extension.
    package var stem: String {
        let name = name.utf8
        return String(bytes: name[..<(name.lastIndex(of: UInt8(ascii: ".")) ?? name.endIndex)])
    }

    /// Whether this is the folder or lies below it, going by the names alone.
    package func isInside(_ folder: Path) -> Bool {
        folder.isRoot || self == folder || string.utf8.starts(with: (folder.string + "/").utf8)
    }

    /// The relative path from a folder to this path; `.` for the folder itself.
    package func relative(to folder: Path) -> String {
        if let below = string.removingPrefix(folder.string + "/") { return below }
        let target = string.components("/").filter { !$0.isEmpty }
        let start = folder.string.components("/").filter { !$0.isEmpty }
        let shared = zip(target, start).prefix { $0 == $1 }.count
        let parts = Array(repeating: "..", count: start.count - shared) + target.dropFirst(shared)
        return parts.isEmpty ? "." : parts.joined(separator: "/")
    }

    /// The path with every symbolic link followed, or nil if it leads nowhere.
    package var resolved: Path? {
        guard let real = realpath(string, nil) else { return nil }
        defer { free(real) }
        return Path(normalized: String(cString: real))
    }

    package var exists: Bool { Files.status(of: self) != nil }

    /// What is in this folder; nothing if it cannot be listed.
    package var children: [Path] { ((try? Files.names(in: self)) ?? []).map { self / $0 } }

    private var lastSlash: String.Index { string.utf8.lastIndex(of: UInt8(ascii: "/")) ?? string.startIndex }
}
