import DocgenLanguages
import DocgenPlatform

/// Which lines of a program's examples have something to execute, and which of those ran.
///
/// Coverage tools count blocks of code, and so also the lines after an `exit` or a call that throws. The toolchains
/// instead record each statement as it begins, in a file that survives a crash.
package struct LineCoverage: Equatable, Codable, Sendable {
    package struct Marks: OptionSet, Sendable {
        package static let hasCode = Marks(rawValue: 1)
        package static let ran = Marks(rawValue: 2)
        /// The same two, for the part of the line that is inside a function.
        package static let hasFunctionCode = Marks(rawValue: 4)
        package static let functionRan = Marks(rawValue: 8)

        package let rawValue: UInt8

        package init(rawValue: UInt8) { self.rawValue = rawValue }
    }

    /// For each step, a byte of marks for each line, up to the last that has any.
    private var steps: [Data] = []

    package init() {}

    package subscript(position: CodePosition) -> Marks {
        guard position.step < steps.count, position.line < steps[position.step].count else { return [] }
        return Marks(rawValue: steps[position.step][position.line])
    }

    package mutating func remove(_ position: CodePosition) {
        if !self[position].isEmpty { steps[position.step][position.line] = 0 }
    }

    package mutating func add(_ position: CodePosition, isInFunction: Bool, didRun: Bool) {
        var marks: Marks = isInFunction ? [.hasCode, .hasFunctionCode] : .hasCode
        if didRun { marks.formUnion(isInFunction ? [.ran, .functionRan] : .ran) }
        steps += repeatElement(Data(), count: max(position.step + 1 - steps.count, 0))
        steps[position.step] += repeatElement(0, count: max(position.line + 1 - steps[position.step].count, 0))
        steps[position.step][position.line] |= marks.rawValue
    }
}
