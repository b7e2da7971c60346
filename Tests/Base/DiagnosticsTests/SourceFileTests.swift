import DocgenDiagnostics
import DocgenPlatform
import Testing

@Suite struct SourceFileTests {
    @Test(arguments: TextEncoding.allCases, ["\n", "\r\n", "\r"])
    func everyStoredFormReadsAlike(encoding: TextEncoding, lineEnd: String) throws {
        let stored = encoding.encode(Array("Größe 😀\(lineEnd)b\(lineEnd)".utf8))
        #expect(try SourceFile(path: Path("/a"), decoding: stored).text == "Größe 😀\nb\n")
    }

    @Test(arguments: [[0x61, 0x0A, 0xE9, 0x61], [0x61, 0x0A, 0x00, 0x62]] as [[UInt8]])
    func otherBytesAreAnErrorAtTheirLine(stored: [UInt8]) {
        let error = #expect(throws: Diagnostic.self) { try SourceFile(path: Path("/a"), decoding: stored) }
        #expect(error?.location?.line == 2 && error?.message.contains("UTF-8") == true)
    }
}
