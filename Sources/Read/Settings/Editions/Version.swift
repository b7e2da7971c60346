import DocgenDataFormats
import DocgenDiagnostics
import DocgenPlatform
import DocgenText

/// One item of `versions`.
package struct Version: Equatable, Sendable {
    package let name: String
    /// The folder of its `docgen.yml`.
    package let root: Path
    package let location: Location
}

extension Settings {
    /// The settings of each version, in the order of `versions`, with the folder in which it is published.
    package func loadingVersions() throws(Problems) -> [Settings] {
        guard !versions.isEmpty else { return [self] }
        var loaded: [Settings] = []
        for version in versions {
            var settings = self
            if version.root != root {
                guard Self.file(in: version.root) != nil else { throw Problems([Self.missing(version, from: root)]) }
                settings = try Settings(loadingFrom: version.root)
                // It may be a copy of this site as it once was, with a list of its own.
                settings.foldersOfOtherVersions += versions.map(\.root).filter { $0 != version.root }
                settings.url = url
                // That would lead to the present form of the page, if it still exists.
                if settings.editURL == editURL { settings.editURL = nil }
            }
            settings.versionName = version.name
            if !loaded.isEmpty { settings.publish(below: version.name) }
            loaded.append(settings)
        }
        return loaded
    }

    /// Makes these the settings of a site that is published in a folder of this one.
    package mutating func publish(below folder: String) {
        folderInOutput += folder + "/"
        url = url.map { $0 + folder.percentEncoded + "/" }
    }

    private static func missing(_ version: Version, from root: Path) -> Diagnostic {
        let folder = version.root.relative(to: root)
        return .error(
            .missingFile, "the version '\(version.name)' is missing: there is no docgen.yml in '\(folder)'",
            at: version.location, hint: "check out its tag there, as with 'git worktree add \(folder) TAG'",
            fault: .setup)
    }
}

extension SettingsReader {
    mutating func versions(_ entry: Node.Entry?, locales: Locales) -> [Version] {
        guard let entry, !entry.value.isNothing else { return [] }
        let root = source.path.parent
        var versions: [Version] = []
        for item in entry.value.items ?? [entry.value] {
            guard let entries = item.entries else {
                nodes.problems.append(
                    .error(
                        .invalidValue, "each item of 'versions' must be a name with a folder", at: item.location,
                        hint: "write - \"1.0\": versions/1.0"))
                continue
            }
            for entry in entries {
                let name = entry.key.text
                let folder = Path(nodes.text(entry) ?? "", from: root)
                let isOwn = folder.resolved == root.resolved
                let version = Version(name: name, root: isOwn ? root : folder, location: entry.key.location)
                let problem: String? =
                    if entry.value.isNothing {
                        "needs a folder"
                    } else if name.isEmpty || name.isPrivateName
                        || !name.utf8.allSatisfy({ $0.isNamePart || ".+".utf8.contains($0) })
                    {
                        "becomes the name of a folder, so it may hold only letters, digits, '.', '+', '-' and '_'"
                    } else if locales.code(spelled: name) != nil {
                        "has the name of one of the 'locales'"
                    } else if versions.contains(where: { $0.name.lowercased() == name.lowercased() }) {
                        "is listed twice"
                    } else {
                        versions.first { $0.root == version.root }.map { "has the same folder as '\($0.name)'" }
                    }
                if let problem { note("the version '\(name)' \(problem)", at: version.location) }
                versions.append(version)
            }
        }
        if !versions.isEmpty, !versions.contains(where: { $0.root == root }) {
            note("one of the 'versions' must be this site, whose folder is '.'", at: entry.key.location)
        }
        return versions
    }
}
