import DocgenLexing
import DocgenText

extension Language {
    package static let rust = Language(
        name: "rust", title: "Rust", aliases: ["rs"], abilities: [.compiles, .runs, .answersVectors],
        source: SourceRules(
            lexicalRules: .rust, declaredNames: Rustdoc.declaredNames, onlyDeclares: Rustdoc.onlyDeclares,
            declaresStart: Rustdoc.hasTests, hasSeparateTests: Rustdoc.hasCodeForTests, hasTests: Rustdoc.hasTests,
            placeMarks: PlaceMarks(
                style: .braces(endsAtLineBreak: false, isScript: { !Rustdoc.hasMain($0) }),
                statement: #"print!("\x1e{text}\n");"#, printers: ["println!", "print!"])),
        errors: ErrorRules(
            undefinedNames: [
                .init(signs: ["cannot find "], askedForBy: ["cannot find", "E0"]),
                .init(signs: ["(E0599)", " named `"], askedForBy: ["E0599", " named"]),
                .init(signs: ["unresolved import"], askedForBy: ["unresolved", "E0432"]),
                .init(signs: ["failed to resolve"], askedForBy: ["resolve", "E0433", "undeclared"]),
            ],
            messages: { lines, _ in lines.map { $0.hasPrefix("note: run with `RUST_BACKTRACE") ? nil : $0 } }),
        recipe: Recipe(
            tool: ToolInquiry(
                program: "rustc", product: "Rust", oldest: "1.61", questions: [["--version"], ["--print", "sysroot"]],
                location: ToolInquiry.folder(adding: "/bin/rustc"), skipsShim: true),
            check: ["--error-format=short", "--crate-type=bin", "-o", "main", "{flags}", "{file}"],
            usualFlags: ["--edition": "2021"], editionFlag: "--edition", packageManifest: "Cargo.toml",
            errorForms: [
                "{file}:{line}:{column}: error[{code}]: {message}", "{file}:{line}:{column}: error: {message}",
            ],
            start: .itself("main"),
            // The main thread's panic ends the program, unless the example catches it on purpose.
            reportsFailure: {
                $0.contains("thread '") && !$0.contains("thread 'main'") && $0.contains(" panicked at ")
            },
            signOfNoTests: "test result: ok. 0 passed", calls: rustCalls, batch: .rust, arrange: Rustdoc.arrange))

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
