"""Moving about: the sidebar, the outline, the theme switch, phones, print, the keyboard, and no JavaScript."""

from collections.abc import Callable
from pathlib import Path

import pytest
from playwright.sync_api import Page, expect
from support import DESKTOP, PHONE, build, write

LIGHT, DARK = "rgb(255, 255, 255)", "rgb(20, 22, 28)"


def test_the_theme_follows_the_system_until_it_is_switched(new_page: Callable[..., Page], sample: str) -> None:
    page = new_page(color_scheme="dark")
    page.goto(sample)
    expect(page.locator("body")).to_have_css("background-color", DARK)
    page.get_by_role("button", name="Dark theme", pressed=True).click()
    expect(page.locator("body")).to_have_css("background-color", LIGHT)
    page.goto(sample + "guide/tabs.html")
    expect(page.locator("body")).to_have_css("background-color", LIGHT)


def test_everything_works_when_storage_is_refused(page: Page, sample: str) -> None:
    page.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw new Error('refused') } })")
    page.goto(sample + "guide/tabs.html")
    page.get_by_role("button", name="Dark theme").click()
    page.get_by_role("tab", name="Web").click()
    expect(page.locator("body")).to_have_css("background-color", DARK)
    expect(page.get_by_text("second web")).to_be_visible()


def test_the_outline_follows_the_scroll(page: Page, sample: str) -> None:
    page.goto(sample + "reference/long.html")
    current = page.get_by_role("navigation", name="On this page").locator("[aria-current]")
    page.locator("#section-3").evaluate("heading => heading.scrollIntoView()")
    expect(current).to_have_text("Section 3")
    page.mouse.move(700, 400)
    page.mouse.wheel(0, -300)
    expect(current).to_have_text("Section 2")


@pytest.mark.parametrize("scripts", [True, False])
def test_the_phone_menu_opens_and_leads_on(new_page: Callable[..., Page], sample: str, scripts: bool) -> None:
    page = new_page(viewport=PHONE, has_touch=True, java_script_enabled=scripts)
    page.goto(sample + "guide/tabs.html")
    menu = page.get_by_role("navigation", name="Pages")
    expect(menu).to_be_hidden()
    page.get_by_role("button", name="Menu").tap()
    menu.get_by_role("link", name="Examples").tap()
    expect(page).to_have_url(sample + "guide/examples.html")


def test_the_phone_menu_closes_on_escape_and_on_a_wide_screen(new_page: Callable[..., Page], sample: str) -> None:
    page = new_page(viewport=PHONE)
    page.goto(sample)
    for close in [lambda: page.keyboard.press("Escape"), lambda: page.set_viewport_size(DESKTOP)]:
        page.get_by_role("button", name="Menu").press("Enter")
        expect(page.locator(":popover-open")).to_have_count(1)
        close()
        expect(page.locator(":popover-open")).to_have_count(0)


def test_on_a_phone_the_outline_opens_from_the_header(new_page: Callable[..., Page], sample: str) -> None:
    page = new_page(viewport=PHONE)
    page.goto(sample + "reference/long.html")
    page.get_by_role("button", name="On this page").click()
    page.get_by_role("link", name="Section 3", exact=True).click()
    expect(page.locator("#section-3")).to_be_in_viewport()
    expect(page.get_by_role("navigation", name="On this page")).to_be_hidden()


def test_on_a_phone_a_table_scrolls_and_the_page_does_not(new_page: Callable[..., Page], sample: str) -> None:
    page = new_page(viewport=PHONE)
    page.goto(sample)
    assert page.locator(".table-box").evaluate("box => box.scrollWidth > box.clientWidth")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_the_keyboard_skips_to_the_content_and_reaches_the_next_page(page: Page, sample: str) -> None:
    page.goto(sample)
    page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="Skip to the content")).to_be_in_viewport()
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    expect(page.locator("main :focus")).to_have_count(1)
    for _ in range(30):
        assert page.evaluate("getComputedStyle(document.activeElement).outlineStyle") == "solid"
        if page.evaluate("document.activeElement.rel") == "next":
            break
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page).to_have_url(sample + "guide/index.html")


def test_without_javascript_all_is_shown_and_no_button_is_dead(new_page: Callable[..., Page], sample: str) -> None:
    page = new_page(java_script_enabled=False)
    page.goto(sample + "guide/tabs.html")
    expect(page.locator("pre:visible")).to_have_count(6)
    expect(page.locator(".tab-label:visible")).to_have_text(["iOS", "Android", "iOS", "Web", "Android"])
    expect(page.get_by_role("button")).to_have_count(0)


def test_print_is_light_and_shows_every_tab_and_no_menu(new_page: Callable[..., Page], sample: str) -> None:
    page = new_page(color_scheme="dark")
    page.goto(sample + "guide/tabs.html")
    page.emulate_media(media="print")
    expect(page.locator("body")).to_have_css("background-color", LIGHT)
    expect(page.locator("pre:visible")).to_have_count(6)
    expect(page.locator("nav:visible, button:visible")).to_have_count(0)


def test_an_old_address_redirects_and_keeps_its_anchor(page: Page, sample: str) -> None:
    page.goto(sample + "old/long/#section-2", wait_until="commit")
    expect(page).to_have_url(sample + "reference/long.html#section-2")


def test_custom_styles_outrank_the_theme(page: Page, tmp_path: Path) -> None:
    styles = ":root { --accent: rgb(0, 90, 90) } h1 { font-size: 50px }"
    home = "# Home\n\n[Up](#home)\n"
    write(tmp_path, {"docgen.yml": "title: Brand\n", "content/index.md": home, "templates/custom.css": styles})
    page.goto((build(tmp_path, tmp_path / "public") / "index.html").as_uri())
    expect(page.locator("h1")).to_have_css("font-size", "50px")
    expect(page.get_by_role("link", name="Up")).to_have_css("color", "rgb(0, 90, 90)")


@pytest.mark.parametrize("has_scripts", [True, False])
def test_a_section_opens_in_place(new_page: Callable[..., Page], tmp_path: Path, has_scripts: bool) -> None:
    settings = "title: Kit\nnav:\n  - index.md\n  - Guides:\n      - start.md\n"
    write(tmp_path, {"docgen.yml": settings, "content/index.md": "# Home", "content/start.md": "# Start"})
    home = (build(tmp_path, tmp_path / "public") / "index.html").as_uri()
    page = new_page(java_script_enabled=has_scripts)
    page.goto(home)
    menu = page.get_by_role("navigation", name="Pages")
    section = menu.locator("summary")
    arrow = "summary => getComputedStyle(summary, '::after').rotate"
    expect(menu.get_by_text("Start")).to_be_hidden()
    assert section.evaluate(arrow) == "-45deg"
    section.click()
    expect(menu.get_by_text("Start")).to_be_visible()
    assert (section.evaluate(arrow), page.url) == ("45deg", home)
