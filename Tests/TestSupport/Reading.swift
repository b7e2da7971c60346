import DocgenContent
import DocgenDiagnostics
import DocgenPlatform
import DocgenSettings

/// Reads a site made of these files.
package func read(settings: String = "", _ files: [String: String]) throws -> Site {
    let folder = try TemporarySite(settings: settings, files)
    return try withExtendedLifetime(folder) { Site(reading: try Settings(loadingFrom: folder.root), jobs: 1) }
}

/// Reads a site of one page, with the vector set `upper`.
package func read(settings: String = "", page: String, _ more: [String: String] = [:]) throws -> Site {
    let files = ["content/index.md": page, "content/_vectors/upper.yml": "cases: [{id: a, text: abc, upper: ABC}]"]
    return try read(settings: settings, files.merging(more) { $1 })
}

extension [Diagnostic] {
    /// Each as `LINE: SEVERITY: MESSAGE`, followed by its hint.
    package var summary: String {
        map { "\($0.location?.line ?? 0): \($0.severity): \($0.message) \($0.hint ?? "")" }.joined(separator: "\n")
    }
}

extension Site {
    /// With the files of its recipes, as if git ignored nothing.
    package var withProjects: Site {
        var site = self
        site.readProjects { _ in [] }
        return site
    }
}
