import DocgenDiagnostics

extension SampleSite {
    /// Verifies the site, and gives each diagnostic as in `index.md:3 error missing-file`.
    func problems() throws -> [String] {
        try verify().diagnostics.map {
            "\($0.location?.file.name ?? ""):\($0.location?.line ?? 0) \($0.severity) \($0.id.rawValue)"
        }
    }
}
