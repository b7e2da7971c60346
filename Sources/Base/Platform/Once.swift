/// A value that is computed once, by the first thread that asks for it, while the others wait. An error is kept too.
package struct Once<Value: Sendable, Failure: Error>: Sendable {
    private let result = Locked<Result<Value, Failure>?>(nil)

    package init() {}

    package func value(_ make: () throws(Failure) -> Value) throws(Failure) -> Value {
        try result.withLock { stored in
            let result = stored ?? Result(catching: make)
            stored = result
            return result
        }.get()
    }

    /// The value, if it has been worked out.
    package var existing: Value? { result.withLock { try? $0?.get() } }
}
