"""Seeded sites for the benchmark: the same bytes on every run."""

import itertools
import random
from collections.abc import Callable
from pathlib import Path

LETTERS = "etaoinshrdlcumwfgypbvk"

STRUCTURE = """struct Page {
    var words: Int
    var isLong: Bool { words > 50 }
}
print(Page(words: N).isLong)"""

ENUMERATION = """enum Reply { case code(Int), denied }

func show(_ reply: Reply) {
    if case .code(let value) = reply { print("code", value) }
}
show(.code(N))"""

ADDRESS = """import Foundation

let address = URL(string: "https://example.com/users/N")!
print(address.lastPathComponent)"""

TRIMMING = """import Foundation

func tidy(_ text: String) -> String {
    text.trimmingCharacters(in: .whitespaces).uppercased()
}
print(tidy("  scope N "))"""

EXTENSION = """extension String {
    func repeated(times: Int) -> String { String(repeating: self, count: times) }
}
print("ab".repeated(times: N).count)"""

PROTOCOL = """protocol Priced { var cents: Int { get } }
struct Ticket: Priced { let cents: Int }

let basket: [any Priced] = [Ticket(cents: N), Ticket(cents: 1)]
print(basket.reduce(0) { $0 + $1.cents })"""

ACCESS = """final class Counter {
    private(set) var count = N
    func tick() { count += 1 }
}
let counter = Counter()
counter.tick()
print(counter.count)"""

ASYNC = """func user(id: Int) async throws -> String { "user \\(id)" }

print(try await user(id: N))"""

Example = Callable[[int], tuple[str, str]]


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def start_site(root: Path) -> None:
    write(root / "docgen.yml", "title: Benchmark\n")
    write(root / "content/index.md", "# Benchmark\n")


def page_name(number: int) -> str:
    return f"area-{number // 400}/topic-{number // 20}/page-{number}.md"


def write_pages(root: Path, count: int) -> None:
    """Pages of about 6 KB, 20 to a folder, with links, a table and highlighted code that is not run."""
    chance = random.Random(1)
    lexicon = ["".join(chance.choices(LETTERS, k=chance.randint(2, 9))) for _ in range(10_000)]
    # As in real prose, a word's frequency falls with its rank.
    ranks = list(itertools.accumulate(1 / rank for rank in range(1, len(lexicon) + 1)))

    def prose(length: int) -> str:
        return " ".join(chance.choices(lexicon, cum_weights=ranks, k=length))

    start_site(root)
    write(root / "docgen.yml", "title: Benchmark\nexamples: {languages: []}\n")
    for number in range(count):
        blocks = [f"# {prose(3)} {number}"]
        for part in range(4):
            link = f"[{prose(2)}](../../{page_name(chance.randrange(count))}#part-{part})"
            blocks += [f"## Part {part}", f"{prose(80)} *{prose(3)}* {link}.", f"`{prose(1)}` {prose(90)}."]
            blocks.append("\n".join(f"1. {prose(7)}" for _ in range(3)))
        blocks.append("| Term | Use |\n|---|---|\n" + "\n".join(f"| {prose(1)} | {prose(6)} |" for _ in range(5)))
        for _ in range(2):
            body = f'# {prose(7)}\ndef load_{number}(path, tries=3):\n    return fetch(path, "{prose(3)}") or None'
            blocks.append(f"```python\n{body}\n```")
        write(root / "content" / page_name(number), "\n\n".join(blocks) + "\n")


def simple_example(number: int) -> tuple[str, str]:
    """A program and its output. Two in five import Foundation."""
    is_long = "true" if number > 50 else "false"
    shapes = [
        ("let steps = (1...3).map { $0 * N }\nprint(steps)", str([number, 2 * number, 3 * number])),
        (STRUCTURE, is_long),
        (ENUMERATION, f"code {number}"),
        (ADDRESS, str(number)),
        (TRIMMING, f"SCOPE {number}"),
    ]
    code, output = shapes[number % len(shapes)]
    return code.replace("N", str(number)), output


def library_example(number: int) -> tuple[str, str]:
    """A program of a kind that a library's documentation has, and its output."""
    shapes = [(EXTENSION, 2 * number), (PROTOCOL, number + 1), (ACCESS, number + 1), (ASYNC, f"user {number}")]
    code, output = shapes[number % len(shapes)]
    return code.replace("N", str(number)), str(output)


def write_chain(root: Path, count: int) -> None:
    """One page of examples, each of which continues the one before it."""
    start_site(root)
    blocks = ["# Chain\n", "```swift\nvar total = 0\n```\n"]
    for number in range(1, count):
        code = f"let part{number} = 2\ntotal += part{number}\nprint(total)"
        blocks.append(f"```swift continue\n{code}\n```\n\n```output\n{2 * number}\n```\n")
    write(root / "content/chain.md", "\n".join(blocks))


def write_examples(root: Path, count: int, example: Example = simple_example) -> None:
    """Swift examples with their output, ten to a page."""
    start_site(root)
    for page in range(count // 10):
        examples = [example(number) for number in range(10 * page, 10 * page + 10)]
        fences = [f"```swift\n{code}\n```\n\n```output\n{output}\n```\n" for code, output in examples]
        write(root / f"content/examples-{page}.md", "\n".join([f"# Examples {page}\n", *fences]))


def write_package(root: Path, count: int) -> list[str]:
    """A library whose doc comments each have an example. Returns those examples as whole programs."""
    targets = 'products: [.library(name: "Kit", targets: ["Kit"])], targets: [.target(name: "Kit")]'
    manifest = f'// swift-tools-version:6.0\nimport PackageDescription\nlet package = Package(name: "Kit", {targets})\n'
    write(root / "Package.swift", manifest)
    programs = []
    for number in range(count):
        if number % 2:
            lines = [f'print(slug{number}("A B"))', f'// Prints "a-b-{number}"']
            code = f'public func slug{number}(_ text: String) -> String {{ text.lowercased().replacing(" ", with: "-") + "-{number}" }}'
        else:
            lines = [f"var basket = Basket{number}()", "basket.add(2)", f"basket.total // {number + 2}"]
            members = (
                f"public var total = {number}\npublic init() {{}}\npublic mutating func add(_ n: Int) {{ total += n }}"
            )
            code = f"public struct Basket{number} {{\n{members}\n}}"
        comment = "".join(f"/// {line}\n" for line in ["For example:", "```swift", *lines, "```"])
        write(root / f"Sources/Kit/Part{number:03}.swift", f"{comment}{code}\n")
        programs.append("\n".join(["import Foundation", "import Kit", *lines]))
    return programs
