"""Builds one site with docgen and with the real MkDocs or mdBook, and compares their pages, anchors and redirects."""

import os
import posixpath
import subprocess
import sys
from dataclasses import dataclass
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote

import pytest

DOCGEN = os.environ["DOCGEN"]

HEADINGS = """\
# What's new?

## Set-up & `install()`

## Über café

## 1. First *step*

## Usage

## Usage

## snake_case and C++

## Two  spaces - a dash

## A [link](https://example.com) in it

## Own id {#chosen}
"""


@dataclass
class Published:
    anchors: list[str]
    redirect: str | None = None


class PageReader(HTMLParser):
    def __init__(self, address: str) -> None:
        super().__init__()
        self.folder = posixpath.dirname(address)
        self.page = Published([])

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = {name: value or "" for name, value in attrs}
        if tag in ("h1", "h2", "h3") and "id" in values and "class" not in values:
            self.page.anchors.append(values["id"])
        if tag == "meta" and values.get("http-equiv") == "refresh":
            url = values["content"].partition("=")[2]
            path, mark, anchor = unquote(url).partition("#")
            path += "index.html" if path.endswith("/") else ""
            self.page.redirect = url if "://" in url else posixpath.normpath(f"/{self.folder}/{path}") + mark + anchor


def published(folder: Path, without: set[str]) -> dict[str, Published]:
    pages = {}
    for file in sorted(folder.rglob("*.html")):
        address = file.relative_to(folder).as_posix()
        if address not in without and file.name not in ("404.html", "verification.html"):
            reader = PageReader(address)
            reader.feed(file.read_text(encoding="utf-8"))
            pages[address] = reader.page
    return pages


def build(root: Path, files: dict[str, str], other: list[str]) -> None:
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")
    for command in (other, [DOCGEN, "init"], [DOCGEN, "build", "--strict"]):
        run = subprocess.run(command, cwd=root, capture_output=True, text=True, check=False)
        assert run.returncode == 0, run.stderr


@pytest.mark.parametrize("uses_folders", ["true", "false"])
def test_mkdocs(tmp_path: Path, uses_folders: str) -> None:
    settings = f"""\
site_name: Kit
use_directory_urls: {uses_folders}
theme: {{name: null, custom_dir: theme}}
markdown_extensions: [attr_list]
plugins:
  - redirects:
      redirect_maps:
        old.md: guide/start.md
        deep/older/README.md: guide/start.md#usage
        away.md: https://example.com/away
"""
    files = {
        "mkdocs.yml": settings,
        "theme/main.html": "{{ page.content }}",
        "docs/index.md": "# Home\n\n##Unspaced\n\n###Closed###\n",
        "docs/guide/README.md": "# Guide\n",
        "docs/guide/start.md": HEADINGS,
        "docs/guide/two words.md": "# Two words\n",
        "docs/v1.2.md": "# Notes\n",
    }
    build(tmp_path, files, [sys.executable, "-m", "mkdocs", "build", "--quiet"])
    theirs = published(tmp_path / "site", set())
    assert len(theirs) == 8
    assert published(tmp_path / "public", set()) == theirs


def test_mdbook(tmp_path: Path) -> None:
    settings = """\
[book]
title = "Kit"

[output.html.redirect]
"/old.html" = "guide/start.html"
"/deep/older.html" = "../guide/start.html#usage"
"/away.html" = "https://example.com/away"
"""
    chapters = "[Home](README.md)\n\n- [Guide](guide/README.md)\n  - [Start](guide/start.md)\n- [Notes](v1.2.md)\n"
    files = {
        "book.toml": settings,
        "src/SUMMARY.md": "# Summary\n\n" + chapters,
        "src/README.md": "# Home\n",
        "src/guide/README.md": "# Guide\n",
        "src/guide/start.md": HEADINGS,
        "src/v1.2.md": "# Notes\n",
        "src/unlisted.md": "# Not in the book\n",
    }
    build(tmp_path, files, ["mdbook", "build"])
    theirs = published(tmp_path / "book", {"print.html", "toc.html"})
    assert len(theirs) == 7
    assert published(tmp_path / "public", set()) == theirs
