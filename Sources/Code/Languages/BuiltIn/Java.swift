import DocgenLexing
import DocgenText

extension Language {
    static let java = Language(
        name: "java", title: "Java", abilities: [.compiles, .runs, .answersVectors],
        source: SourceRules(
            lexicalRules: .java, declaredNames: JavaOutline.declaredNames,
            lacksEntryPoint: { Lexer($0, rules: .java).tokens.bodies(ofFunction: "main", after: "void").isEmpty },
            onlyDeclares: { _ in true },
            declaresStart: {
                Lexer($0, rules: .java).tokens.bodies(ofFunction: "main", after: "void").contains { !$0.isEmpty }
            },
            placeMarks: PlaceMarks(
                style: .braces(endsAtLineBreak: false, isScript: { _ in false }),
                statement: #"java.lang.System.out.print("\036{text}\n");"#,
                printers: ["System.out.println", "System.out.printf", "System.out.print"], obstacles: ["setOut"])),
        errors: ErrorRules(
            undefinedNames: [
                .init(signs: ["cannot find symbol"], askedForBy: ["cannot find"]),
                .init(signs: ["package ", " does not exist"], askedForBy: ["does not exist"]),
            ],
            removingNoise: { $0.filter { line in !JavaText.harnessFrames.contains(where: line.contains) } },
            messages: { lines, _ in lines.map { $0.trimmed.hasPrefix("at ") && $0.hasPrefix("\t") ? nil : $0 } }),
        recipe: Recipe(
            tool: ToolInquiry(
                program: "javac", product: "Java", oldest: "11",
                questions: [["-J-XshowSettings:properties", "-version"]],
                release: { $0.lines.last { $0.hasPrefix("javac ") } },
                location: ToolInquiry.rest(after: "java.home = ", adding: "/bin/javac")),
            check: [
                "-J-XX:TieredStopAtLevel=1", "-J-Duser.language=en", "-encoding", "UTF-8", "-d", "{folder}/classes",
                "-cp", "{folder}/classes:{paths}", "{flags}", "{file}",
            ],
            errorForms: ["{file}:{line}: error: {message}"], errorDetails: ["  symbol:"],
            start: .companion(
                "java",
                [
                    "-ea", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8",
                    "-Dstderr.encoding=UTF-8", "-Djava.io.tmpdir={temporary}", "-Duser.home={home}", "-cp",
                    "{folder}/classes:{paths}", "{entry}",
                ]),
            reportsFailure: { $0.contains("Exception in thread \"") }, calls: JavaText.calls, loadable: .javac,
            arrange: JavaText.arrange
        ))
}

private enum JavaText {
    static let harnessFrames = ["DocgenCalls.", ".docgenCall(", ".internal.reflect.", "java.lang.reflect.Method."]

    /// A public class must be in a file of its name, and the runtime must be told which class has `main`.
    static func arrange(_ program: inout Program, for purpose: Recipe.Purpose) -> Recipe.Layout {
        let use = purpose.use
        let outline = JavaOutline(program.text)
        let main = outline.mainClass.map { outline.packagePrefix + $0 }
        var layout = Recipe.Layout(fileName: outline.fileStem + ".java")
        layout.entry = use == .answering ? "DocgenCalls" : main ?? ""
        // In a compact source file, the call has to be a method of the file's own class.
        layout.values = [
            "main-class": main ?? "", "opening": outline.isCompact ? "" : "class DocgenCall { ",
            "closing": outline.isCompact ? "" : " }",
            "call-class": outline.packagePrefix + (outline.isCompact ? outline.fileStem : "DocgenCall"),
        ]
        if use == .running, main == nil {
            layout.problem = "to run, a Java example needs a top-level class with a 'main' method; or mark it 'no_run'"
        }
        return layout
    }

    // The class of a compact source file has no name in the language, so the harness reaches it by reflection.
    static let calls = Recipe.Calls(
        parameter: "String {name}",
        template: """
            {opening}Object docgenCall({parameters}) throws Throwable { return (
            {call}
            ); }{closing}
            """,
        sources: [
            "DocgenCalls.java": #"""
            class DocgenCalls {
                static Object instance;

                static Object invoke(java.lang.reflect.Method method, Object... values) throws Throwable {
                    var type = method.getDeclaringClass();
                    try {
                        if (!java.lang.reflect.Modifier.isStatic(method.getModifiers()) && !type.isInstance(instance)) {
                            var constructor = type.getDeclaredConstructor();
                            constructor.setAccessible(true);
                            instance = constructor.newInstance();
                        }
                        method.setAccessible(true);
                        return method.invoke(instance, values);
                    } catch (java.lang.reflect.InvocationTargetException error) {
                        throw error.getCause();
                    }
                }

                static void runMain(java.lang.Class<?> type) throws Throwable {
                    java.lang.reflect.Method main;
                    try {
                        main = type.getDeclaredMethod("main", String[].class);
                    } catch (NoSuchMethodException error) {
                        main = type.getDeclaredMethod("main");
                    }
                    if (main.getParameterCount() == 0) invoke(main); else invoke(main, (Object) new String[0]);
                }

                public static void main(String[] arguments) throws Throwable {
                    if (!"{main-class}".isEmpty()) runMain(java.lang.Class.forName("{main-class}"));
                    var call = java.util.Arrays.stream(java.lang.Class.forName("{call-class}").getDeclaredMethods())
                        .filter(method -> method.getName().equals("docgenCall")).findFirst().get();
                    System.out.print("\036{calls-mark}");
                    var cases = java.nio.file.Files.readString(java.nio.file.Path.of("{folder}/cases")).split(";", -1);
                    try (var answers = new java.io.FileOutputStream("{folder}/answers")) {
                        for (int row = 0; row < cases.length - 1; row++) {
                            String[] texts = cases[row].split(",", -1);
                            var fields = new Object[texts.length - 1];
                            for (int index = 0; index < fields.length; index++) {
                                fields[index] = java.net.URLDecoder.decode(texts[index].replaceAll("..", "%$0"), "UTF-8");
                            }
                            var value = invoke(call, fields);
                            if (value instanceof java.util.concurrent.Future) value = ((java.util.concurrent.Future<?>) value).get();
                            if (value instanceof java.util.Optional) value = ((java.util.Optional<?>) value).orElse(null);
                            answers.write((value + "\036{answer-mark}").getBytes("UTF-8"));
                        }
                    }
                }
            }
            """#
        ])
}
