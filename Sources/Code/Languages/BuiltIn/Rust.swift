import DocgenLexing
import DocgenText

extension Language {
    static let rust = Language(
        name: "rust", title: "Rust", aliases: ["rs"], abilities: [.compiles, .runs, .answersVectors],
        source: SourceRules(
            declaringWith: ["fn", "struct", "enum", "trait", "type", "mod", "const", "static", "let", "mut"],
            lexedAs: .rust),
        errors: ErrorRules(
            undefinedNames: [
                .init(signs: ["cannot find "], askedForBy: ["cannot find", "E0412", "E0425", "E0433"]),
                .init(signs: ["(E0599)", " named `"], askedForBy: ["E0599", " named"]),
                .init(signs: ["unresolved import"], askedForBy: ["unresolved", "E0432"]),
                .init(signs: ["failed to resolve"], askedForBy: ["resolve", "E0433", "undeclared"]),
            ]),
        recipe: Recipe(
            tool: ToolInquiry(
                program: "rustc", product: "Rust", oldest: "1.61", questions: [["--version"], ["--print", "sysroot"]],
                location: ToolInquiry.folder(adding: "/bin/rustc"), skipsShim: true),
            check: ["--error-format=short", "-o", "main", "{flags}", "{file}"],
            usualFlags: ["--edition": "2021"],
            errorForms: [
                "{file}:{line}:{column}: error[{code}]: {message}", "{file}:{line}:{column}: error: {message}",
            ],
            start: .itself("main"),
            // The main thread's panic ends the program, unless the example catches it on purpose.
            reportsFailure: {
                $0.hasPrefix("thread '") && !$0.hasPrefix("thread 'main'") && $0.contains(" panicked at ")
            },
            calls: rustCalls,
            arrange: { program, use in
                var layout = Recipe.Layout(fileName: "main.rs", ending: "}")
                let name = use == .answering ? "docgen_main" : nil
                if !program.declares("main", after: "fn", lexedAs: .rust, renamingTo: name) {
                    program.prepend(harness: "fn main() {")
                } else if use == .answering {
                    program.append(harness: "fn main() {")
                    layout.callOfMain = """
                        let docgen_code = format!("{:?}", std::process::Termination::report(docgen_main()));
                        if docgen_code != format!("{:?}", std::process::ExitCode::SUCCESS) { std::process::exit(1) }
                        """
                } else {
                    layout.ending = ""
                }
                return layout
            }))

    // Rust prefers a type's own method to a trait's, which is how an `Option` or a `Result` comes to be unwrapped.
    private static let rustCalls = Recipe.Calls(
        parameter: "{name}: &str", argument: "docgen_fields[{index}].as_str()",
        template: #"""
            ; {main}
            struct DocgenValue<T>(T);
            trait DocgenText { fn text(self) -> String; }
            impl<T: std::fmt::Display> DocgenText for DocgenValue<T> { fn text(self) -> String { self.0.to_string() } }
            impl<T: std::fmt::Display> DocgenValue<Option<T>> {
                fn text(self) -> String { self.0.map_or("None".to_string(), |value| value.to_string()) }
            }
            impl<T: std::fmt::Display, E: std::fmt::Debug> DocgenValue<std::result::Result<T, E>> {
                fn text(self) -> String { self.0.unwrap().to_string() }
            }
            #[allow(unused_mut)] let mut docgen_call = |{parameters}| DocgenValue(
            {call}
            ).text();
            print!("\x1e{calls-mark}");
            let mut docgen_file = std::fs::File::create("{folder}/answers").unwrap();
            for docgen_row in std::fs::read_to_string("{folder}/cases").unwrap().split_terminator(';') {
                #[allow(unused_variables)] let docgen_fields: Vec<String> = docgen_row.split_terminator(',').map(|hex| {
                    let bytes = (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap());
                    String::from_utf8(bytes.collect()).unwrap()
                }).collect();
                let docgen_answer = docgen_call({arguments}) + "\x1e{answer-mark}";
                std::io::Write::write_all(&mut docgen_file, docgen_answer.as_bytes()).unwrap();
            }
            """#)
}
