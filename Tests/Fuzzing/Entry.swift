import DocgenDiagnostics
import DocgenPlatform

private let target = ProcessInfo.processInfo.environment["FUZZ_TARGET"].flatMap(Target.init)

/// libFuzzer calls this with each input, which is decoded as any file of a site is.
@_cdecl("LLVMFuzzerTestOneInput")
package func testOneInput(_ start: UnsafePointer<UInt8>, _ count: Int) -> CInt {
    guard let target else { fatalError("FUZZ_TARGET must name a target") }
    let input = Array(UnsafeBufferPointer(start: start, count: count))
    if let source = try? SourceFile(path: Path("/input"), decoding: input) { target.run(on: source) }
    return 0
}
