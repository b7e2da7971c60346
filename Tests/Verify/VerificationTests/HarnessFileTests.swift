import DocgenPlatform
import DocgenToolchains
import Testing

@Suite struct HarnessFileTests {
    @Test func eachFileHasANameAndNoMarkIsLeftToFillIn() throws {
        let names = try Files.names(in: Path.repository / "Sources/Verify/Toolchains/Embedded")
        #expect(
            Set(HarnessFile.allCases.map(\.rawValue)) == Set(names.filter { !$0.hasPrefix(".") && $0 != "__pycache__" })
        )
        for (name, text) in HarnessFile.allCases.flatMap(\.file) { #expect(!text.contains("-mark}"), "\(name)") }
    }
}
