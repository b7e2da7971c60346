// Linked into Swift examples that use XCTest.
//
// XCTest gives a failed assertion to the test case that is running, and drops it if there is none. So one is started
// on a thread of its own, and never ends.

import Foundation
import XCTest

private final class EndlessTest: XCTestCase {
    let started = DispatchSemaphore(value: 0)

    override func invokeTest() {
        started.signal()
        DispatchSemaphore(value: 0).wait()
    }
}

private final class FailureRecorder: XCTestObservation {
    private let file: Int32

    init(file: Int32) { self.file = file }

    func testCase(_ test: XCTestCase, didFailWithDescription text: String, inFile path: String?, atLine line: Int) {
        let report = "\(path?.hasSuffix("main.swift") == true ? line : 0) \(text)\u{1E}"
        if write(file, report, report.utf8.count) < 0 { _exit(74) }
    }
}

@_cdecl("docgen_watch_xctest") public func watchXCTest(file: Int32) {
    XCTestObservationCenter.shared.addTestObserver(FailureRecorder(file: file))
    let test = EndlessTest(name: "example") { _ in }
    Thread { test.run() }.start()
    test.started.wait()
}
