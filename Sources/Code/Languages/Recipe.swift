import DocgenLexing
import DocgenText

/// How a language's examples are compiled and run, as data. One toolchain follows every recipe.
///
/// Its texts may contain `{file}`, `{folder}`, `{entry}`, the example's `{home}` and `{temporary}` folders, `{cache}`
/// (a folder that outlives the example) and `{paths}` (the site's `paths`, with colons between them). In a command, the
/// word `{flags}` stands for the site's flags.
package struct Recipe: Sendable {
    package enum Use: Sendable {
        case compiling, running, answering
    }

    /// What a program is made for, and by which rules.
    package struct Purpose: Sendable {
        let use: Use
        /// Whether its tests are the program, in the place of its `main`.
        let isForTests: Bool

        package init(_ use: Use, isForTests: Bool) {
            self.use = use
            self.isForTests = isForTests
        }
    }

    /// How an example's code is laid out as a program.
    package struct Layout: Sendable {
        package let fileName: String
        /// What the runtime is told to start, such as a class.
        package var entry = ""
        /// A statement that runs the example's own `main` before the calls. The templates have it as `{main}`.
        package var callOfMain = ""
        /// Code that ends the program, after the calls.
        package var ending = ""
        /// More values for the templates, by name.
        package var values: [String: String] = [:]
        /// More flags for the compiler, and arguments for the program.
        package var flags: [String] = []
        package var arguments: [String] = []
        /// Why this cannot be made a program.
        package var problem: String?
    }

    /// The code that evaluates a `call` for each case of a vector set.
    ///
    /// The file `{folder}/cases` has each field in hexadecimal and then a comma, and a semicolon after each case. The
    /// code prints `{calls-mark}`, and appends each answer and then `{answer-mark}` to `{folder}/answers`.
    package struct Calls: Sendable {
        /// One of `{parameters}`, from `{name}`.
        package let parameter: String
        /// One of `{arguments}`, from `{index}`.
        package var argument = ""
        /// With a line `{call}`.
        package let template: String
        /// More source files, by name, which are given to the compiler.
        package var sources: [String: String] = [:]
    }

    /// How a compiled program is started.
    package enum Start: Sendable {
        case itself(String)
        /// By the tool that checked it, with these arguments.
        case tool([String])
        /// By another program of the same installation, such as `java` beside `javac`.
        case companion(String, [String])
        /// As a JavaScript module, by the site's Node.
        case node(String)
    }

    /// A compiler that can be loaded once, and then called for each example.
    package enum Loadable: Sendable {
        case javac, tsc
    }

    package let tool: ToolInquiry
    package var variables: [String: String] = [:]
    /// The tool's arguments for compiling or parsing.
    package let check: [String]
    /// Flags with their values, which are added to the site's unless it gives them itself.
    package var usualFlags: [String: String] = [:]
    /// The flag that chooses the edition of the language, if it has editions.
    package var editionFlag: String?
    /// The file that makes a folder a package of this language, if examples can use one.
    package var packageManifest: String?
    /// The forms of the tool's errors, with `{line}`, `{column}`, `{code}` and `{message}`.
    package let errorForms: [String]
    /// A line that starts with one of these goes on with the error above it.
    package var errorDetails: [String] = []
    package var start: Start?
    /// Whether a line on standard error reports a failure, even if the program then exits 0.
    package var reportsFailure: @Sendable (_ line: String) -> Bool = { _ in false }
    /// For a build of tests: a text that they print if none of them has run.
    package var signOfNoTests: String?
    /// For a language that joins examples: a statement that writes `{start-mark}` to both outputs.
    package var markOfStart = ""
    package var calls: Calls?
    /// For a tool that runs scripts itself: one that prints 127 × 337, to show that the site's flags let it run.
    package var selfTest = ""
    /// Nil if each example is compiled by itself.
    package var batch: BatchRules?
    package var loadable: Loadable?
    package let arrange: @Sendable (inout Program, Purpose) -> Layout
}

extension Program {
    /// Whether the program has `keyword name` at its top level. If so, and `other` is given, it is renamed to `other`.
    mutating func declares(
        _ name: String, after keyword: String, lexedAs rules: LexicalRules, renamingTo other: String? = nil
    ) -> Bool {
        let text = text
        let tokens = Lexer(text, rules: rules).tokens
        let found = tokens.indices.first {
            tokens[$0].text == name && tokens[$0].depth == 0 && tokens.text(at: $0 - 1) == keyword
        }
        guard let found else { return false }
        let index = tokens.lineIndexes(in: text)[found]
        let column = tokens[found].offset - lines[..<index].reduce(0) { $0 + $1.text.utf8.count + 1 }
        lines[index].text = lines[index].text.splicing([(column..<column + name.utf8.count, other ?? name)])
        return true
    }
}
