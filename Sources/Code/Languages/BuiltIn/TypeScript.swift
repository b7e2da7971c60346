extension Language {
    static let typescript = Language(
        name: "typescript", title: "TypeScript", aliases: ["ts", "mts"], base: javascript.name,
        abilities: [.compiles, .runs, .joins, .answersVectors], source: javascript.source, errors: typescriptErrors,
        recipe: Recipe(
            tool: ToolInquiry(
                program: "tsc", product: "TypeScript", oldest: "4.7", questions: [["--version"]],
                ownPathEnding: "/typescript/bin/tsc"),
            check: ["--strict", "--skipLibCheck", "--inlineSourceMap", "--pretty", "false", "{flags}", "{file}"],
            usualFlags: ["--target": "es2022", "--module": "nodenext"],
            errorForms: ["{file}({line},{column}): error {code}: {message}"], start: .node("main.mjs"),
            // An export cannot be part of another statement, so unfinished code before it stays an error.
            markOfStart: #"""
                export {};
                for (const name of ['stdout', 'stderr']) (globalThis as any).process[name].write('\x1e{start-mark}');
                """#,
            calls: Recipe.Calls(
                parameter: "{name}: string",
                template: """
                    // @ts-ignore
                    import { answerCases as __docgenAnswerCases } from './docgen-calls.mjs';
                    await __docgenAnswerCases(async ({parameters}) => (
                    {call}
                    ));
                    """),
            loadable: .tsc,
            arrange: { _, _ in Recipe.Layout(fileName: "main.mts") }))

    private static var typescriptErrors: ErrorRules {
        var rules = javascript.errors
        rules.undefinedNames += [
            .init(signs: ["Cannot find "], askedForBy: ["Cannot find", "TS2304", "TS2307", "TS2552"]),
            .init(signs: ["Property ", " does not exist on "], askedForBy: ["does not exist", "TS2339", "TS2551"]),
        ]
        return rules
    }
}
