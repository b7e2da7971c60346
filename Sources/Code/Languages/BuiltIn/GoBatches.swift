import DocgenLexing
import DocgenText

/// Each program becomes a file of one package `main`, so nothing of it may run, or be seen, until its function is called.
extension BatchRules {
    /// Nobody debugs a batch, and every file with an error must be named.
    static let go = BatchRules(
        namesEachFile: true, flags: ["-ldflags=-s -w", "-gcflags=-e -dwarf=false"], member: GoFile.member
    ) { names in
        """
        package main
        import docgenOS "os"
        func main() {
        docgenName, _ := docgenOS.ReadFile("../example")
        switch string(docgenName) {
        \(names.map { "case \"\($0)\": \($0)()\n" }.joined())default: docgenOS.Exit(1) } }
        """
    }
}

private enum GoFile {
    /// Importing one of these changes nothing that another of them can show.
    private static let knownPackages: Set = [
        "bufio", "bytes", "cmp", "container/heap", "container/list", "context", "crypto/hmac", "crypto/rand",
        "crypto/sha256", "crypto/subtle", "encoding/base64", "encoding/binary", "encoding/csv", "encoding/hex",
        "encoding/json", "errors", "fmt", "io", "iter", "log", "maps", "math", "math/big", "math/bits", "math/rand",
        "net/url", "os", "path", "path/filepath", "regexp", "slices", "sort", "strconv", "strings", "sync",
        "sync/atomic", "text/template", "time", "unicode", "unicode/utf8",
    ]

    /// Those of them that can reach files or the environment.
    private static let outwardPackages: Set = ["os", "path/filepath", "text/template"]

    static func member(_ program: String, named name: String) throws(BatchDoubt) -> BatchRules.Member {
        if let directive = ["//go:", "+build", "//line", "/*line"].first(where: program.contains) {
            throw BatchDoubt("it has '\(directive)'")
        }
        let code = program.replacing("docgenOutput", with: name + "Output")
        let (tokens, bytes) = (Lexer(code, rules: .go).tokens, Array(code.utf8))
        let mains = tokens.indices.filter { tokens[$0].text == "main" && tokens[$0].kind == .word }
        guard mains.count == 2, mains[0] == 1, tokens[mains[1]].depth == 0,
            (-1...3).map({ tokens.text(at: mains[1] + $0) }) == ["func", "main", "(", ")", "{"]
        else { throw BatchDoubt("its 'main' is not a plain one") }
        let renaming = (tokens[mains[1]].offset..<tokens[mains[1]].end, name)
        var member = BatchRules.Member(text: code.splicing([renaming]), onlyComputes: true)
        var keyword = "import"
        for (index, token) in tokens.enumerated() where !mains.contains(index) {
            let before = tokens.text(at: index - 1)
            if token.depth == 0, ["import", "func", "type", "const", "var"].contains(token.text) {
                keyword = token.text
            }
            if keyword == "import", token.kind == .stringStart {
                let path = tokens.plainString(at: index, in: bytes) ?? ""
                guard knownPackages.contains(path) else { throw BatchDoubt("it imports '\(path)'") }
                if outwardPackages.contains(path) { member.onlyComputes = false }
            }
            guard token.kind == .word, !tokens.isMember(at: index) else { continue }
            if token.depth == 0,
                token.text == "init" || (token.text == "var" && tokens.text(at: index + 1) != name + "Output")
            {
                throw BatchDoubt("its '\(token.text)' would run for every example")
            }
            // The names of such types have numbers, which count through the whole package.
            if token.text == "type", token.depth > 0, before != "(" {
                throw BatchDoubt("it declares a type in a function")
            }
            member.mentionedNames.insert(token.text)
            let isInGroup =
                token.depth == 1 && keyword != "func" && keyword != "import"
                && tokens.opener(around: index).map { tokens[$0].text } == "("
            if token.depth == 0
                ? before == keyword && keyword != "import" || before == ","
                : isInGroup && (token.startsLine || ["(", ",", ";"].contains(before))
            {
                member.sharedNames.insert(token.text)
            }
        }
        member.sharedNames.remove("_")
        return member
    }
}
