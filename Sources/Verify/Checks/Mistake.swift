import DocgenContent

/// A change to some lines of an example's code.
package struct Patch: Hashable, Encodable, Sendable {
    package struct Hunk: Hashable, Encodable, Sendable {
        /// Indexes into the code's lines.
        package let lines: Range<Int>
        package let replacement: [String]

        package init(lines: Range<Int>, replacement: [String]) {
            self.lines = lines
            self.replacement = replacement
        }
    }

    /// In order, and apart from each other.
    package let hunks: [Hunk]

    package init(_ hunks: [Hunk]) { self.hunks = hunks }

    package func applied(to code: Code) -> Code {
        hunks.reversed().reduce(code) { $0.replacingLines($1.lines, with: $1.replacement) }
    }
}

/// A mistake in an example, which some check should notice: a `breaks` diff, or a mutant.
package struct Mistake: Sendable {
    /// A passing check whose program contains the example, and so might catch the mistake.
    package struct Witness: Sendable {
        /// The checks of its group that run before it, and give its services their state.
        package let earlier: ArraySlice<Check>
        package var check: Check
        /// The step that the patch applies to.
        package let step: Int

        package init(earlier: ArraySlice<Check>, check: Check, step: Int) {
            self.earlier = earlier
            self.check = check
            self.step = step
        }

        /// The group with the patch in its last check, or without it for nil.
        package func group(with patch: Patch?, asTrial number: Int) -> [Check] {
            var last = check
            if let patch {
                var example = last.steps[step].example
                example.code = patch.applied(to: example.code)
                last.replaceExample(atStep: step, with: example)
            }
            return (earlier + [last]).map { check in
                var check = check
                check.id.trial = number
                check.measuresLines = false
                return check
            }
        }
    }

    package let patch: Patch
    /// In the order in which to try them.
    package var witnesses: [Witness]

    package init(patch: Patch, witnesses: [Witness]) {
        self.patch = patch
        self.witnesses = witnesses
    }
}

/// A `diff breaks=NAME` code block that fits its example.
package struct StatedMistake: Sendable {
    package let diff: Example
    package let target: Example
    package let patch: Patch

    package init(diff: Example, target: Example, patch: Patch) {
        self.diff = diff
        self.target = target
        self.patch = patch
    }
}
