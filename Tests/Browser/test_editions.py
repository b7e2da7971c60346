"""A landing page, math and diagrams from the real renderers, and the menus of languages and versions."""

from collections.abc import Callable
from pathlib import Path

import pytest
from playwright.sync_api import Page, expect
from support import PHONE, build, clipboard, top_pages, violations_in_both_schemes, write

LONG_CODE = "\n".join(f"line {number}" for number in range(1, 60)) + "\nokapi"

HOME = """\
---
hero:
  title: Sign in without secrets
  text: Add OAuth to your app in five minutes.
  actions: [Get started: start.md, Math: math.md]
---
```python
print("Signed in")
```

```output
Signed in
```

<!-- docgen: cards -->
- [Start](start.md): The first steps, and [some math](math.md).
- [Math](math.md): Formulas and graphs.
"""

START = f"""\
# Start

<!-- docgen: steps -->
1. Read the table.

   | Parameter | Sent to | Meaning | Example |
   |---|---|---|---|
   | `code_challenge_methods_supported` | nobody | The methods that a server takes | `S256` |

2. Copy the code.

   ```text numbers
{"".join(f"   {line}" for line in LONG_CODE.splitlines(keepends=True))}
   ```
"""

MATH = r"""# Math

It costs $5, and $a_1 * b_1 * c$ holds.

$$
\sum_{i=1}^n i = \frac{n(n+1)}{2}
$$

```dot title="The flow"
digraph { app -> server }
```
"""

SITE = {
    "docgen.yml": """\
title: Kit
footer: Made by [us](start.md).
locales: [en, de, ar]
versions: ["2.0": ., "1.0": old]
# Debian's katex finds its modules by itself only with Debian's Node.
renderers:
  math: NODE_PATH=/usr/share/nodejs katex --format mathml ${BLOCK:+--display-mode}
  dot: dot -Tsvg
examples: {languages: [python]}
""",
    "content/index.md": HOME,
    "content/start.md": START,
    "content/start.de.md": START.replace("Start", "Anfang").replace("Read the table", "Lesen Sie die Tabelle"),
    "content/start.ar.md": START.replace("Start", "البداية").replace("Read the table", "اقرأ الجدول"),
    "content/math.md": MATH,
    "old/docgen.yml": "title: Kit\n",
    "old/content/index.md": "# Kit\n",
    "old/content/start.md": "# Start\n\nWalrus.\n",
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory: pytest.TempPathFactory) -> Path:
    root = tmp_path_factory.mktemp("editions")
    write(root, SITE)
    return build(root, root / "public")


@pytest.fixture(scope="module")
def site(folder: Path) -> str:
    """It is opened from disk."""
    return folder.as_uri() + "/"


@pytest.fixture(scope="module")
def served(folder: Path, host: Callable[[Path], str]) -> str:
    """axe fetches the styles, which it cannot do from disk."""
    return host(folder)


@pytest.mark.parametrize("address", ["index", "math", "start", "ar/index", "ar/start", "1.0/start", "de/verification"])
def test_no_page_has_a_violation_or_is_wider_than_a_phone(page: Page, served: str, address: str) -> None:
    page.goto(f"{served}{address}.html")
    assert violations_in_both_schemes(page) == []
    page.set_viewport_size(PHONE)
    page.locator(".version-switcher summary").click()
    box = page.locator(".version-switcher ul").bounding_box()
    assert box and box["x"] >= 0 and box["x"] + box["width"] <= PHONE["width"]
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


@pytest.mark.parametrize("has_scripts", [True, False])
def test_the_menus_work_with_a_keyboard(new_page: Callable[..., Page], site: str, has_scripts: bool) -> None:
    page = new_page(java_script_enabled=has_scripts)
    page.goto(site + "start.html")
    for menu, address in [("language", "de/start.html"), ("version", "1.0/start.html")]:
        page.locator(f".{menu}-switcher summary").focus()
        for key in ["Enter", "Tab", "Tab", "Enter"]:
            page.keyboard.press(key)
        expect(page).to_have_url(site + address)
    page.get_by_role("link", name="Go to version 2.0").click()
    expect(page).to_have_url(site + "start.html")


def test_escape_closes_a_menu(page: Page, site: str) -> None:
    page.goto(site + "start.html")
    page.locator(".language-switcher summary").click()
    page.keyboard.press("Tab")
    page.keyboard.press("Escape")
    expect(page.get_by_role("link", name="Deutsch")).to_be_hidden()
    expect(page.locator(".language-switcher summary")).to_be_focused()


def test_the_search_stays_in_its_language_and_version(page: Page, site: str) -> None:
    page.goto(site + "de/index.html")
    assert top_pages(page, "Tabelle") == ["start"]
    expect(page.get_by_role("status")).to_have_text("1 Ergebnis")
    assert top_pages(page, "walrus") == []
    page.goto(site + "1.0/index.html")
    assert top_pages(page, "walrus") == ["start"]


def test_a_whole_card_is_its_link_but_for_the_links_in_it(new_page: Callable[..., Page], site: str) -> None:
    page = new_page(java_script_enabled=False)
    page.goto(site + "index.html")
    page.locator(".cards li").first.click(position={"x": 8, "y": 8})
    expect(page).to_have_url(site + "start.html")
    page.go_back()
    page.get_by_role("link", name="some math").click()
    expect(page).to_have_url(site + "math.html")


def test_a_landing_page_keeps_its_sidebar_behind_a_button(page: Page, site: str) -> None:
    page.goto(site + "index.html")
    headline, example = (page.locator(part).bounding_box() for part in ["h1", ".hero .listing"])
    assert headline and example and example["x"] > headline["x"] + headline["width"]
    expect(page.locator(".site-sidebar")).to_be_hidden()
    page.get_by_role("button", name="Menu").click()
    expect(page.locator(".site-sidebar")).to_be_visible()


def test_long_code_unfolds_with_a_keyboard_and_no_script(new_page: Callable[..., Page], site: str) -> None:
    page = new_page(java_script_enabled=False)
    page.goto(site + "start.html")
    folded = page.locator("pre").bounding_box()
    page.locator(".fold summary").press("Enter")
    whole = page.locator("pre").bounding_box()
    assert folded and whole and whole["height"] > 1.8 * folded["height"]


def test_folded_code_is_copied_whole_without_its_numbers_and_opens_for_a_search(page: Page, site: str) -> None:
    page.goto(site + "start.html")
    page.locator(".source").hover()
    page.get_by_role("button", name="Copy the code").click()
    expect(page.locator(".announcer[aria-live]")).to_have_text("Copied")
    assert clipboard(page) == LONG_CODE
    page.goto(site + "start.html?found=okapi")
    expect(page.locator(".fold")).to_have_attribute("open", "")


def test_a_wide_table_has_a_shadow_only_while_there_is_more(new_page: Callable[..., Page], site: str) -> None:
    page = new_page(viewport=PHONE)
    page.goto(site + "start.html")
    table = page.locator(".table-box")
    box = table.bounding_box()
    assert box

    def colour(distance_from_end: int) -> bytes:
        x, y = box["x"] + box["width"] - distance_from_end, box["y"] + box["height"] - 6
        return page.screenshot(clip={"x": x, "y": y, "width": 1, "height": 1})

    assert colour(6) != colour(60)
    table.evaluate("box => box.scrollLeft = box.scrollWidth")
    assert colour(6) == colour(60)


def test_a_page_in_arabic_is_mirrored_and_its_code_is_not(page: Page, site: str) -> None:
    page.goto(site + "ar/start.html")
    sidebar, main = (page.locator(part).bounding_box() for part in [".site-sidebar", "main"])
    assert sidebar and main and sidebar["x"] > main["x"]
    expect(page.locator("pre")).to_have_css("direction", "ltr")


def test_katex_and_dot_draw_their_blocks(page: Page, site: str) -> None:
    page.goto(site + "math.html")
    assert page.locator("math").evaluate_all("all => all.map((math) => math.getAttribute('display'))") == [None, "block"]
    expect(page.locator("math msub").first).to_be_visible()
    expect(page.locator(".drawing svg text")).to_have_text(["app", "server"])
    expect(page.locator("article")).to_contain_text("It costs $5, and")
