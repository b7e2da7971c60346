import DocgenLexing

/// The statements of a program that can run, and what each one shows about the others if it did.
package struct SwiftFlow: Sendable {
    package struct Step: Sendable {
        /// With those of the steps inside it.
        package let tokens: Range<Int>
        /// How many functions and closures enclose it.
        package let functionDepth: Int
        /// The opening brace of the innermost of those; 0 at the top level.
        package let function: Int
        /// The `if`, loop or other step that it is in, within the same function.
        package let parent: Int?
        /// The step before it in its block or its `case`. This one is only reached through that one.
        package let previous: Int?
        /// False for `do`, `break` and the like, and for a statement that only gives a closure a name.
        package fileprivate(set) var hasSomethingToExecute = true
        /// Whether it gives a type's property its first value.
        package fileprivate(set) var isProperty = false
    }

    private struct Enclosure {
        var functionDepth = 0
        var function = 0
        var parent: Int?

        func enteringFunction(_ body: SwiftStatement.Block) -> Enclosure {
            Enclosure(functionDepth: functionDepth + 1, function: body.tokens.lowerBound)
        }
    }

    package let source: SwiftSource
    /// In the order in which they start.
    package private(set) var steps: [Step] = []
    /// For each token, the index of the innermost step that executes it.
    package private(set) var owners: [Int?]
    /// For the closing brace of each function and closure, its first step, which begins whenever it is called.
    package private(set) var firstSteps: [Int: (step: Int, isClosure: Bool)] = [:]

    package init?(_ source: SwiftSource) {
        guard source.isBalanced else { return nil }
        self.source = source
        owners = source.tokens.map { _ in nil }
        add(source.statements, in: Enclosure())
    }

    private mutating func add(_ statements: [SwiftStatement], in outer: Enclosure) {
        var previous: Int?
        for statement in statements {
            var executed = statement.fromHead
            var hasSomethingToExecute = !["do", "repeat", "defer", "break", "fallthrough"].contains(statement.keyword)
            if statement.kind == .variable, let sign = source.first("=", in: executed) {
                hasSomethingToExecute = statement.blocks.first?.tokens != sign + 1..<executed.upperBound
                // The compiler places a property's getter at its name, and the getter can run without the initial
                // value being computed. So only the tokens after `=` belong to the step.
                if statement.isMember { executed = sign + 1..<executed.upperBound }
            } else if statement.kind.isDeclaration {
                // A type counts as a function, because its initializer works out what its properties start with.
                if let body = statement.body { addFunction(body, in: outer) }
                continue
            } else if statement.kind == .caseLabel || statement.kind == .directive {
                if statement.keyword != "#warning" { previous = nil }
                continue
            }
            let step = addStep(statement.fromHead, in: outer, after: statement.isMember ? nil : previous)
            steps[step].hasSomethingToExecute = hasSomethingToExecute
            steps[step].isProperty = statement.isMember
            assign(executed, of: statement, to: step, in: outer)
            previous = step
        }
    }

    /// Gives a step its tokens, and adds the steps in its blocks.
    private mutating func assign(
        _ range: Range<Int>, of statement: SwiftStatement, to step: Int, in outer: Enclosure
    ) {
        var inner = outer
        inner.parent = step
        var start = range.lowerBound
        for block in statement.blocks where block.tokens.lowerBound >= start {
            let isBranch = block.kind == .branch || block.kind == .cases
            let ownsBrace = !isBranch || statement.kind != .control
            for index in start..<block.tokens.lowerBound + (ownsBrace ? 1 : 0) { owners[index] = inner.parent }
            if isBranch { add(block.statements, in: inner) } else { addFunction(block, in: outer) }
            start = block.tokens.upperBound
            if statement.kind == .control,
                source.tokens[start..<range.upperBound].prefix(2).map(\.text) == ["else", "if"]
            {
                start += 1
                inner.parent = addStep(start..<range.upperBound, in: inner, after: nil)
            }
        }
        for index in start..<range.upperBound { owners[index] = inner.parent }
    }

    private mutating func addFunction(_ body: SwiftStatement.Block, in outer: Enclosure) {
        let first = steps.count
        let open = body.tokens.lowerBound
        add(body.statements, in: outer.enteringFunction(body))
        // A body that starts with `#if` may not begin with its first step.
        guard body.kind != .members, first < steps.count, steps[first].function == open,
            !source.tokens[open..<steps[first].tokens.lowerBound].contains(where: { $0.text == "#" })
        else { return }
        firstSteps[body.tokens.upperBound - 1] = (first, body.kind == .closure)
    }

    private mutating func addStep(_ tokens: Range<Int>, in outer: Enclosure, after previous: Int?) -> Int {
        steps.append(
            Step(
                tokens: tokens, functionDepth: outer.functionDepth, function: outer.function, parent: outer.parent,
                previous: previous))
        return steps.count - 1
    }
}
