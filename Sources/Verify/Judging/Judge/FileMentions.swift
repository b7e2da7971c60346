import DocgenContent
import DocgenDiagnostics
import DocgenText

/// Finds the lines of a recipe's files that the messages of compilers and interpreters name.
struct FileMentions {
    /// How the path of the sessions' folder ends.
    private static let folderEnd = "/run/"

    private let project: Project
    private let position: Int
    private let paths: Set<String>

    /// The files are as they are at this line of the page's text.
    init(in project: Project, at position: Int) {
        self.project = project
        self.position = position
        paths = project.paths
    }

    /// Python names the innermost call last, and other tools name it first.
    func place(ofErrorIn lines: [String]) -> Location? {
        let places = lines.filter { !$0.contains("warning") }.compactMap(place)
        return lines.contains { $0.contains("Traceback (most recent call last)") } ? places.last : places.first
    }

    /// A line with the paths of the recipe's files as its page writes them.
    func withoutFolder(_ line: String) -> String {
        Self.words(of: line).reduce(line) { line, word in
            guard word.contains(Self.folderEnd), let path = path(namedBy: word) else { return line }
            return line.replacing("file:" + word, with: path).replacing(word, with: path)
        }
    }

    private func place(in line: String) -> Location? {
        for word in Self.words(of: line) {
            guard let path = path(namedBy: word), let rest = line.cut(at: word)?.after,
                let number = [":", "\", line ", ": line ", "(", " on line "].lazy.compactMap({
                    rest.removingPrefix($0)?.leadingNumber
                }).first
            else { continue }
            return project.file(at: path, before: position)?.location(ofLine: number)
        }
        return nil
    }

    /// A command may have been started in a folder of the recipe.
    private func path(namedBy word: String) -> String? {
        let name = (word.cut(at: Self.folderEnd)?.after ?? word).replacing("/./", with: "/")
        let relative = name.removingPrefix("./") ?? name
        guard !paths.contains(relative) else { return relative }
        let longer = relative.contains(".") ? paths.filter { $0.hasSuffix("/" + relative) } : []
        return longer.count == 1 ? longer.first : nil
    }

    private static func words(of line: String) -> [String] {
        line.utf8.split { $0.isBlank || "\"'():,".utf8.contains($0) }.map { String(bytes: $0) }
    }
}
