import DocgenDataFormats
import DocgenDiagnostics
import DocgenPlatform
import DocgenText

/// The files of a recipe: those that its page starts with, and each version that it saves. It is immutable, and is a class
/// only so that every step of the page can hold it.
package final class Project: Sendable {
    package struct File: Sendable {
        package enum Content: Sendable {
            /// With the name of its language.
            case saved(Code, language: String)
            case copied([UInt8], from: Path)
        }

        package let path: String
        package let content: Content
        package let isExecutable: Bool

        package var bytes: [UInt8] {
            switch content {
            case .saved(let code, _): Array(code.text.utf8)
            case .copied(let bytes, _): bytes
            }
        }

        /// Where the author wrote one of its lines, counted from 1.
        package func location(ofLine number: Int) -> Location? {
            switch content {
            case .saved(let code, _): code.location(ofShownLine: max(number - 1, 0))
            case .copied(_, let file): Location(file, line: number)
            }
        }
    }

    /// A file as one code block leaves it.
    package struct Version: Sendable {
        package let path: String
        package let code: Code
        package let language: String
        /// The index of its listing, and its line in the page's text.
        package let listing: Int
        package let position: Int
        /// What readers had in that file before; nil if it is new to them.
        package let previous: Code?
        package let isDiff: Bool
        /// Where the lines are written that its code block shows.
        package let shownPlaces: [Location]
        package let isHidden: Bool

        /// A script can be started as soon as it is unpacked.
        var file: File {
            File(
                path: path, content: .saved(code, language: language),
                isExecutable: code.lines.first?.text.hasPrefix("#!") == true)
        }
    }

    /// Nil if the page offers no download.
    package let name: Located?
    /// What `with` gives, by path.
    package let givenFiles: [String: File]
    /// By the indexes of their listings. One with an error has none.
    package let versions: [Int: Version]
    /// Whether `with` has an error, so that no session can start.
    package let isBroken: Bool
    /// The versions of each path, in order.
    private let history: [String: [Version]]

    init(name: Located?, givenFiles: [String: File], versions: [Version], isBroken: Bool) {
        self.name = name
        self.givenFiles = givenFiles
        self.versions = Dictionary(uniqueKeysWithValues: versions.map { ($0.listing, $0) })
        self.isBroken = isBroken
        history = Dictionary(grouping: versions, by: \.path)
    }

    /// What a reader has at the end of the page, in the order of the paths.
    package var finalFiles: [File] {
        givenFiles.merging(history.compactMapValues { $0.last { !$0.isHidden }?.file }) { $1 }.values.sorted {
            $0.path < $1.path
        }
    }

    package var paths: Set<String> { Set(givenFiles.keys).union(history.keys) }

    package func lastShownVersion(of path: String) -> Version? { history[path]?.last { !$0.isHidden } }

    /// The version that takes the place of another.
    package func version(after version: Version) -> Version? {
        let all = history[version.path] ?? []
        return all.dropFirst(all.partitionPoint { $0.position > version.position }).first
    }

    /// A file as it is at a line of the page's text.
    package func file(at path: String, before position: Int) -> File? {
        history[path]?.last { $0.position < position }?.file ?? givenFiles[path]
    }
}
