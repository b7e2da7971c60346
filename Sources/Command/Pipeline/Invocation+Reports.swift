import DocgenArguments
import DocgenDiagnostics
import DocgenPlatform
import DocgenPublishing
import DocgenReports
import DocgenSettings

extension Invocation {
    /// Why a report may not be written where the command line says, by the name of its format.
    var reportRefusals: [String: Diagnostic] {
        guard !reports.isEmpty else { return [:] }
        // The output folder need not exist yet.
        let outputs = [output, (try? Settings(loadingFrom: folder))?.output].compactMap { $0?.real }
        var refusals: [String: Diagnostic] = [:]
        for format in ReportFormat.all {
            guard let path = reports[format.name] else { continue }
            let other = reports.first { $0.key != format.name && $0.value.real == path.real }
            if outputs.contains(where: { $0.isInside(path.real) }) {
                refusals[format.name] = format.refusal(of: path, "names a folder")
            } else if let other, path != Path("/dev/null") {
                refusals[format.name] = format.refusal(of: path, "names the same file as --\(other.key)")
            } else {
                refusals[format.name] = format.refusal(toWrite: path)
            }
        }
        return refusals
    }
}
