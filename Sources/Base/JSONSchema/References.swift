import DocgenDataFormats
import DocgenDiagnostics
import DocgenPlatform
import DocgenText

/// Follows `$ref` within a file and from one file to another. It never follows a URL.
package struct References {
    /// Reads the file that the reference at a place names.
    package typealias FileReader = (Path, Location) throws(Diagnostic) -> Node

    package struct Target {
        package let node: Node
        /// The file and the pointer, which are the same for every reference to it.
        package let address: String
        package let name: String
        /// Whether it lies in a schema with an `$id`, where references start from that address.
        let hasOtherBase: Bool
    }

    private let read: FileReader
    private var files: [Path: Node]
    private var targets: [String: Target] = [:]

    package init(startingAt root: Node, reading read: @escaping FileReader) {
        self.read = read
        files = [root.location.file: root]
    }

    /// Takes the value of a `$ref`.
    package mutating func target(of reference: Node) throws(Diagnostic) -> Target {
        guard let text = reference.text, !reference.isNothing else {
            throw .invalidDescription(
                "'$ref' must be text", at: reference, hint: "in YAML, put a value that starts with '#' in quotes")
        }
        let (name, fragment) = text.cut(at: "#") ?? (text, "")
        guard !name.isAbsoluteURL, !name.contains("\0") else {
            throw .invalidDescription(
                "'\(Excerpt.of(text))' is a URL, and docgen follows only references to files", at: reference,
                hint: "save that file in the project, and refer to it by its path")
        }
        let own = reference.location.file
        let file = name.isEmpty ? own : Path(name.percentDecoded, from: own.parent)
        let pointer = fragment.percentDecoded
        let address = file.string + "#" + pointer
        if let known = targets[address] { return known }
        guard pointer.isEmpty || pointer.hasPrefix("/") else {
            throw .invalidDescription(
                "docgen does not follow references to an anchor", at: reference,
                hint: "write a path, such as '#/components/schemas/Order'")
        }
        var node = if let known = files[file] { known } else { try read(file, reference.location) }
        files[file] = node
        let keys = pointer.components("/").dropFirst().map { $0.replacing("~1", with: "/").replacing("~0", with: "~") }
        var hasOtherBase = false
        for key in keys {
            guard let next = node[key] ?? Int(key).flatMap({ $0 < 0 ? nil : node.items?.dropFirst($0).first }) else {
                throw .invalidDescription(
                    "'\(Excerpt.of(text))' refers to nothing", at: reference,
                    hint: Spelling.hint(for: key, among: node.entries?.map(\.key.text) ?? []))
            }
            node = next
            if node["$id"]?.text != nil { hasOtherBase = true }
        }
        let target = Target(node: node, address: address, name: keys.last ?? file.stem, hasOtherBase: hasOtherBase)
        targets[address] = target
        return target
    }

    /// A node itself, or else what its chain of references leads to.
    package mutating func following(_ node: Node) throws(Diagnostic) -> Node {
        var node = node
        var seen: Set<String> = []
        while let reference = node["$ref"] {
            let target = try target(of: reference)
            guard seen.insert(target.address).inserted else {
                throw .invalidDescription("this reference leads back to itself", at: reference)
            }
            node = target.node
        }
        return node
    }
}

extension Diagnostic {
    package static func invalidDescription(_ message: String, at node: Node, hint: String? = nil) -> Diagnostic {
        .error(.invalidDescription, message, at: node.location, hint: hint)
    }
}
