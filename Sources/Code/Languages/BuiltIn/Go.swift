import DocgenLexing
import DocgenText

extension Language {
    static let go = Language(
        name: "go", title: "Go", abilities: [.compiles, .runs, .answersVectors],
        source: SourceRules(declaringWith: ["func", "type", "var", "const"], lexedAs: .javascript),
        errors: ErrorRules(undefinedNames: [.init(signs: ["undefined"], askedForBy: ["undefined"])]),
        recipe: Recipe(
            tool: ToolInquiry(
                program: "go", product: "Go", oldest: "1.16", questions: [["version"], ["env", "GOROOT"]],
                release: ToolInquiry.rest(after: "go version "), location: ToolInquiry.folder(adding: "/bin/go")),
            // The user's GOROOT may be that of a Go which only starts the one that go.mod asks for.
            variables: ["GOCACHE": "{cache}", "GOPROXY": "off", "GOROOT": "", "GOTOOLCHAIN": "local"],
            check: ["build", "{flags}", "-o", "main", "{file}"],
            errorForms: ["./{file}:{line}:{column}: {message}", "{file}:{line}:{column}: {message}"],
            start: .itself("main"), calls: goCalls,
            arrange: { program, use in
                var layout = Recipe.Layout(fileName: "main.go")
                let isCommand = program.declares("main", after: "package", lexedAs: .javascript)
                let name = use == .answering ? "docgenMain" : nil
                let hasMain = program.declares("main", after: "func", lexedAs: .javascript, renamingTo: name)
                if hasMain { layout.callOfMain = "docgenMain()" }
                if use == .compiling, !hasMain { layout.ending = "\nfunc main() {}" }
                if use != .compiling, !isCommand || (use == .running && !hasMain) {
                    layout.problem = "to run, a Go example needs 'package main' and 'func main'; or mark it 'no_run'"
                }
                return layout
            }))

    // Imports belong to a file, so the harness has one of its own. A last value that is an error is treated as thrown.
    private static let goCalls = Recipe.Calls(
        parameter: "{name} string", argument: "fields[{index}]",
        template: """

            func docgenCall({parameters}) {
            docgenAnswer(
            {call},
            )}
            """,
        sources: [
            "docgen.go": #"""
            package main

            import (docgenHex "encoding/hex"; docgenFmt "fmt"; docgenOS "os"; docgenStrings "strings")

            func docgenMust(err error) { if err != nil { panic(err) } }

            func docgenAnswer(values ...interface{}) {
                if last := values[len(values)-1]; len(values) > 1 {
                    err, isError := last.(error)
                    if isError || last == nil { docgenMust(err); values = values[:len(values)-1] }
                }
                file, err := docgenOS.OpenFile("{folder}/answers", docgenOS.O_APPEND|docgenOS.O_CREATE|docgenOS.O_WRONLY, 0600)
                docgenMust(err)
                defer file.Close()
                docgenFmt.Fprint(file, docgenStrings.TrimSuffix(docgenFmt.Sprintln(values...), "\n")+"\x1e{answer-mark}")
            }

            func main() {
                {main}
                docgenFmt.Print("\x1e{calls-mark}")
                cases, err := docgenOS.ReadFile("{folder}/cases")
                docgenMust(err)
                rows := docgenStrings.Split(string(cases), ";")
                for _, row := range rows[:len(rows)-1] {
                    fields := docgenStrings.Split(row, ",")
                    for index, field := range fields {
                        bytes, _ := docgenHex.DecodeString(field)
                        fields[index] = string(bytes)
                    }
                    docgenCall({arguments})
                }
            }
            """#
        ])
}
