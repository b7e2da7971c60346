"""Time docgen, and print the figures of docs/performance.md.

DOCGEN names another binary than the release build. BENCH_BOOK names a folder of Markdown files with Swift listings,
and BENCH_PACKAGE a Swift package. Their rows are left out if they are not set.
"""

import os
import re
import shutil
import socket
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Callable
from pathlib import Path

import corpus
import languages
from timing import DOCGEN, build, measure, medians, one_by_one, row


def examples(folder: Path) -> None:
    site, large = folder / "examples", folder / "more-examples"
    corpus.write_examples(site, 200)
    corpus.write_examples(large, 2000)
    unmeasured = Path(shutil.copytree(site, folder / "unmeasured-examples"))
    with (unmeasured / "docgen.yml").open("a") as settings:
        settings.write("examples: {coverage: false}\n")
    build(site, runs=1)  # Fills the compiler's own module cache.
    baseline = one_by_one([corpus.simple_example(number)[0] for number in range(200)], folder)
    row("200 simple examples, `swift FILE` for each", baseline)
    for work, seconds in [
        ("200 simple examples, `--isolate`", build(site, "--isolate", runs=1)[0]),
        ("200 simple examples, no cache", build(site)[0]),
        ("200 simple examples, no cache, `coverage: false`", build(unmeasured)[0]),
        ("200 simple examples, nothing changed", build(site, cold=False)[0]),
    ]:
        row(work, seconds, f"{baseline / seconds:,.1f} times as fast")
    row("2,000 simple examples, no cache", build(large, runs=3)[0])


def library(folder: Path) -> None:
    corpus.write_examples(folder / "library", 100, corpus.library_example)
    baseline = one_by_one([corpus.library_example(number)[0] for number in range(100)], folder)
    row("100 library examples, `swift FILE` for each", baseline)
    seconds, _ = build(folder / "library")
    row("100 library examples, no cache", seconds, f"{baseline / seconds:.1f} times as fast")


def chain(folder: Path) -> None:
    for count in (20, 200):
        corpus.write_chain(folder / f"chain-{count}", count)
        row(f"a `continue` chain of {count} examples, no cache", build(folder / f"chain-{count}")[0])


def copy_of(variable: str, folder: Path) -> Path | None:
    if variable not in os.environ:
        print(f"{variable} is not set, so its rows are left out.", file=sys.stderr)
        return None
    return writable_copy(Path(os.environ[variable]), folder / variable.lower())


def writable_copy(original: Path, copy: Path) -> Path:
    shutil.copytree(original, copy)
    subprocess.run(["chmod", "-R", "u+w", copy], check=True)
    return copy


def docgen_test(root: Path, *words: str, runs: int = 3) -> float:
    return statistics.median(measure([DOCGEN, "test", *words], root, may_fail=True)[0] for _ in range(runs))


def book(folder: Path) -> None:
    if not (root := copy_of("BENCH_BOOK", folder)):
        return
    text = "".join(path.read_text() for path in sorted(root.glob("*.md")))
    listings = re.findall(r"^```swift\n(.*?)^```$", text, re.MULTILINE | re.DOTALL)
    baseline = one_by_one(listings, folder)
    row(f"a book of {len(listings)} listings, `swift FILE` for each", baseline)
    seconds = docgen_test(root, ".", "--no-cache")
    row("the book, `docgen test` with no cache", seconds, f"{baseline / seconds:.1f} times as fast")


def doc_comments(folder: Path) -> None:
    root, programs = folder / "Kit", corpus.write_package(folder / "Kit", 150)
    sources = [str(path) for path in root.glob("Sources/Kit/*")]
    measure(["swiftc", "-emit-module", "-emit-library", "-module-name", "Kit", *sources], folder)
    baseline = one_by_one(programs, folder, "-I. -L. -lKit")
    row("150 doc comments, `swift FILE` for each", baseline)
    measure([DOCGEN, "test"], root)  # Builds the package.
    times = {"no cache": docgen_test(root, "--no-cache"), "nothing changed": docgen_test(root)}
    first = Path(min(sources))
    first.write_text(first.read_text().replace("basket", "crate", 3))
    times["one comment edited"] = docgen_test(root, runs=1)
    for work, seconds in times.items():
        row(f"150 doc comments, {work}", seconds, f"{baseline / seconds:.1f} times as fast")


def package(folder: Path) -> None:
    if not (root := copy_of("BENCH_PACKAGE", folder)):
        return
    for sibling in re.findall(r'package\(path: "\.\./([^"/]+)"', (root / "Package.swift").read_text()):
        writable_copy(Path(os.environ["BENCH_PACKAGE"]).resolve().parent / sibling, folder / sibling)
    docgen_test(root, "--accept", runs=1)  # Builds the package, and notes which examples fail.
    baseline = docgen_test(root, "--no-cache")
    row("a package's doc comments, `docgen test` with no cache", baseline)
    unchanged = docgen_test(root)
    source = max(root.glob("Sources/**/*.swift"), key=lambda path: path.read_text().count("///     "))
    source.write_text(source.read_text().replace("///     let ", "///     let  ", 1))
    for work, seconds in [("nothing changed", unchanged), ("one example edited", docgen_test(root, runs=1))]:
        row(f"the package, {work}", seconds, f"{baseline / seconds:.0f} times as fast")


def until(condition: Callable[[], bool]) -> float:
    start = time.perf_counter()
    while not condition():
        if time.perf_counter() - start > 60:
            sys.exit("the preview never showed the change")
        time.sleep(0.002)
    return time.perf_counter() - start


def preview(site: Path) -> float:
    """The median time from saving a page to that page being served."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    page = site / "content" / corpus.page_name(500)
    address = f"http://127.0.0.1:{port}/{corpus.page_name(500).removesuffix('.md')}.html"
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def delay(word: str) -> float:
        def is_served() -> bool:
            try:
                return word.encode() in opener.open(address, timeout=10).read()
            except OSError:
                return False

        time.sleep(0.3)
        page.write_text(f"{page.read_text()}\n{word}\n")
        return until(is_served)

    server = subprocess.Popen([DOCGEN, "serve", "--port", str(port)], cwd=site, stdout=subprocess.DEVNULL)
    try:
        delay("Started")
        return statistics.median(delay(f"Edit{number}.") for number in range(11))
    finally:
        server.terminate()
        server.wait()


def hugo(site: Path) -> tuple[float, float]:
    """Hugo on the same pages, with a bare layout that has a list of the page's neighbours and an outline."""
    for section in [site / "content", *site.glob("content/*/"), *site.glob("content/*/*/")]:
        if section.is_dir():
            corpus.write(section / "_index.md", "")
    (site / "content/index.md").unlink()
    corpus.write(site / "hugo.yaml", "disableKinds: [rss, taxonomy, term]\n")
    neighbours = '{{ range .Parent.Pages }}<a href="{{ .RelPermalink }}">{{ .Path }}</a>{{ end }}'
    corpus.write(site / "layouts/page.html", neighbours + "{{ .TableOfContents }}{{ .Content }}")
    corpus.write(site / "layouts/list.html", "{{ .Content }}")
    return medians(["hugo", "--quiet"], site)


def pages(folder: Path) -> None:
    for count in (1000, 10_000):
        site = folder / f"pages-{count}"
        corpus.write_pages(site, count)
        seconds, megabytes = build(site, runs=5 if count == 1000 else 3)
        row(f"{count:,} pages", seconds, f"{megabytes:.0f} MB")
    row("1,000 pages, from a save to the page being served", preview(folder / "pages-1000"))
    if shutil.which("hugo"):
        seconds, megabytes = hugo(folder / "pages-1000")
        row("1,000 pages, Hugo", seconds, f"{megabytes:.0f} MB")


def search(folder: Path) -> None:
    """Queries of each kind, made from the words of the pages, in Node, which has Chromium's JavaScript engine."""
    site = folder / "searched"
    corpus.write_pages(site, 10_000)
    build(site, runs=1)
    queries = []
    for number in range(0, 10_000, 1000):
        words = (site / "content" / corpus.page_name(number)).read_text().split("\n\n")[2].split()[:80]
        long = max(words, key=len)
        typo = long[:2] + long[3] + long[2] + long[4:]
        queries += [words[0][0], long, typo, words[0] + words[1], " ".join(words[:3]), " ".join(words[:12])]
        queries += [f"how do I {words[5]} the {typo} {words[9]}", f"{words[0]} {words[1]} zzz {words[2]}"]
    command = ["node", str(Path(__file__).with_name("search.cjs")), str(site / "public")]
    lines = subprocess.check_output(command, input="\n".join(queries), text=True).splitlines()
    times, sizes, _ = zip(*(map(float, line.split()) for line in lines), strict=True)
    for name, milliseconds, size in [
        ("median", statistics.median(times), statistics.median(sizes)),
        ("slowest", max(times), max(sizes)),
    ]:
        row(f"a search of 10,000 pages, the {name} of {len(queries)}", milliseconds / 1000, f"{size / 1000:.0f} KB")


def large_inputs(folder: Path) -> None:
    """One input at two sizes, ten times apart."""

    def page(size: int) -> dict[str, str]:
        return {"index.md": "## Part\n\nSome *words*, `code` and [a link](#part).\n\n" * size}

    def vectors(size: int) -> dict[str, str]:
        cases = "".join(f"- {{id: c{number}, text: a{number}, upper: A{number}}}\n" for number in range(size))
        fence = '```swift vectors=v call="up(text)" expect=upper\nlet up = { (s: String) in s.uppercased() }\n```\n'
        return {"_vectors/v.yml": "cases:\n" + cases, "index.md": fence}

    def output(size: int) -> dict[str, str]:
        lines = "".join(f"line {number}\n" for number in range(size))
        return {"index.md": f'```swift\nfor n in 0..<{size} {{ print("line", n) }}\n```\n\n```output\n{lines}```\n'}

    for work, files in [
        ("a page of {} sections", page),
        ("a set of {} vectors", vectors),
        ("{} lines of output", output),
    ]:
        for size in (6000, 60_000):
            site = folder / f"{files.__name__}-{size}"
            corpus.start_site(site)
            for name, text in files(size).items():
                corpus.write(site / "content" / name, text)
            seconds, megabytes = build(site, runs=3)
            row(work.format(f"{size:,}"), seconds, f"{megabytes:.0f} MB")


def main() -> None:
    swift = [doc_comments, examples, library, chain, book, package]
    parts = {part.__name__: part for part in [*swift, *languages.PARTS, pages, search, large_inputs]}
    if unknown := set(sys.argv[1:]) - set(parts):
        sys.exit(f"unknown part {', '.join(unknown)}; the parts are {', '.join(parts)}")
    print("| Work | Time | |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for name in sys.argv[1:] or parts:
            parts[name](Path(folder))


if __name__ == "__main__":
    main()
