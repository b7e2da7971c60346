import DocgenText

extension Language {
    static let java = Language(
        name: "java", title: "Java", abilities: [.compiles, .runs, .answersVectors],
        source: SourceRules(declaringWith: JavaText.typeKeywords, dialect: .javascript),
        errors: ErrorRules(
            undefinedNames: [
                .init(signs: ["cannot find symbol"], askedForBy: ["cannot find"]),
                .init(signs: ["package ", " does not exist"], askedForBy: ["does not exist"]),
            ],
            removingNoise: { $0.filter { !$0.contains("DocgenCalls.") } },
            messages: { lines, _ in lines.map { $0.hasPrefix("\tat ") ? nil : $0 } }),
        recipe: Recipe(
            tool: "javac", product: "Java", versionArguments: ["-version"],
            check: [
                "-J-XX:TieredStopAtLevel=1", "-J-Duser.language=en", "-encoding", "UTF-8", "-d", "classes", "-cp",
                "classes:{paths}", "{flags}", "{file}",
            ],
            errorForms: ["{file}:{line}: error: {message}"], errorDetails: ["  symbol:"],
            start: .companion(
                "java",
                [
                    "-ea", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8", "-Djava.io.tmpdir={folder}/run", "-cp",
                    "{folder}/classes:{paths}", "{entry}",
                ]),
            reportsFailure: { $0.hasPrefix("Exception in thread \"") }, calls: JavaText.calls, arrange: JavaText.arrange
        ))
}

private enum JavaText {
    static let typeKeywords: Set<String> = ["class", "interface", "enum", "record"]

    /// A public class must be in a file of its name, and the runtime must be told which class has `main`.
    static func arrange(_ program: inout Program, for use: Recipe.Use) -> Recipe.Layout {
        let tokens = Lexer(program.text, dialect: .javascript).tokens
        var package = ""
        var type = "Main"
        var publicType: String?
        var mainType: String?
        var isPublic = false
        for (index, token) in tokens.enumerated() {
            if token.depth <= 1, token.text == "main", tokens.text(at: index - 1) == "void" {
                mainType = mainType ?? type
            }
            guard token.depth == 0 else { continue }
            if token.text == "public" || token.text == "}" { isPublic = token.text == "public" }
            if token.text == "package" {
                package = tokens[(index + 1)...].prefix { $0.text != ";" }.map(\.text).joined() + "."
            }
            guard typeKeywords.contains(tokens.text(at: index - 1)), token.kind == .word else { continue }
            type = token.text
            if isPublic { publicType = publicType ?? type }
        }
        var layout = Recipe.Layout(fileName: (publicType ?? "Main") + ".java")
        layout.entry = package + (use == .answering ? "DocgenCalls" : mainType ?? "")
        layout.callOfMain = mainType.map { $0 + ".main(new String[0]);" } ?? ""
        if use == .running, mainType == nil {
            layout.problem = "to run, a Java example needs a class with a 'main' method; or mark it 'no_run'"
        }
        return layout
    }

    static let calls = Recipe.Calls(
        parameter: "String {name}", argument: "fields[{index}]",
        template: #"""
            class DocgenCalls {
            static Object docgenCall({parameters}) throws Throwable { return (
            {call}
            ); }
            public static void main(String[] arguments) throws Throwable {
                {main}
                System.out.print("\036{calls-mark}");
                var cases = java.nio.file.Files.readString(java.nio.file.Path.of("{folder}/cases")).split(";", -1);
                try (var answers = new java.io.FileOutputStream("{folder}/answers")) {
                    for (int row = 0; row < cases.length - 1; row++) {
                        String[] fields = cases[row].split(",", -1);
                        for (int index = 0; index < fields.length; index++) {
                            fields[index] = java.net.URLDecoder.decode(fields[index].replaceAll("..", "%$0"), "UTF-8");
                        }
                        Object value = docgenCall({arguments});
                        if (value instanceof java.util.concurrent.Future) value = ((java.util.concurrent.Future<?>) value).get();
                        if (value instanceof java.util.Optional) value = ((java.util.Optional<?>) value).orElse(null);
                        answers.write((value + "\036{answer-mark}").getBytes("UTF-8"));
                    }
                }
            }}
            """#)
}
