import DocgenDiagnostics
import DocgenPlatform
import DocgenText

/// What `docgen.yml` says, with its defaults filled in and its paths made absolute.
package struct Settings: Equatable, Sendable {
    /// The folder of `docgen.yml`.
    package let root: Path
    /// Nil when files are checked with no site.
    package internal(set) var file: Path?
    package internal(set) var title = ""
    /// Ends in a slash.
    package var url: String?
    /// The address of an existing file of the content folder.
    package internal(set) var logo: String?
    /// Holds `{path}`, for the page's path from the site's root.
    package internal(set) var editURL: String?
    package internal(set) var content: Path
    package internal(set) var exclude: [Glob] = []
    package var output: Path
    /// What the file says, which stays out of the content when `--output` names another folder.
    var usualOutput: Path
    package internal(set) var brokenLinks = Diagnostic.Severity.error
    /// Nil if the sidebar follows the folders.
    package internal(set) var navigation: [NavigationItem]?
    package internal(set) var header: [NavigationItem] = []
    package internal(set) var addresses = AddressStyle.files
    package internal(set) var dialect: Dialect?
    package internal(set) var generator = GeneratorConfig()
    package var examples = ExampleSettings()
    package internal(set) var services: [String: Service] = [:]
    package internal(set) var search = SearchSettings()
    var otherCacheFolder: Path?

    package init(root: Path) {
        self.root = root
        content = root / "content"
        output = root / "public"
        usualOutput = output
    }

    package static let kindOfURL = "an address that starts with https:// or http://"

    /// A value for `url`; nil if the text is no such address.
    package static func siteURL(_ text: String) -> String? {
        guard (text.removingPrefix("https://") ?? text.removingPrefix("http://"))?.isEmpty == false else { return nil }
        return text.hasSuffix("/") ? text : text + "/"
    }

    package var staticFolder: Path { root / "static" }
    package var templateFolder: Path { root / "templates" }
    package var vectorFolder: Path { content / "_vectors" }
    /// Nil with no site, where nothing may be left behind.
    package var cacheFolder: Path? { otherCacheFolder ?? (file == nil ? nil : root / ".docgen") }
}

package struct ExampleSettings: Equatable, Sendable {
    /// Every language that is on, by its usual name: optional ones and runners too.
    package internal(set) var languages: Set<String> = ["swift"]
    package internal(set) var optional: Set<String> = []
    package internal(set) var timeout: Double = 10
    package internal(set) var package: Path?
    package var measuresLines = true
    package var usesSandbox = false
    /// Whether Swift examples get their imports and context, and have the results in their comments checked.
    package internal(set) var infers = false
    /// The modules of the package's libraries, which such examples import.
    package internal(set) var modules: [String] = []
    package internal(set) var passedVariables: [String] = []
    package internal(set) var toolchains: [String: ToolchainSettings] = [:]
    package internal(set) var runners: [String: RunnerSettings] = [:]
}

package struct ToolchainSettings: Equatable, Encodable, Sendable {
    package internal(set) var command: String?
    package internal(set) var flags: [String] = []
    package internal(set) var inputs: [Input] = []
    package internal(set) var paths: [Input] = []

    package init() {}
}

/// A file or folder that a setting names.
package struct Input: Equatable, Encodable, Sendable {
    /// The path from the site's root.
    let name: String
    @Provenance package var path: Path
    @Provenance package var setting: Location
}

package struct RunnerSettings: Equatable, Encodable, Sendable {
    package let command: String
    package let fileExtension: String
    package let inputs: [Input]
}

package struct Service: Equatable, Encodable, Sendable {
    /// How the service is made to forget what one example did, before the next.
    package enum Reset: Equatable, Encodable, Sendable {
        case restart
        case post(path: String)
    }

    package let name: String
    package let command: String
    package let inputs: [Input]
    /// The names by which pages show it, such as `api.example.com`, in lower case.
    package let hosts: [String]
    /// Nil if it keeps its state from one example to the next.
    package let reset: Reset?
    @Provenance package var location: Location

    /// The variable that gives examples the service's address, such as `AUTH_URL`.
    package var variable: String {
        String(bytes: name.uppercased().utf8.map { $0.isLetter || $0.isDigit ? $0 : UInt8(ascii: "_") }) + "_URL"
    }
}
