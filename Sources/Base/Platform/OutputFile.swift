/// One file of the finished site. It is all that publishing and the preview know of rendering.
package struct OutputFile: Equatable, Sendable {
    package enum Content: Equatable, Sendable {
        case bytes([UInt8])
        /// A file that is published as it is.
        case copy(Path)
    }

    /// Its path in the output folder, with no empty, `.` or `..` part.
    package let address: String
    package let content: Content
    /// Whether only its name matters, so that a file of the user's at that address serves as well.
    package let isMarker: Bool

    package init(address: String, content: Content, isMarker: Bool = false) {
        self.address = address
        self.content = content
        self.isMarker = isMarker
    }
}
