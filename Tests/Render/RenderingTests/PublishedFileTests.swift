import DocgenTestSupport
import DocgenText
import Testing

/// Each file has this text, so that a test can ask which of them are published.
private func marked(_ names: String...) -> [String: String] {
    Dictionary(uniqueKeysWithValues: names.map { ($0, "zzmark") })
}

private let pem = "-----BEGIN RSA PRIVATE KEY-----\nzzmark\n-----END RSA PRIVATE KEY-----\n"

struct RestrictedFileTests {
    @Test func atTheTopOfAProjectOnlyWhatIsReferredToIsPublished() throws {
        let page = """
            ---
            scripts: [app/main.js]
            ---
            [a](<a b.pdf>) [own](https://example.com/kit/full.png) <img srcset="one.png 1x, /kit/two.png 2x" alt="alt.txt">

            <link rel="stylesheet" href="app/look.css"><!-- <img src="commented.png"> -->
            <p style="background: url(inline.png)">`code.png`</p>
            """
        let sources = [
            "index.md": page,
            "app/main.js": "// 'commented.png'\nimport './part.js'; const quote = /'/; fetch(`data.json`)",
            "app/part.js": "new URL('sound.ogg', import.meta.url)",
            "app/look.css": "/* url(../commented.png) */ @import 'more.css';",
            "app/more.css": "a { src: URL( font.woff2?v=1 ) }",
        ]
        let wanted = marked(
            "a b.pdf", "full.png", "one.png", "two.png", "inline.png", "data.json", "app/sound.ogg", "app/font.woff2",
            "CNAME", "robots.txt", "favicon.ico", "logo.png")
        let others = marked("alt.txt", "commented.png", "code.png", "server/db.js", "app/CNAME")
        let site = try Rendered(
            settings: "content: .\nurl: https://example.com/kit/\nlogo: logo.png\n", sources + wanted + others)
        #expect(site.files(containing: "zzmark") == wanted.keys.sorted())
        #expect(site.problems.count == 1 && site.problems[0].contains("note: docgen does not publish 5 files"))
    }

    @Test(arguments: [
        "fetch(`data.json?t=${Date.now({a: `b`})}`)", "el.innerHTML=`<p>${a}</p><img src=\"data.json\">`",
        #"el.innerHTML="<img src=\"data.json\">""#, #"const re=/"/; fetch("data.json");"#,
        #"a=i++/2; fetch("data.json"); b=c/2"#, "el.style.background = 'url(data.json)'",
    ])
    func aScriptNamesAFileInManyWays(script: String) throws {
        let sources = ["index.md": "<script src=a.js></script>", "a.js": script + "\nfetch(`${folder}other.json`)"]
        let site = try Rendered(settings: "content: .\n", sources + marked("data.json", "other.json"))
        #expect(site.files(containing: "zzmark") == ["data.json"])
    }

    @Test func installedDependenciesAreNoContent() throws {
        let files = marked(
            "content/demo/node_modules/a/README.md", "content/tools/pyvenv.cfg", "content/tools/lib/a.md",
            "content/vendor/autoload.php", "content/js/vendor/a.js", "static/node_modules/a.js")
        #expect(try Rendered(files).files(containing: "zzmark") == ["js/vendor/a.js", "node_modules/a.js"])
    }

    @Test func vitePressCopiesItsPublicFolderUnchanged() throws {
        let names = [".well-known/security.txt", "_redirects", "demo/_app/a.js", "skill.md"]
        let files = Dictionary(uniqueKeysWithValues: (names + [".env"]).map { ("content/public/" + $0, "zzmark") })
        let site = try Rendered(settings: "dialect: vitepress\n", files + ["content/index.md": "[a](/skill.md)"])
        #expect(site.files(containing: "zzmark") == names && site.errors.isEmpty)
    }

    @Test func aScriptThatIsOnlyLinkedToPublishesNothingElse() throws {
        let sources = ["index.md": "[Source](server.js)", "server.js": "require('./keys.json')"]
        let site = try Rendered(settings: "content: .\n", sources + marked("keys.json"))
        #expect(site.files["server.js"] != nil && site.files(containing: "zzmark").isEmpty)
    }

    @Test func templatesAndStaticFilesReferToFilesToo() throws {
        let sources = [
            "index.md": "---\npicture: social.png\nnotes: notes.txt\n---\n",
            "templates/head.html": #"<script src="{{root}}count.js"></script><meta content="{{meta.picture}}">"#,
            "templates/custom.css": "a { background: url(paper.png) }", "static/demo/a.html": "<img src=../demo.png>",
        ]
        let files = marked("social.png", "notes.txt", "count.js", "paper.png", "demo.png")
        let site = try Rendered(settings: "content: .\n", sources + files)
        #expect(site.files(containing: "zzmark") == ["count.js", "demo.png", "paper.png", "social.png"])
    }

    @Test func aFileThatOnlyADraftRefersToStaysWithIt() throws {
        let sources = [
            "content/index.md": "![](shared.png)\n\n" + fence("text file=shown.txt", ""),
            "content/next/plan.md": "---\ndraft: true\n---\n![](../shared.png) ![](<new one.png>) [a](demo.html)\n\n"
                + fence("text file=code.txt", "") + fence("text file=../shown.txt", ""),
            "content/next/demo.html": "<img src=deep.png>",
            "content/next/other.mdx": "---\ndraft: true\n---\nimport a from './imported.png'\n\nzzmark",
        ]
        let files = marked(
            "content/shared.png", "content/free.png", "content/next/new one.png", "content/next/deep.png",
            "content/next/code.txt", "content/next/imported.png")
        let site = try Rendered(sources + files + ["content/shown.txt": "text"])
        #expect(site.files(containing: "zzmark") == ["free.png", "shared.png"])
        #expect(site.files["shown.txt"] != nil && site.files["next/demo.html"] == nil)
    }

    @Test(arguments: [
        ("", fence("swift file=a.swift#part", "")), ("", fence("text file=a.swift hidden", "")),
        ("dialect: mdbook\n", fence("text", "{{#include a.swift:3}}")),
        ("dialect: mdbook\n", fence("rust", "{{#rustdoc_include a.swift:3}}")),
        ("dialect: vitepress\n", "<<< ./a.swift#part\n"),
        ("dialect: mkdocs\n", fence("text", "--8<-- \"content/a.swift:3:3\"")),
    ])
    func aFileThatIsIncludedWithHiddenPartsNeedsALink(settings: String, page: String) throws {
        let file = [
            "content/a.swift": "let a = \"zzmark\"\n// snippet.part\nf()\n// #region part\ng()\n// #endregion\n"
        ]
        let site = try Rendered(settings: settings, file + ["content/index.md": page])
        #expect(site.errors.isEmpty && site.files(containing: "zzmark").isEmpty)
        let linked = try Rendered(settings: settings, file + ["content/index.md": page + "\n[All](a.swift)\n"])
        #expect(linked.files(containing: "zzmark") == ["a.swift"])
    }

    @Test func aSourceThatCannotBeRenderedNeedsALink() throws {
        let files = marked("content/a.ipynb", "content/b.ipynb", "content/c.qmd", "content/d.rst", "static/e.ipynb")
        let site = try Rendered(files + ["content/index.md": "[Notebook](a.ipynb)"])
        #expect(site.files(containing: "zzmark") == ["a.ipynb", "e.ipynb"])
    }

    @Test func theSiteHasANoJekyllFile() throws {
        #expect(try Rendered(["content/index.md": ""]).files[".nojekyll"] == "")
        #expect(try Rendered(["static/.nojekyll": "own"]).files[".nojekyll"] == "own")
    }
}

struct SecretFileTests {
    @Test(arguments: [
        ("static/.env", "zzmark"), ("static/app/.env.production", "zzmark"), ("content/prod.env", "zzmark"),
        ("content/env.local", "zzmark"), ("content/app.env.production", "zzmark"),
        ("content/wide.pem", pem.map { "\($0)\0" }.joined()),
        ("content/notes.txt", "Ours:\n" + pem), ("templates/assets/id", pem), ("content/store.p12", "zzmark"),
        ("content/account.json", #"{"private_key": "-----BEGIN PRIVATE KEY-----\nzzmark\n"}"#),
        ("content/jwks.json", #"{"keys": [{"kty": "EC", "d": "zzmark"}]}"#),
        ("content/jwks.json", #"{"keys": [], "keys": [{"kty": "EC", "d": "zzmark"}]}"#),
        ("content/a.asc", "-----BEGIN PGP PRIVATE KEY BLOCK-----\r\n\r\nzzmark"),
        ("content/a.der", "0.\u{2}\u{1}\0zzmark" + String(repeating: "k", count: 40)),
    ])
    func aSecretIsNeverPublishedAndALinkToItIsAnError(name: String, text: String) throws {
        let address = try #require(name.cut(at: "/")?.after)
        let page = "[a](\(address))\n\n<a href=\"/\(address)\">b</a>\n"
        let site = try Rendered(settings: "links: warn\n", [name: text, "content/index.md": page])
        #expect(site.files(containing: "zzmark").isEmpty)
        #expect(site.errors.map { $0.cut(at: ": error")?.before } == ["content/index.md:1", "content/index.md:3"])
    }

    @Test(arguments: [
        ("static/.env.example", "zzmark"), ("content/sample.env", "zzmark"), ("static/sample.pem", pem),
        ("content/env.js", "zzmark"), ("content/environment", "zzmark"), ("content/env.local.example", "zzmark"),
        ("content/public.pem", "-----BEGIN PUBLIC KEY-----\nzzmark"), ("content/talk.key", "PK\u{3}\u{4}\0zzmark"),
        ("content/jose.js", #"const zzmark = "-----BEGIN PRIVATE KEY-----\n" + key"#),
        ("content/jwks.json", #"{"keys": [{"kty": "EC", "x": "zzmark"}]}"#),
    ])
    func whatOnlyLooksLikeASecretIsPublished(name: String, text: String) throws {
        let site = try Rendered([name: text])
        #expect(site.files(containing: "zzmark").count == 1 && site.problems.isEmpty)
    }

    @Test func showingASecretIsAnErrorButUsingOneIsNot() throws {
        let files = [
            "content/_a/.env": "A=1", "content/_a/key.pem": pem,
            "content/_a/a.swift": "/*\n\(pem)*/\n// snippet.use\nf()\n",
        ]
        let fences = [
            "text file=_a/.env", "text file=_a/key.pem", "text file=_a/.env hidden", "swift file=_a/a.swift#use",
        ]
        let site = try Rendered(files + ["content/index.md": fences.map { fence($0, "") }.joined()])
        #expect(site.errors.map { $0.cut(at: ": error")?.before } == ["content/index.md:1", "content/index.md:5"])
    }
}

struct GeneratorExclusionTests {
    @Test func mkDocsLeavesOutPagesAndOtherFilesAlsoByInheritedSettings() throws {
        let settings = [
            "mkdocs.yml": "INHERIT: base/a.yml\nnav: [index.md, next/a.md]\ndraft_docs: |\n  next/\n  !next/ready.md\n",
            "base/a.yml": "exclude_docs: '*.sql'\ndraft_docs: index.md\n", "content/index.md": "# Home",
            "content/next/ready.md": "", "content/next/a.md": "![](../a.png) zzmark",
        ]
        let files = marked("content/a.png", "content/db/a.sql", "content/templates/main.html")
        let site = try Rendered(settings: "dialect: mkdocs\n", settings + files)
        #expect(site.files(containing: "zzmark").isEmpty && site.errors.isEmpty)
        #expect(site.files["next/ready/index.html"] != nil && site.sidebar(of: "index.html") == "Home")
    }

    @Test(arguments: ["next.md", "next/", "next/#top"])
    func aLinkToAPageThatIsLeftOutSaysWhy(link: String) throws {
        let files = ["mkdocs.yml": "draft_docs: next.md", "content/next.md": "", "content/index.md": "[a](\(link))"]
        let errors = try Rendered(settings: "dialect: mkdocs\n", files).errors
        #expect(errors.count == 1 && errors[0].hasSuffix("is not published, because draft_docs matches it"))
    }

    @Test func mdBookPublishesWhatItsSummaryLists() throws {
        let summary = "- [A](./a%20b.md#top)\n  - [C](x/../c.md)\n- [Later]()\n<!-- - [D](d.md) -->\n"
        let files = marked("content/a b.md", "content/c.md", "content/d.md", "content/README.md", "content/404.md")
        let site = try Rendered(settings: "dialect: mdbook\n", files + ["content/SUMMARY.md": summary])
        #expect(
            site.files(containing: "zzmark").filter { $0.hasSuffix(".html") } == ["404.html", "a b.html", "c.html"])
        #expect(site.problems.count == 1 && site.problems[0].contains("2 pages that mdBook leaves out"))
    }

    @Test func anMdBookIncludeWithNoPathIsText() throws {
        let site = try Rendered(settings: "dialect: mdbook\n", ["content/a.md": "`{{#include}}` {{ #include }}"])
        #expect(site.errors.isEmpty && site["a.md"].contains("`{{#include}}` {{ #include }}"))
    }

    @Test func vitePressLeavesOutWhatSrcExcludeMatches() throws {
        let config = """
            // srcExclude: ['guide/**'],
            export default { srcDir: 'content', "srcExclude": ['**/{PLAN,NO{TES,PE}}.md', /* ours */ `team`,], }
            """
        let files = marked(
            "content/guide/a.md", "content/guide/PLAN.md", "content/NOTES.md", "content/team/b/c.md",
            "content/team/a.png")
        let site = try Rendered(settings: "dialect: vitepress\n", files + [".vitepress/config/shared.mts": config])
        #expect(
            site.files(containing: "zzmark").filter { !$0.contains("search/") } == [
                "guide/a.html", "guide/a.md", "llms-full.txt",
            ])
    }

    @Test(arguments: [
        "srcExclude: hidden", "srcExclude", "srcExclude: ['a', ...more]", "srcExclude: ['a'].concat(b)",
        "srcExclude: [`${a}/**`]", "srcExclude: ['a' + b]", "srcExclude: ['(a|b).md']", "srcExclude: ['{1..3}.md']",
        "srcExclude: ['a'], srcDir: folder", "srcDir: folder",
    ])
    func aSrcExcludeThatCannotBeReadStopsTheBuild(setting: String) throws {
        let files = ["content/.vitepress/config.js": "export default {\n\(setting) }"]
        let errors = try Rendered(settings: "dialect: vitepress\n", files).errors
        #expect(errors.count == 1 && errors[0].hasPrefix("content/.vitepress/config.js:2: error: docgen cannot read"))
    }
}

struct UnlistedPageTests {
    @Test(arguments: ["", "nav: [index.md, zzmark/index.md, zzmark, open]\n"])
    func onlyALinkLeadsToAnUnlistedPage(nav: String) throws {
        let unlisted = "---\nunlisted: true\n---\n# zzmark\n\n"
        let site = try Rendered(
            settings: "url: https://example.com/\n" + nav,
            [
                "content/index.md": fence("swift uses=base", "f(base)"), "content/open/a.md": "",
                "content/zzmark/index.md": unlisted + fence("swift name=base", "let base = \"zzmark\""),
                "content/open/index.md": unlisted,
            ])
        let own = ["open/index.html", "open/index.md", "zzmark/index.html", "zzmark/index.md"]
        #expect(site.files(containing: "zzmark") == own && site.problems.isEmpty)
        #expect(site.files(containing: "noindex") == ["open/index.html", "zzmark/index.html"])
        #expect(site.files(containing: "open/index.html") == ["open/index.html"])
    }

    @Test(arguments: ["search: false", "search: {exclude: true, boost: 2}"])
    func aPageCanStayOutOfSearchAlone(matter: String) throws {
        let site = try Rendered(["content/a.md": "---\n\(matter)\n---\nzzmark", "content/b.md": "zzother"])
        #expect(site.files(containing: "zzmark") == ["a.html", "a.md", "llms-full.txt"])
        #expect(site.files(containing: "zzother").contains { $0.hasPrefix("search/") })
    }
}
