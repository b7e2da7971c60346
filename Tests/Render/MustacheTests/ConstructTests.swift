import DocgenMustache
import Testing

/// The constructs of Mustache. `SpecificationTests` runs the specification's own cases, if it is given them.
@Suite struct ConstructTests {
    private let shop: Value = [
        "name": "Tea & Co", "isOpen": true, "shelves": [["green", "white"], ["black"]],
        "owner": ["name": "Ada", "pet": ["kind": "cat"]], "kind": "shop",
    ]

    @Test(arguments: [
        ("{ {{ kind }} } [{{absent}}] {{{ name }}}", "{ shop } [] Tea & Co"),
        ("{{owner.pet.kind}} [{{owner.kind}}] [{{absent.kind}}]", "cat [] []"),
        ("{{#owner}}{{name}}'s {{kind}}{{/owner}}, {{name}}", "Ada's shop, Tea &amp; Co"),
        ("{{#owner.pet}}{{kind}}{{/owner.pet}} {{# kind }}{{.}}{{/ kind }}", "cat shop"),
        ("{{#shelves}}({{#.}}{{.}};{{/.}}){{/shelves}}", "(green;white;)(black;)"),
        ("{{^isOpen}}shut{{/isOpen}}{{^shelves}}bare{{/shelves}}{{^owner.car}}walks{{/owner.car}}", "walks"),
        ("a{{! kind }}b\n  {{! two\nlines }}\nc {{!}}\n", "ab\nc \n"),
        ("a\r\n {{#isOpen}} \r\nb\r\n\t{{/isOpen}}", "a\r\nb\r\n"), (" {{kind}}\n", " shop\n"),
        (" {{#isOpen}}a{{/isOpen}}\n", " a\n"),
        ("{{=[ ]=}}\n[kind] {{kind}} [#isOpen][&name][/isOpen] [={{ }}=]{{kind}}", "shop {{kind}} Tea & Co shop"),
        ("{{#owner}}{{> sign }}{{/owner}}[{{>absent}}]", "Ada![]"), ("{{=< >=}}<>sign>", "Tea &amp; Co!"),
        ("{{>switch}}{{kind}}", "shopshop"),
    ])
    func eachIsRendered(template: String, expected: String) throws {
        #expect(try render(template, shop, partials: ["sign": "{{name}}!", "switch": "{{=| |=}}|kind|"]) == expected)
    }

    @Test func aPartialMayIncludeItselfUntilItsDataEnds() throws {
        let menu: Value = ["name": "tea", "kinds": [["name": "green", "kinds": [["name": "sencha", "kinds": []]]]]]
        let partials = ["menu": "{{name}}{{#kinds}}/{{>menu}}{{/kinds}}"]
        #expect(try render("{{>menu}}", menu, partials: partials) == "tea/green/sencha")
    }
}
