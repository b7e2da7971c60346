import DocgenHighlighting
import DocgenTestSupport
import DocgenText
import Testing

/// The code with each token that is not plain written as `«kind text»`.
private func marked(_ code: String, _ language: String) -> String {
    let bytes = Array(code.utf8)
    return Highlighter.tokens(in: bytes, language: language).map { token in
        let text = String(bytes: bytes[token.range])
        return token.kind == .plain ? text : "«\(token.kind) \(text)»"
    }.joined()
}

/// Strips the marks from the expected text, and checks that highlighting puts them back.
private func check(_ language: String, _ expected: String, sourceLocation: SourceLocation = #_sourceLocation) {
    let code = Token.Kind.allCases.reduce(expected.replacing("»", with: "")) { $0.replacing("«\($1) ", with: "") }
    #expect(marked(code, language) == expected, sourceLocation: sourceLocation)
}

@Suite struct HighlighterTests {
    @Test(arguments: [
        #"«keyword let» s = «string "a »«escape \(»«function f»(«number 1») + «string "b"»«escape )\n»«string é"» «comment // c»"#,
        ##"«string #"a "\(b) »«escape \#(»c«escape )»«string "#»"##,
        "«string \"\"\"\n  \"a\"\n  \"\"\"» «comment /* a /* b */ c */» x",
        "«attribute @MainActor» «keyword func» «function go»(«property for»: «type URL») «keyword async» {}",
        "«attribute #if» os; «number 0»..<«number 1.5e-3»; «number 0xFE»-«number 1»; a.«property default»",
        "«keyword let» open = a.«function map»({ «variable $0» }); «keyword open» «keyword class» «type A»; `in`",
    ])
    func swift(expected: String) { check("swift", expected) }

    @Test func kotlin() {
        check(
            "kt",
            #"«keyword val» data = «string "»«variable $a»«string  »«escape ${»b.«property c»«escape }»«string "»"#)
        check("kotlin", "«keyword data» «keyword class» «type A»; «keyword fun» «type B».«function c»(«string '\"'»)")
    }

    @Test(arguments: [
        "«string `a »«escape ${»{ «property b»: «string `c`» }.«property b»«escape }»«string `»",
        #"a.«function replace»(«string /[/"]\//g», b / c / «number 2»)"#,
        "«keyword import» { a } «keyword from» «string 'b'»; «type Array».«function from»(x ? y : «constant null»)",
        "«keyword const» «constant MAX_AGE» = «type JSON».«function parse»(...«keyword this»)",
    ])
    func javaScript(expected: String) { check("JavaScript", expected) }

    @Test func typeScript() {
        check("ts", "«keyword type» «type A» = { «property type»: «type string» }")
    }

    @Test func python() {
        check("py", #"«string f"{{a}} »«escape {»b[«string 'c'»]«escape }»«string "» «comment # d»"#)
        check(
            "python", "«attribute @cache»\n«keyword def» «function f»(«property a»=«constant None»): «string '''\n'''»")
    }

    @Test(arguments: [
        "«variable A»=1 «function curl» «constant -s» \\\n  «constant --data»=a#b | «function jq» . «comment # c»",
        #"«variable v»=«string "»«escape $(»«function tr» «string '"'» «string "»«variable ${a}»«string "»«escape )»«string "»"#,
        "«keyword for» «variable a» «keyword in» b; «keyword do» «function echo» done «variable $a»; «keyword done»",
        "«function cat» <<«string 'END'» >a\n«string it's\nEND\n»«function ls» «number 2»>&«number 1»",
    ])
    func shell(expected: String) { check("bash", expected) }

    @Test func console() {
        check("console", "«prompt $ »«function ls» \\\n  a\n«output it's 5$\n»«prompt me@host:~$ »«function pwd»")
        check("console", "«prompt $ »«function echo» «string 'open\n»«prompt (venv) $ »«function pwd»")
    }

    @Test func json() {
        check(
            "json", #"{«property "a"»: [«string "b"», -«number 1.5», «constant null»], «property "c"» : «string ":"»}"#)
    }

    @Test func yaml() {
        check(
            "yml",
            """
            «property url»: «string https://a.example/#b, it's» «comment # c»
            «property list»: [«number 1», {«property a»: «constant true»}, «string "x: y"», «variable *z»]
            - «property run»: «keyword |»
                «string a: b»

                «string # c»
              «property next»: «string 1.2.3»
            """)
    }

    @Test func http() {
        check(
            "http",
            """
            «keyword POST» /token?«property a»=«string 1»
              &«property b»=«string c://d» «keyword HTTP/1.1»
            «property Content-Type»: «string text/plain»

            «property code»=«string x»&«property state»=«string y»

            «keyword HTTP/1.1» «number 400» Bad Request

            {«property "error"»: «string "invalid_grant"»}
            «keyword GET» /
            """)
    }

    @Test func markup() {
        check("xml", #"<«tag a:b» «property c»=«string "d>"»/>e < f«escape &amp;»«comment <!-- <g> -->»"#)
        check("html", "<«tag script»>«keyword if» (a<b) «function c»()</«tag script»>")
    }

    @Test func otherLanguages() {
        check("rust", "«keyword fn» «function f»<«attribute 'a»>() { «string 'é'» }")
        check("toml", "«type [a.b]»\n«property c-d» = «string 'e'»")
        check("css", "a { «property --b»: «number 1px»; «property color»: «constant #fff» }")
        check("sql", "«keyword SELECT» a «keyword from» b «comment -- c»")
        check("diff", "«comment --- a»\n«deleted -b»\n«inserted +c»\n d")
    }

    @Test func anUnclosedStringEndsWithItsLine() {
        check("swift", "«string \"a»\n«keyword let» b")
    }

    @Test func anUnknownLanguageIsPlain() {
        #expect(marked("let a = 1", "Swift") == marked("let a = 1", "swift"))
        #expect(marked("let a = 1", "prose") == "let a = 1")
        #expect(Highlighter.tokens(in: [], language: "swift").isEmpty)
    }
}

private let languages = """
    swift kotlin js ts python ruby php c cs java go rust sql css json toml dockerfile sh console yaml http html diff
    """.components(" ")

private let pieces =
    #"" ' ` """ \ \( \u{ ${ $( $ { } ( ) [ ] # #" / /* */ // < > </ <!-- <script> <style> <<E E & ; : = - | , . @ ! ? f""#
    .components(" ") + ["\n", "\n", " ", " ", "\t", "\r", "$ ", "GET ", "a", "if", "1", "é", "認", "😀"]

@Suite struct HighlighterProperties {
    @Test(arguments: languages) func tokensSpellTheirInput(language: String) {
        var random = SeededRandom(seed: 3)
        for _ in 0..<500 {
            let code = random.text(from: pieces, upTo: 24)
            let bytes = Array(code.utf8)
            let texts = Highlighter.tokens(in: bytes, language: language).map { String(bytes: bytes[$0.range]) }
            #expect(texts.joined().hasSameBytes(as: code) && !texts.contains(""), "\(code.debugDescription)")
        }
    }

    @Test(arguments: [("swift", #""\("#), ("js", "`${"), ("sh", "\"$("), ("html", "<script>")])
    func deepNestingNeedsNoStack(language: String, opener: String) {
        let bytes = Array(String(repeating: opener, count: 20_000).utf8)
        #expect(Highlighter.tokens(in: bytes, language: language).last?.range.upperBound == bytes.count)
    }
}
