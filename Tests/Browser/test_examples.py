"""Tabs, copying and the labels of examples."""

import subprocess
import sys
from collections.abc import Callable

from playwright.sync_api import Page, expect
from support import PHONE, clipboard


def test_a_tab_is_chosen_in_every_group_and_on_the_next_page(page: Page, sample: str) -> None:
    page.goto(sample + "guide/tabs.html")
    shown = page.get_by_role("tabpanel").locator(".source")
    expect(shown).to_have_text(["echo apple", "second apple"])
    page.get_by_role("tab", name="Android").first.click()
    expect(shown).to_have_text(["echo robot", "second robot"])
    page.goto(sample + "guide/more%20tabs.html")
    expect(shown).to_have_text(["echo robot", "second robot"])


def test_a_group_without_the_chosen_tab_keeps_the_choice_before(page: Page, sample: str) -> None:
    page.goto(sample + "guide/tabs.html")
    page.get_by_role("tab", name="Android").first.click()
    page.get_by_role("tab", name="Web").click()
    page.reload()
    expect(page.get_by_role("tab", selected=True)).to_have_text(["Android", "Web"])


def test_arrow_keys_move_between_tabs(page: Page, sample: str) -> None:
    page.goto(sample + "guide/tabs.html")
    tabs = page.get_by_role("tablist").last.get_by_role("tab")
    tabs.first.focus()
    for key, number in [("ArrowRight", 1), ("End", 2), ("ArrowRight", 0), ("ArrowLeft", 2), ("Home", 0)]:
        page.keyboard.press(key)
        expect(tabs.nth(number)).to_be_focused()
        expect(tabs.nth(number)).to_have_attribute("aria-selected", "true")


def test_a_link_to_an_example_opens_its_tab(page: Page, sample: str) -> None:
    page.goto(sample + "guide/tabs.html#example:3")
    expect(page.get_by_text("echo robot")).to_be_visible()


def test_a_link_opens_nested_tabs_and_an_inner_choice_keeps_them_open(page: Page, sample: str) -> None:
    page.goto(sample + "reference/folded.html#über")
    expect(page.get_by_role("heading", name="Über")).to_be_in_viewport()
    page.get_by_role("tab", name="Deep").click()
    page.get_by_role("tab", name="Near").last.click()
    expect(page.get_by_text("a rock")).to_be_visible()


def test_on_a_phone_an_arrow_shows_where_more_tabs_are(new_page: Callable[..., Page], sample: str) -> None:
    page = new_page(viewport=PHONE, has_touch=True)
    tabs = page.get_by_role("tablist").first

    def expect_arrows(*sides: bool) -> None:
        shown = "['::before', '::after'].map((side) => getComputedStyle(list, side).content !== 'none')"
        page.wait_for_function(f"([list, sides]) => `${{{shown}}}` === `${{sides}}`", arg=[tabs.element_handle(), sides])

    page.goto(sample + "guide/tabs.html")
    expect_arrows(False, False)
    page.goto(sample + "reference/folded.html")
    expect_arrows(False, True)
    tabs.tap(position={"x": tabs.evaluate("list => list.clientWidth") - 10, "y": 20})
    expect_arrows(True, True)
    page.get_by_role("tab", name="Haskell").click()
    page.reload()
    expect_arrows(True, False)


def test_the_copy_button_copies_what_is_shown(page: Page, sample: str) -> None:
    page.goto(sample + "guide/examples.html")
    page.get_by_label("Copy the code").first.press("Enter")
    expect(page.locator(".announcer")).to_have_text("Copied")
    assert clipboard(page) == "def shout(text: str) -> str:\n    return text.upper()  # <b>in any script</b>"


def test_copying_works_without_the_clipboard_api(page: Page, sample: str) -> None:
    page.goto(sample + "guide/examples.html")
    page.evaluate("navigator.clipboard.writeText = undefined")
    page.get_by_label("Copy the code").nth(1).click()
    expect(page.locator(".announcer")).to_have_text("Copied")
    assert clipboard(page) == "print(shout(greeting), 42)"


def test_of_a_terminal_session_only_the_commands_are_copied(page: Page, sample: str) -> None:
    page.goto(sample)
    page.get_by_label("Copy the code").click()
    expect(page.locator(".announcer")).to_have_text("Copied")
    assert clipboard(page) == "docgen build\nls public"


def test_the_whole_program_that_is_copied_runs(page: Page, sample: str) -> None:
    page.goto(sample + "reference/labels.html")
    example = page.locator(".listing:has(.program-button)").first
    example.locator("summary").click()
    example.get_by_role("button", name="Copy the whole program").click()
    expect(page.locator(".announcer")).to_have_text("Copied")
    assert subprocess.check_output([sys.executable, "-c", clipboard(page)], text=True).startswith("12 at ")


def test_a_program_with_hidden_lines_cannot_be_copied(page: Page, sample: str) -> None:
    page.goto(sample + "guide/examples.html")
    example = page.locator("[data-level=output]")
    expect(example.locator("summary")).to_contain_text("includes hidden code")
    expect(example.locator(".program-button")).to_have_count(0)


def test_a_label_opens_to_the_cases_and_their_sources(page: Page, sample: str) -> None:
    page.goto(sample + "guide/examples.html")
    example = page.locator("[data-level=vectors]")
    expect(example.locator("summary")).to_have_text("Passes 2 test vectors")
    expect(example.get_by_text("The alphabet")).to_be_hidden()
    example.locator("summary").press("Enter")
    expect(example.get_by_text("The alphabet")).to_be_visible()
    expect(example.locator(".proof-facts")).to_contain_text("1 of 1 line ran tested by calling shout(text)")


def test_an_example_that_needs_a_service_says_what_to_set(page: Page, sample: str) -> None:
    page.goto(sample + "guide/examples.html")
    example = page.locator("[data-level=ran]")
    example.locator("summary").click()
    expect(example.get_by_text("set FILES_URL")).to_be_visible()


def test_a_mistake_shows_both_answers_and_offers_no_copy(page: Page, sample: str) -> None:
    page.goto(sample + "guide/examples.html")
    mistake = page.locator(".mistake")
    expect(mistake.get_by_text("do not use this code")).to_be_visible()
    expect(mistake.locator(".miss :is(.expected, .actual)")).to_have_text(["ABC", "Abc"])
    expect(mistake.locator("button")).to_have_count(0)


def test_weak_levels_look_different_from_strong_ones(page: Page, sample: str) -> None:
    page.goto(sample + "guide/examples.html")
    colour = "label => getComputedStyle(label).color"
    levels = ["vectors", "syntax", "unchecked"]
    assert len({page.locator(f"[data-level={level}] .proof-line strong").evaluate(colour) for level in levels}) == 3
