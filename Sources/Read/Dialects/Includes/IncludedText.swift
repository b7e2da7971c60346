import DocgenDiagnostics
import DocgenPlatform
import DocgenSettings

/// The lines of an included file, and where its named parts are.
struct IncludedText: Sendable {
    let lines: [SourceLine]
    let markers: [RegionMarker?]
    /// For each name, the indexes of the markers that start a region of it.
    private var starts: [String: [Int]] = [:]
    private let sections = Once<[String: Range<Int>], Never>()

    init(_ source: SourceFile, syntax: any Syntax, dropsFrontMatter: Bool) {
        var ignored: [Diagnostic] = []
        lines = SourceLine.all(
            in: source, from: dropsFrontMatter ? FrontMatter.read(source, problems: &ignored).firstLine : 1)
        markers = lines.map { syntax.regionMarker(in: $0.text) }
        for case (let index, let marker?) in markers.enumerated() where marker.isStart {
            starts[marker.name, default: []].append(index)
        }
    }

    /// The regions that are marked with a name, or else the section that has it.
    func parts(named name: String, syntax: any Syntax) -> [Range<Int>] {
        var regions: [Range<Int>] = []
        for start in starts[name] ?? [] where start >= regions.last?.upperBound ?? 0 {
            var depth = 0
            let end = markers[(start + 1)...].firstIndex { marker in
                guard let marker else { return false }
                defer { depth += marker.isStart ? 1 : -1 }
                return !marker.isStart && (marker.name == name || (marker.name.isEmpty && depth == 0))
            }
            regions.append(start..<(end ?? markers.count))
        }
        guard regions.isEmpty, let section = sections.value({ syntax.sections(in: lines) })[name] else {
            return regions
        }
        return [section]
    }
}
