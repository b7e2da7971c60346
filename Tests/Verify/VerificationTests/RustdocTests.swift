import DocgenJudging
import DocgenPlatform
import DocgenTestSupport
import DocgenText
import DocgenVerification
import Testing

/// Compares docgen's verdicts on a page of an mdBook with those of `rustdoc --test`.
@Suite struct RustdocTests {
    private static let examples: [(info: String, code: String)] = [
        ("", "let a = 1;"), ("", "not Rust"), ("ignore", "not Rust"), ("should_panic", "panic!()"),
        ("rust,should_panic", "let a = 1;"), ("rust,no_run", "loop {}"), ("no_run", "let a: u8 = \"\";"),
        ("compile_fail", "missing();"), ("rust,compile_fail", "let a = 1;"), ("rust,editable", "assert!(false);"),
        ("rust", "let n: u8 = \"1\".parse()?;\n# Ok::<(), std::num::ParseIntError>(())"),
        ("rust", "let n: u8 = \"x\".parse()?;\n# Ok::<(), std::num::ParseIntError>(())"),
        ("rust", "let n: u8 = \"1\".parse()?;"), ("rust", "fn main() -> Result<(), u8> { Err(1) }"),
        ("rust", "# fn hidden() {}\n#\nhidden();"), ("rust", "assert_eq!(\"\n## a\", \"\\n# a\");"),
        ("rust,edition2015", "let async = 1;"), ("rust,edition2018", "let async = 1;"), ("rust", "let async = 1;"),
        ("rust", "#![deny(unused_variables)]\nlet a = 1;"), ("rust", "#![allow(dead_code)]\nstruct A;"),
        ("rust", "extern crate core as base;\nuse base::mem;"), ("rust", "// fn main() {}\nassert!(false);"),
        ("rust", "let a = \"fn main() {}\";"), ("rust", "let a = r#\"\"fn main\"#;"),
        ("rust", "mod a { pub fn main() { panic!() } }"), ("rust", "std::process::exit(3)"),
        ("rust", "#![crate_type = \"lib\"]\npub fn a() {}"),
        (
            "rust",
            "macro_rules! make { ($a:ident) => { fn $a() {} } }\nmake!(f);\nmod a {\n#[test]\nfn b() { super::f() }\n}"
        ),
        ("rust,test_harness", "#[test]\nfn a() {}"), ("rust,test_harness", "#[test]\nfn a() { panic!() }"),
        ("rust,test_harness", "#[test]\n#[should_panic]\nfn a() { panic!() }"),
    ]

    @Test func theCodeOfAnErrorHasToMatch() throws {
        let page = ["E0308", "E0382"].map { fence("rust,compile_fail,\($0)", "let a: u8 = \"\";") }.joined()
        let result = try SampleSite(languages: "rust", page).verify()
        #expect(result.statuses == [.passed, .failed] && result.diagnostics.count == 1)
    }

    @Test(arguments: ["Rust", "rs"]) func anotherSpellingIsNotTested(label: String) throws {
        let site = try SampleSite(
            languages: "rust", settings: "dialect: mdbook\n", fence(label, "|a| a + b"),
            ["content/SUMMARY.md": "- [Home](index.md)"])
        #expect(try site.verify().statuses == [.skipped])
    }

    @Test(.enabled(if: isInstalled("rustdoc"))) func theVerdictsAgree() throws {
        let page = Self.examples.map { fence($0.info, $0.code) }.joined()
        let site = try SampleSite(
            languages: "rust", settings: "dialect: mdbook\n", page,
            ["book.toml": "[rust]\nedition = \"2021\"", "content/SUMMARY.md": "- [Home](index.md)"])
        let rustdoc = try Reference(["rustdoc", "--test", "--edition=2021", "\(site.folder.root)/content/index.md"])
        var expected: [Int?: Verdict.Status] = [:]
        for line in rustdoc.output.lines where line.hasPrefix("test ") {
            guard let number = line.cut(at: "(line ")?.after.cut(at: ")")?.before else { continue }
            expected[Int(number)] = line.hasSuffix("ok") ? .passed : line.hasSuffix("FAILED") ? .failed : .skipped
        }
        let verdicts = try site.verify().verdicts
        #expect(expected.count == Self.examples.count && verdicts.count == Self.examples.count)
        for (verdict, example) in zip(verdicts, Self.examples) {
            #expect(verdict.status == expected[verdict.location.line], "\(example)\n\(verdict.failures)")
        }
    }
}
