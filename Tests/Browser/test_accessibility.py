from collections.abc import Callable
from pathlib import Path

import pytest
from playwright.sync_api import Page, expect
from support import COLOUR_RULES, DESKTOP, PHONE, violations, violations_in_both_schemes

OPEN_ALL = "document.querySelectorAll('details').forEach((details) => (details.open = true))"
KINDS_OF_PAGE = [
    "index.html",
    "guide/index.html",
    "guide/examples.html",
    "guide/tabs.html",
    "reference/folded.html",
    "reference/labels.html",
    "verification.html",
]

# For each visible piece of text, what the rules about colour depend on.
TEXT_STYLES = """() => {
    const layers = (element) => {
        if (!element) return "";
        const { backgroundColor, backgroundImage, opacity } = getComputedStyle(element);
        const layer = `${backgroundColor} ${backgroundImage} ${opacity};`;
        return layers(element.parentElement) + (layer === "rgba(0, 0, 0, 0) none 1;" ? "" : layer);
    };
    const hasText = ({ childNodes }) => [...childNodes].some((node) => node instanceof Text && node.data.trim());
    const describe = (element) => {
        const { color, fontSize, textDecorationLine } = getComputedStyle(element);
        const link = element.closest("a");
        const besideLink = link && getComputedStyle(link.parentElement).color;
        return [color, parseFloat(fontSize) > 18, textDecorationLine, besideLink, layers(element)].join();
    };
    const elements = [...document.body.querySelectorAll("*")];
    return [...new Set(elements.filter((element) => hasText(element) && element.checkVisibility()).map(describe))];
}"""


def text_styles(page: Page) -> set[str]:
    page.emulate_media(color_scheme="dark")
    dark = page.evaluate(TEXT_STYLES)
    page.emulate_media(color_scheme="light")
    return {*dark, *page.evaluate(TEXT_STYLES)}


@pytest.mark.parametrize("screen", ["desktop", "phone"])
def test_no_kind_of_page_has_a_violation(new_page: Callable[..., Page], sample: str, screen: str) -> None:
    page = new_page(viewport=PHONE if screen == "phone" else DESKTOP)
    for address in KINDS_OF_PAGE:
        page.goto(sample + address)
        page.evaluate(OPEN_ALL)
        assert violations_in_both_schemes(page) == [], address


def test_search_and_the_phone_menu_have_no_violation(new_page: Callable[..., Page], sample: str) -> None:
    page = new_page(viewport=PHONE)
    page.goto(sample + "guide/tabs.html")
    page.get_by_role("button", name="Menu").click()
    assert violations_in_both_schemes(page) == []
    page.get_by_role("button", name="Search").click()
    assert violations_in_both_schemes(page) == []
    page.keyboard.type("the")
    expect(page.get_by_role("option").first).to_be_visible()
    assert violations_in_both_schemes(page) == []


def test_no_page_of_the_guide_has_a_violation(page: Page, guide: str, guide_folder: Path) -> None:
    """The rules about colour take most of axe's time, so they run only on a page that has a new style of text."""
    without_colour = {rule: {"enabled": False} for rule in COLOUR_RULES}
    checked: set[str] = set()
    found: list[str] = []
    for file in sorted(set(guide_folder.rglob("*.html")) - {guide_folder / "404.html"}):
        page.goto(guide + file.relative_to(guide_folder).as_posix())
        styles = text_styles(page)
        on_page = violations(page, rules=without_colour) if styles <= checked else violations_in_both_schemes(page)
        found += [f"{file.name}: {violation}" for violation in on_page]
        checked |= styles
    assert found == []
