from pathlib import Path

import pytest
from playwright.sync_api import Locator, Page, expect


def search(page: Page, query: str) -> Locator:
    page.keyboard.press("/")
    page.keyboard.insert_text(query)
    return page.get_by_role("option")


@pytest.mark.parametrize("keys", ["/", "Control+k", "Meta+k"])
def test_a_key_opens_it_and_escape_closes_it(page: Page, sample: str, keys: str) -> None:
    page.goto(sample)
    page.keyboard.press(keys)
    expect(page.get_by_role("combobox")).to_be_focused()
    expect(page.get_by_role("combobox")).to_have_value("")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_a_slash_typed_into_a_field_stays_there(page: Page, sample: str) -> None:
    page.goto(sample)
    page.get_by_label("Name").press("/")
    expect(page.get_by_label("Name")).to_have_value("/")


def test_nothing_of_it_loads_before_its_first_use(page: Page, sample: str) -> None:
    asked: list[str] = []
    page.on("request", lambda request: asked.append(request.url.removeprefix(sample)))
    page.goto(sample + "index.html")
    assert set(asked) == {"index.html", "logo.svg", "assets/docgen.css", "assets/docgen.js"}


def test_a_heading_comes_first_and_the_keyboard_reaches_the_rest(page: Page, sample: str) -> None:
    page.goto(sample + "guide/tabs.html")
    results = search(page, "rotation")
    expect(results.locator("strong")).to_have_text(["Rotation", "Words"])
    page.keyboard.press("ArrowDown")
    expect(results.nth(1)).to_have_attribute("aria-selected", "true")
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Enter")
    expect(page).to_have_url(sample + "reference/words.html#rotation")


@pytest.mark.parametrize(
    ("query", "context"),
    [("exchan", "for the next"), ("code_verifier", "The secret behind"), ("コード", "交換します")],
)
def test_it_finds_prefixes_identifiers_and_any_script(page: Page, sample: str, query: str, context: str) -> None:
    page.goto(sample)
    expect(search(page, query).filter(has_text=context).locator("span mark").first).to_contain_text(query)


def test_it_works_from_disk(page: Page, sample_folder: Path) -> None:
    page.goto((sample_folder / "guide/tabs.html").as_uri())
    search(page, "rotation").first.click()
    expect(page).to_have_url((sample_folder / "reference/words.html").as_uri() + "#rotation")


def test_a_result_on_the_same_page_closes_it(page: Page, sample: str) -> None:
    page.goto(sample + "reference/words.html")
    search(page, "rotation").first.click()
    expect(page.get_by_role("dialog")).to_be_hidden()


@pytest.mark.parametrize("start", ["index.html", "reference/folded.html"])
@pytest.mark.parametrize(
    ("query", "shown", "anchor"),
    [
        ("fromtsur", "hello fromtsur", "languages"),
        ("haskell hello", "hello fromlleksah", "languages"),
        ("bouldre", "a boulder", "gr%C3%B6%C3%9Fen"),
    ],
)
def test_a_result_opens_what_hides_it_even_from_disk(
    page: Page, sample_folder: Path, start: str, query: str, shown: str, anchor: str
) -> None:
    page.goto((sample_folder / start).as_uri())
    search(page, query).first.click()
    expect(page).to_have_url((sample_folder / "reference/folded.html").as_uri() + "#" + anchor)
    expect(page.get_by_text(shown).locator("visible=true")).to_have_count(1)
    if query != "haskell hello":  # The prose at the top has these words too.
        expect(page.get_by_text(shown).locator("visible=true")).to_be_in_viewport()


def test_a_result_leaves_the_open_tab_if_that_has_the_word(page: Page, sample: str) -> None:
    page.goto(sample + "reference/folded.html")
    page.get_by_role("tab", name="Ruby").click()
    search(page, "hello").filter(has_text="Languages").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(page.get_by_role("tab", selected=True)).to_have_text(["Ruby"])


def test_it_says_when_results_lack_a_word(page: Page, sample: str) -> None:
    page.goto(sample)
    search(page, "is a token exchanged for zebras")
    expect(page.get_by_role("status")).to_contain_text("with only some of these words")


def test_results_stay_text(page: Page, sample: str) -> None:
    page.goto(sample)
    result = search(page, "escaping").first
    expect(result).to_contain_text("<img src=x onerror=alert(1)>")
    expect(result).to_contain_text("<script>alert(2)</script>")
    expect(result.locator("img, script")).to_have_count(0)


def test_it_says_when_nothing_is_found(page: Page, sample: str) -> None:
    page.goto(sample)
    search(page, "zebra")
    expect(page.get_by_role("status")).to_have_text("Nothing found for “zebra”")


def test_it_says_when_the_index_is_out_of_reach_and_tries_again(page: Page, sample: str, errors: list[str]) -> None:
    page.goto(sample)
    page.route("**/search/*", lambda route: route.abort())
    results = search(page, "rotatio")
    expect(page.get_by_role("status")).to_contain_text("could not be loaded")
    page.unroute("**/search/*")
    errors.clear()
    page.keyboard.type("n")
    expect(results).to_have_count(2)
