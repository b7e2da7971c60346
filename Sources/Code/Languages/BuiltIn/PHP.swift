import DocgenLexing
import DocgenText

extension Language {
    static let php = Language(
        name: "php", title: "PHP", commentStarts: ["//", "#", "/*"],
        abilities: [.parses, .runs, .joins, .answersVectors],
        source: SourceRules(
            lexicalRules: .php, declaredNames: PHPText.declaredNames, namesInCall: PHPText.usedNames,
            onlyDeclares: PHPText.onlyDeclares,
            placeMarks: PlaceMarks(
                style: .braces(endsAtLineBreak: false, isScript: { _ in true }),
                statement: #"\fwrite(\STDOUT, "\x1e{text}\n");"#, printers: ["echo", "print", "printf"],
                obstacles: ["ob_start"]), join: PHPText.join),
        errors: ErrorRules(
            lineSeparators: [":", " on line ", "("],
            undefinedNames: [
                .init(signs: ["Call to undefined "], askedForBy: ["undefined"]),
                .init(signs: ["Undefined ", "variable"], askedForBy: ["Undefined"]),
                .init(signs: ["Undefined constant"], askedForBy: ["Undefined"]),
                .init(signs: ["Error: Class ", " not found"], askedForBy: ["not found"]),
            ],
            messages: { lines, _ in lines.map { $0.hasPrefix("#") ? nil : $0 } }),
        recipe: Recipe(
            // Before PHP 8, an undefined variable is only a notice.
            tool: ToolInquiry(
                program: "php", product: "PHP", oldest: "8.0",
                questions: [["-r", #"echo "\nrelease: ", PHP_VERSION, "\nprogram: ", PHP_BINARY, "\n";"#]],
                release: ToolInquiry.rest(after: "release: "), location: ToolInquiry.rest(after: "program: "),
                runsExamples: true),
            check: PHPText.settings + ["-l", "{file}"],
            errorForms: [
                "Parse error: {message} in {file} on line {line}", "Fatal error: {message} in {file} on line {line}",
            ],
            start: .tool(PHPText.settings + ["{folder}/{file}"]),
            // PHP goes on after an undefined variable or a file that is not there, with only a warning.
            reportsFailure: { $0.contains("Warning: ") && $0.contains(".php on line ") },
            markOfStart: #"function docgen_start() {} echo "\x1e{start-mark}"; fwrite(STDERR, "\x1e{start-mark}");"#,
            calls: PHPText.calls, selfTest: "<?php echo 127 * 337;",
            arrange: PHPText.arrange))
}

private enum PHPText {
    static let settings =
        [
            "display_errors=stderr", "log_errors=0", "error_reporting=-1", "zend.assertions=1", "short_open_tag=0",
            "include_path=.:{paths}",
        ]
        .flatMap { ["-d", $0] } + ["{flags}"]

    static let calls = Recipe.Calls(
        parameter: "string ${name}",
        template: #"""
            function docgen_answer($call) {
                echo "\x1e{calls-mark}";
                foreach (array_slice(explode(';', file_get_contents('{folder}/cases')), 0, -1) as $row) {
                    $value = $call(...array_map('hex2bin', array_slice(explode(',', $row), 0, -1)));
                    $text = is_bool($value) ? var_export($value, true) : "$value";
                    file_put_contents('{folder}/answers', "$text\x1e{answer-mark}", FILE_APPEND);
                }
            }
            docgen_answer(fn({parameters}) => (
            {call}
            ));
            """#)

    static func declaredNames(in code: String) -> Names {
        let tokens = Lexer(code, rules: .php).tokens
        var names = Names(following: ["function", "class", "enum", "const"], in: tokens)
        for (index, token) in tokens.enumerated() where token.depth == 0 && tokens.text(at: index + 1) == "=" {
            if let variable = token.text.removingPrefix("$") { names.free.insert(variable) }
        }
        return names
    }

    static func onlyDeclares(_ code: String) -> Bool {
        let tokens = Lexer(code, rules: .php).tokens
        let keywords = ["function", "class", "interface", "trait", "enum", "use", "const", "declare", "?>"]
        return tokens.items(in: tokens.indices).allSatisfy { item in
            let head = tokens.text(at: tokens.head(of: item, after: ["abstract", "final", "readonly"]))
            return keywords.contains(head) || (head == "namespace" && tokens[item.upperBound - 1].text == ";")
        }
    }

    /// Most installations print what follows `<?` as text, and some run it.
    static func arrange(_ program: inout Program, for _: Recipe.Purpose) -> Recipe.Layout {
        var layout = Recipe.Layout(fileName: "main.php")
        let text = program.text
        let lexer = Lexer(text, rules: .php)
        let closings = lexer.tokens.indices.filter { lexer.tokens[$0].text == "?>" }
        let printed = closings.map { index in
            String(
                bytes: text.utf8.prefix(lexer.tokens.dropFirst(index + 1).first?.offset ?? .max).dropFirst(
                    lexer.tokens[index].end))
        }
        if printed.contains(where: { ["<? ", "<?\n", "<?\t"].contains(where: $0.contains) }) {
            layout.problem = "PHP would only print the code after '<?'; write '<?php'"
        }
        return layout
    }

    /// Variables can stand inside strings too, so each `$` counts.
    static func usedNames(in call: String) -> Names {
        var names = Names(usedBy: Lexer(call, rules: .php).tokens)
        names.free.formUnion(
            call.components("$").dropFirst().map { String(bytes: $0.utf8.prefix(while: \.isWordPart)) })
        return names
    }

    /// Docs often name the file in a comment above its tag. A tag anywhere else may be in a string or a comment.
    private static func opensAfterComments(_ code: String) -> Bool {
        let commentStarts = ["//", "#", "/*", "*"]
        let lines = code.lines.map(\.trimmed)
        return lines.first { !commentStarts.contains(where: $0.hasPrefix) }?.hasPrefix("<?php") == true
    }

    /// PHP only prints what stands outside its tags. So each example is made to start and end as code, in one file.
    static func join(_ program: inout Program) {
        var imports: Set<String> = []
        var declarations: [Int] = []
        for (step, lines) in program.indexesByStep.enumerated() {
            let indexes = lines.filter { !program.lines[$0].text.trimmed.isEmpty }
            guard let first = indexes.first, let last = indexes.last else { continue }
            let text = indexes.map { program.lines[$0].text }.joined(separator: "\n")
            let opening = program.lines[first].text.trimmed
            if let rest = opening.removingPrefix("<?php") {
                program.lines[first].text = rest
            } else if opening.hasPrefix("<") || opening.hasPrefix("#!") || opensAfterComments(text) {
                program.lines[first].text = "?>" + program.lines[first].text
            }
            if text.hasSuffix(">") { program.lines[last].text += "<?php" }
            declarations += indexes.prefix(2).filter { program.lines[$0].text.trimmed.hasPrefix("declare(") }
            // Each example should show its own imports, but a file may have each only once.
            for index in indexes where program.lines[index].text.hasPrefix("use ") {
                if !imports.insert(program.lines[index].text).inserted, step > 0 { program.lines[index].text = "" }
            }
        }
        if program.stepCount > 1 { program.hoist(declarations) }
        program.prepend(harness: "<?php")
    }
}
