import DocgenLexing
import DocgenText

extension Language {
    static let go = Language(
        name: "go", title: "Go", aliases: ["golang"], abilities: [.compiles, .runs, .answersVectors],
        source: SourceRules(
            lexicalRules: .go,
            declaredNames: { Names(following: ["func", "type", "var", "const"], in: Lexer($0, rules: .go).tokens) },
            lacksEntryPoint: { Lexer($0, rules: .go).tokens.bodies(ofFunction: "main", after: "func").isEmpty },
            onlyDeclares: { _ in true },
            declaresStart: { code in
                let tokens = Lexer(code, rules: .go).tokens
                return ["main", "init"].flatMap { tokens.bodies(ofFunction: $0, after: "func") }.contains {
                    !$0.isEmpty
                }
            },
            placeMarks: PlaceMarks(
                style: .braces(endsAtLineBreak: true, isScript: { _ in false }),
                statement: #";docgenOutput.WriteString("\x1e{text}\n");"#,
                printers: ["fmt.Println", "fmt.Printf", "fmt.Print"])),
        errors: ErrorRules(
            undefinedNames: [.init(signs: ["undefined"], askedForBy: ["undefined"])],
            // The stack of each goroutine follows the message of a panic.
            messages: { lines, _ in
                let trace = lines.firstIndex { $0.hasPrefix("goroutine ") && $0.hasSuffix("]:") } ?? lines.count
                return lines.indices.map { $0 < trace ? lines[$0] : nil }
            }),
        recipe: Recipe(
            tool: ToolInquiry(
                program: "go", product: "Go", oldest: "1.16", questions: [["version"], ["env", "GOROOT"]],
                release: ToolInquiry.rest(after: "go version "), location: ToolInquiry.folder(adding: "/bin/go")),
            // The user's GOROOT may be that of a Go which only starts the one that go.mod asks for.
            variables: ["GOCACHE": "{cache}", "GOPROXY": "off", "GOROOT": "", "GOTOOLCHAIN": "local"],
            check: ["build", "{flags}", "-o", "main", "{file}"], packageManifest: "go.mod",
            errorForms: ["./{file}:{line}:{column}: {message}", "{file}:{line}:{column}: {message}"],
            start: .itself("main"), calls: goCalls, batch: .go,
            arrange: { program, purpose in
                let use = purpose.use
                if program.text.contains("docgenOutput."),
                    let clause = program.lines.firstIndex(where: { $0.text.hasPrefix("package ") })
                {
                    program.insert(harness: #"import docgenSystem "os""#, at: clause + 1)
                    program.append(harness: "var docgenOutput = docgenSystem.Stdout")
                }
                var layout = Recipe.Layout(fileName: "main.go")
                let isCommand = program.declares("main", after: "package", lexedAs: .go)
                let name = use == .answering ? "docgenMain" : nil
                let hasMain = program.declares("main", after: "func", lexedAs: .go, renamingTo: name)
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
