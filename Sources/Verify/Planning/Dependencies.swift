import DocgenChecks
import DocgenContent
import DocgenDiagnostics
import DocgenLanguages
import DocgenPlatform
import DocgenText

/// Resolves `uses` and `continue`: which examples come before each one in its program.
struct Dependencies {
    /// For each example, the indexes of those that come before it, in order.
    private(set) var contexts: [[Int]]
    private(set) var problems: [[Diagnostic]]

    private(set) var names: [String: Int] = [:]

    private let examples: [Example]
    private let root: Path

    init(of examples: [Example], root: Path) {
        self.examples = examples
        self.root = root
        contexts = examples.map { _ in [] }
        problems = examples.map { _ in [] }
        indexNames()
        order(direct: examples.indices.map { directlyUsed(by: $0) })
        refuseToRunNoRunCode()
    }

    func isValid(_ index: Int) -> Bool { !examples[index].isFaulty && problems[index].isEmpty }

    private mutating func report(_ id: DiagnosticID, _ message: String, at index: Int, hint: String? = nil) {
        problems[index].append(.error(id, message, at: examples[index].location, hint: hint))
    }

    private func place(of index: Int) -> String {
        "\(examples[index].location.file.relative(to: root)):\(examples[index].location.line ?? 1)"
    }

    private mutating func indexNames() {
        for index in examples.indices {
            guard let name = examples[index].options.name else { continue }
            guard let first = names[name] else {
                names[name] = index
                continue
            }
            report(
                .duplicateName, "the name '\(name)' is taken by the example at \(place(of: first))",
                at: index, hint: "a name must be unique on the whole site")
        }
    }

    private mutating func directlyUsed(by index: Int) -> [Int] {
        let example = examples[index]
        let language = example.language.name
        var used: [Int] = []
        if example.options.continues {
            let above = (0..<index).reversed().lazy.prefix { [examples] in examples[$0].id.file == example.id.file }
            let previous = above.first { examples[$0].language.name == language && examples[$0].obstacleToUse == nil }
            if let previous {
                used.append(previous)
            } else {
                let message = "'continue' finds no usable \(language) example above it on this page"
                report(.unknownExample, message, at: index)
            }
        }
        for name in example.options.uses {
            guard let target = names[name] else {
                let hint = Spelling.hint(for: name, among: names.keys)
                report(.unknownExample, "no example is named '\(name)'", at: index, hint: hint)
                continue
            }
            let other = examples[target].language.name
            if let obstacle = other == language ? examples[target].obstacleToUse : "is in \(other)" {
                report(.unusableExample, "'\(name)' \(obstacle), so this \(language) example cannot use it", at: index)
            } else {
                used.append(target)
            }
        }
        return used
    }

    /// Walks depth first with a stack of its own, since a chain of `continue` can be as long as a page.
    private mutating func order(direct: [[Int]]) {
        var isDone = examples.map { _ in false }
        var isOnPath = isDone
        for start in examples.indices where !isDone[start] {
            var path = [(example: start, pending: direct[start][...])]
            isOnPath[start] = true
            while let current = path.last?.example {
                guard let next = path[path.count - 1].pending.popFirst() else {
                    gatherContext(of: current, from: direct[current])
                    isDone[current] = true
                    isOnPath[path.removeLast().example] = false
                    continue
                }
                if isOnPath[next] {
                    reportCycle(Array(path.map(\.example).drop { $0 != next }) + [next], at: current)
                } else if !isDone[next] {
                    path.append((next, direct[next][...]))
                    isOnPath[next] = true
                }
            }
        }
    }

    private mutating func reportCycle(_ cycle: [Int], at index: Int) {
        let names = cycle.map { examples[$0].options.name ?? "line \(examples[$0].location.line ?? 1)" }
        report(.usesCycle, "these examples use each other in a cycle: " + names.joined(separator: " → "), at: index)
    }

    private mutating func gatherContext(of index: Int, from direct: [Int]) {
        var seen: Set<Int> = [index]
        contexts[index] = direct.flatMap { contexts[$0] + [$0] }.filter { seen.insert($0).inserted }
        if isValid(index), !direct.allSatisfy(isValid) {
            report(.unusableExample, "this cannot be checked, because an example that it uses has an error", at: index)
        }
    }

    private mutating func refuseToRunNoRunCode() {
        let mustNotRun = examples.map { $0.mode == .compileOnly && !$0.language.source.onlyDeclares($0.code.text) }
        for index in examples.indices where examples[index].isRun && examples[index].options.skip == nil {
            guard let used = contexts[index].first(where: { mustNotRun[$0] }) else { continue }
            report(
                .noRunWouldRun, "this would run the 'no_run' example at \(place(of: used))", at: index,
                hint: "mark this one 'no_run' too, or let that one only import and declare types and functions")
        }
    }
}

extension Example {
    /// Why another example may not use this one, in words that follow its name.
    fileprivate var obstacleToUse: String? {
        if options.skip != nil { return "is skipped" }
        switch mode {
        case .syntaxOnly: return "is only parsed"
        case .compileFail, .shouldFail: return "is meant to fail"
        case .run where options.isWrong: return "is wrong on purpose"
        case .run, .compileOnly: return language.source.ownsEntryPoint(code.text) ? "has @main" : nil
        }
    }
}
