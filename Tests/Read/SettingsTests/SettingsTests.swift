import DocgenDiagnostics
import DocgenSettings
import DocgenTestSupport
import Testing

@Suite struct SettingsTests {
    @Test(arguments: [
        ("exmples: {}", "2: error: unknown setting 'exmples' did you mean 'examples'?"),
        ("title: Again", "2: error: 'title' is given twice"), ("links: maybe", "'links' must be error or warn"),
        ("examples:\n  languages: [pyton]", "3: error: unknown language 'pyton' did you mean 'python'?"),
        ("examples:\n  languages: swift", "must be a list, not 'swift' write [swift]"),
        ("examples:\n  runners: {perl: {command: perl}}", "must hold {file}"),
        ("examples:\n  runners: {perl: {command: 'a {file}'}, Perl: {command: 'b {file}'}}", "two runners"),
        ("examples:\n\ttimeout: 3", "spaces, not tabs"), ("logo: gone.svg", "'logo' must be a published file"),
        ("url:\u{A0}https://example.com", "no-break space"), ("services: {auth: {}}", "'auth' needs a 'command'"),
    ])
    func aFaultySettingIsNamed(settings: String, saying: String) throws {
        let problems = #expect(throws: Problems.self) { try read(settings: settings, [:]) }?.all ?? []
        #expect(problems.summary.contains(saying) && problems.allSatisfy { $0.fault == .setup }, "\(problems.summary)")
    }

    @Test(arguments: [
        "[book]\ntitle = \"Caf\\u00E9\"\nsrc = 'text'", "book.title = 'Café'\nbook.src = 'text'",
        "[book]\ndescription = '''\nsrc = 'other'\n[sic]\n'''\n\"title\" = 'Café' # Ours.\nsrc = 'text'",
    ])
    func aBooksSettingsAreReadAsTOML(text: String) throws {
        let folder = try TemporarySite(settings: nil, ["book.toml": text])
        let site = try #require(try ExistingSite.find(in: folder.root))
        #expect(site.settingsText.hasPrefix("title: Café\ncontent: text\n"))
    }

    @Test func aBookWhoseSettingsCannotBeReadIsAnError() throws {
        let folder = try TemporarySite(settings: nil, ["book.toml": "[book]\nsrc = text"])
        let error = #expect(throws: Diagnostic.self) { try ExistingSite.find(in: folder.root) }
        #expect(error?.id == .invalidSetting && error?.location?.line == 2)
    }
}
