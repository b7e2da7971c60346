import DocgenDiagnostics
import DocgenPlatform
import DocgenSettings

/// Reads the files that one page includes, and remembers them so that a change to one is noticed.
package struct IncludedFiles {
    let boundary: Boundary
    package let cache: IncludeCache
    /// Nil for a file that would be included if it existed.
    package private(set) var stamps: [Path: FileStatus?]
    /// The files of which a directive takes only a part.
    package internal(set) var excerpted: Set<Path> = []

    package init(boundary: Boundary, cache: IncludeCache, stamps: [Path: FileStatus?]) {
        self.cache = cache
        self.boundary = boundary
        self.stamps = stamps
    }

    /// The first of the paths that a name can mean.
    package mutating func find(_ name: String, from candidates: [Path], at place: Location, hint: String)
        throws(Diagnostic)
        -> Path
    {
        for path in candidates where !name.contains("\0") {
            let status = Files.status(of: path)
            stamps.updateValue(status, forKey: path)
            guard status?.kind == .file, let real = path.resolved else { continue }
            guard boundary.contains(real) else {
                throw .error(
                    .outsideSite, "'\(name)' lies outside the site's root", at: place,
                    hint: "put docgen.yml in a folder that contains both the pages and this file, and set 'content'")
            }
            return path
        }
        throw .error(.missingFile, "there is no file '\(name)'", at: place, hint: hint)
    }
}
