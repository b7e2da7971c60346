import DocgenPlatform
import DocgenText

/// The part of `swift package dump-package` that docgen reads.
struct PackageDescription: Decodable {
    struct Product: Decodable {
        struct Kind: Decodable { let library: [String]? }

        let name: String
        let type: Kind
        let targets: [String]

        var isLibrary: Bool { type.library != nil }
    }

    struct Target: Decodable {
        struct Setting: Decodable {
            struct Kind: Decodable { let swiftLanguageMode: [String: String]? }

            let kind: Kind
        }

        let name: String
        let type: String
        let settings: [Setting]
        let path: String?
        let exclude: [String]?
        let resources: [Resource]?
        let pluginUsages: [Unread]?

        /// Its name becomes its module's once it is made an identifier.
        var module: String { String(bytes: name.utf8.map { $0.isWordPart ? $0 : UInt8(ascii: "_") }) }

        func folder(in package: Path) -> Path? {
            let usual = ["Sources", "Source", "src", "srcs"].map { "\($0)/\(name)" } + ["Sources"]
            return (path.map { [$0] } ?? usual).map { Path($0, from: package) }.first(where: \.exists)
        }
    }

    struct Resource: Decodable { let path: String }

    struct Unread: Decodable {}

    struct Dependency: Decodable { let fileSystem: [Resource]? }

    struct Platform: Decodable {
        let platformName: String
        let version: String
    }

    private struct ToolsVersion: Decodable {
        private enum CodingKeys: String, CodingKey { case text = "_version" }

        let text: String
    }

    let name: String
    let products: [Product]
    let targets: [Target]
    let platforms: [Platform]?
    let dependencies: [Dependency]?
    private let toolsVersion: ToolsVersion
    private let swiftLanguageVersions: [String]?

    var localDependencies: [Path] { (dependencies ?? []).flatMap { $0.fileSystem ?? [] }.map { Path($0.path) } }

    /// The resources of its targets, and the whole folder of a target whose files a plugin may read.
    func resources(in package: Path) -> [Path] {
        targets.filter { $0.type != "test" }.flatMap { target in
            guard let folder = target.folder(in: package) else { return [Path]() }
            return target.pluginUsages?.isEmpty == false
                ? [folder] : (target.resources ?? []).map { Path($0.path, from: folder) }
        }
    }

    var hasExecutables: Bool { targets.contains { $0.type == "executable" } || products.contains { !$0.isLibrary } }

    /// Swift 6 only if every library is in that mode.
    var languageMode: String {
        let usual = swiftLanguageVersions?.compactMap(\.leadingNumber).max() ?? toolsVersion.text.leadingNumber ?? 5
        let modes = libraryTargets.map {
            $0.settings.compactMap(\.kind.swiftLanguageMode?["_0"]?.leadingNumber).last ?? usual
        }
        return modes.min() ?? usual >= 6 ? "6" : "5"
    }

    var libraryTargets: [Target] {
        let names = Set(products.filter(\.isLibrary).flatMap(\.targets))
        return targets.filter { names.contains($0.name) && $0.type == "regular" }
    }
}
