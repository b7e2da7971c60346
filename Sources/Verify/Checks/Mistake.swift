import DocgenContent

/// A mistake in an example, which some check should notice: a `breaks` diff, or a mutant.
package struct Mistake: Sendable {
    /// A passing check whose program contains the example, and so might catch the mistake.
    package struct Witness: Sendable {
        /// The checks of its group that run before it, and give its services their state.
        package let earlier: ArraySlice<Check>
        package var check: Check
        /// The step that the patch applies to.
        package let step: Int
        /// The index in `earlier` of the check that saves the example as a file, if the patch applies to that instead. Any check
        /// after that one may then catch it.
        package var saving: Int?

        package init(earlier: ArraySlice<Check>, check: Check, step: Int) {
            self.earlier = earlier
            self.check = check
            self.step = step
        }

        /// The group with the patch in its last check, or without it for nil.
        package func group(with patch: Patch?, asTrial number: Int) -> [Check] {
            var checks = Array(earlier) + [check]
            if let patch {
                let index = saving ?? checks.endIndex - 1
                var example = checks[index].steps[step].example
                example.code = patch.applied(to: example.code)
                checks[index].replaceExample(atStep: step, with: example)
            }
            return checks.map { check in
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
