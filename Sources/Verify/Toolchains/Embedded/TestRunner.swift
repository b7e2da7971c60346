// Linked into Swift examples that have a `@Test` function. It calls the entry point that Swift Testing has for tools.

import Dispatch

private typealias EntryPoint =
    @convention(thin) @Sendable (UnsafeRawBufferPointer?, @escaping @Sendable (UnsafeRawBufferPointer) -> Void)
    async throws -> Bool

@_silgen_name("swt_abiv0_getEntryPoint") private func entryPoint() -> UnsafeRawPointer
@_silgen_name("docgen_record_event") private func record(_: UnsafeRawPointer?, _: Int)
@_silgen_name("docgen_exit") private func finish(_: Int)

@_silgen_name("docgen_run_tests") public func runTests() {
    Task.detached {
        let settings = Array(#"{"parallel": false, "verbosity": \#(Int.min), "eventStreamVersion": 0}"#.utf8)
        let buffer = UnsafeMutableRawBufferPointer.allocate(byteCount: settings.count, alignment: 1)
        buffer.copyBytes(from: settings)
        let run = unsafeBitCast(entryPoint(), to: EntryPoint.self)
        let passed = try? await run(UnsafeRawBufferPointer(buffer)) { record($0.baseAddress, $0.count) }
        finish(passed == nil ? 70 : 0)
    }
    dispatchMain()
}
