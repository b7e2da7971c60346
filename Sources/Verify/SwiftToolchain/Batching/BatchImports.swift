import DocgenChecks
import DocgenLanguages
import DocgenPlatform
import DocgenText

/// What a program of a batch may import: Foundation, and the libraries of the site's package.
struct BatchImports: Hashable, Sendable {
    private static let foundation = "Foundation"

    private let modules: Set<String>

    /// Blanks those imports where they open an example. No other import is safe. Also returns the first step that
    /// has them all.
    static func take(from program: inout Program, api: PackageAPI) -> (imports: BatchImports, step: Int) {
        // Only there can a fork be kept from what the package's code might do.
        let known = [Self.foundation] + (canForbidSystemCalls ? api.moduleNames : [])
        let module = { (line: String) in
            line.trimmed.removingPrefix("import ").flatMap { known.contains($0) ? $0 : nil }
        }
        let lines =
            program.leadingLines(where: { module($0) != nil }, past: { $0.trimmed.hasPrefix("//") })
            + program.lines.indices.filter {
                program.lines[$0].origin == .harness && module(program.lines[$0].text) != nil
            }
        let firstSteps = Dictionary(
            lines.map { (module(program.lines[$0].text) ?? "", program.lines[$0].origin.position?.step ?? 0) },
            uniquingKeysWith: min)
        for index in lines { program.lines[index].text = "" }
        return (BatchImports(modules: Set(firstSteps.keys)), firstSteps.values.max() ?? 0)
    }

    var hasFoundation: Bool { modules.contains(Self.foundation) }
    var hasPackage: Bool { !modules.isSubset(of: [Self.foundation]) }
    var line: String { modules.sorted().map { "import \($0)" }.joined(separator: "; ") }
}
