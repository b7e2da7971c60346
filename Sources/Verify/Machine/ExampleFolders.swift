import DocgenDiagnostics
import DocgenPlatform

/// The folders that a running example has to itself. Each starts empty.
package struct ExampleFolders: Sendable {
    private static let gitIdentity = """
        [user]
        name = Reader
        email = reader@example.com
        [include]
        path = /etc/gitconfig

        """

    /// Holds the others, and the example's program. In the sandbox, nothing outside it can be written.
    package let root: Path

    package init(root: Path) { self.root = root }

    package var working: Path { root / "run" }
    package var home: Path { root / "home" }
    /// Its name is short, because the path of a socket in it may have only about a hundred bytes.
    package var temporary: Path { root / "tmp" }

    /// Git refuses to commit until it has a name, which readers have set in their home folder.
    var gitSettings: Path { root / "gitconfig" }

    package func create() throws(Diagnostic) {
        try reporting { () throws(FileError) in
            for folder in [working, home, temporary] { try Files.makeFolder(folder) }
            try Files.write(Array(Self.gitIdentity.utf8), to: gitSettings)
        }
    }

    package func remove() {
        for folder in [working, home, temporary] { Files.removeTree(folder) }
    }
}
