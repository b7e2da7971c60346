import DocgenTestSupport
import DocgenText

/// Makes programs whose lines break in awkward places. Most of them parse, and hardly any would compile.
///
/// `§S` stands for statements, `§M` for members, `§E` for an expression, `§T` for a type and `§N` for a name. `¶` is a
/// space or a line break.
struct ProgramGenerator {
    var random: SeededRandom

    private static let names = ["a", "b", "open", "actor", "lazy", "macro", "`default`", "optional", "prefix", "é"]
    private static let types = """
        Int
        Int?
        [String: §T]
        Result<§T,¶§T>
        Array<¶§T>?
        (§T) async throws ->¶§T
        any P &¶Q
        """.lines
    private static let expressions = """
        §N
        f(1, in: 2)
        x¶.default
        x¶+¶§E
        x¶?¶y¶:¶§E
        x?.y!
        -x
        !x
        x...
        x<y
        try¶§E
        try?¶f()
        await f()
        x¶as?¶§T
        \\.count
        (§E, y)
        [§E]
        "\\(x) } // \\"{"
        #"\\(x"#
        #/ "{ /#
        Set<§T>()
        x ?? #line
        f¶{ §S }
        x.map { §N, _ in¶§S }
        f { [x] (§N: §T) -> Int in¶§S }¶then: { §S }
        """.lines
    private static let declarations = """
        let §N =¶§E
        var §N:¶§T
        let §N: §T¶= §E,¶(c, d) = §E
        var §N = if x, y,¶let z { §E }¶else { §E }
        var §N: §T¶{ §E }
        var §N: §T {¶get { §S }¶nonmutating set(v) { §S } }
        var §N = x {¶didSet { §S } }
        @available(*, deprecated)¶private¶func §N<U: P,¶V>(_ c: §T, d e: Int = f { 1 })¶throws¶-> §T¶{ §S }
        func §N()¶async¶{ §S }
        final¶class C<U>:¶P,¶Q¶where U: P¶{ §M }
        indirect enum D { case c(§T),¶d = 1; §M }
        actor A { §M }
        typealias U =¶§T
        """.lines
    private static let members = """
        init?<U>(c: §T)¶{ §S }
        subscript(c: Int) -> §T { §S }
        private(set)¶static var §N = §E
        class func §N() { §S }
        static func < (c: §T, d: Int) -> Bool { §S }
        @Wrapped<Int>(1)¶var §N: §T
        deinit { §S }
        var c = 1
        """.lines
    private static let statements = """
        §E
        x¶=¶§E
        if¶let §N = x,¶case let .some((c, d)) = y¶{ §S }¶else¶if x.contains(where: { §E }) { §S }¶else { §S }
        guard¶let §N,¶var c = §E¶else { §S }
        outer:¶for (c, §N) in¶x¶where y { §S }
        for try await case let c? in x.map({ §E }) { §S }
        while x { §S }
        repeat { §S }¶while¶x
        do¶{ §S }¶catch let c as §T { §S }¶catch { §S }
        switch x {¶case .c(let c, d: var d),¶1 where y:¶§S¶@unknown default:¶§S }
        defer { §S }
        return¶§E
        return
        throw¶§E
        async let §N = §E
        import struct Kit.Thing
        infix operator <+>
        protocol P<U> { var c: §T { get async set }; func §N()¶throws; associatedtype V }
        extension Array<Int>:¶P { §M }
        """.lines

    mutating func program() -> String { expand("§S", depth: 0) }

    private mutating func expand(_ template: String, depth: Int) -> String {
        var text = ""
        var rest = template[...]
        while let character = rest.popFirst() {
            switch character {
            case "¶": text += random.pick([" ", " ", "\n", " // c\n"])
            case "§": text += part(rest.removeFirst(), depth: depth + 1)
            default: text.append(character)
            }
        }
        return text
    }

    private mutating func part(_ kind: Character, depth: Int) -> String {
        let templates =
            switch kind {
            case "N": Self.names
            case "T": Self.types
            case "E": Self.expressions
            case "M": Self.declarations + Self.members
            default: Self.declarations + Self.statements + Self.expressions
            }
        let choices = depth < 3 ? templates : templates.filter { !$0.contains("§") || $0 == "§N" }
        guard kind == "S" || kind == "M" else { return expand(random.pick(choices), depth: depth) }
        let parts = (0..<(depth == 1 ? 4 : random.pick([1, 2]))).map { _ in expand(random.pick(choices), depth: depth) }
        return parts.joined(separator: random.pick(["\n", "\n", "\n", "; "]))
    }
}
