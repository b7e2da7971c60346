"""The generated reference of an API, as the starter site has it."""

import subprocess
from collections.abc import Callable
from pathlib import Path

import pytest
from playwright.sync_api import Page, expect
from support import DOCGEN, PHONE, build, violations_in_both_schemes


@pytest.fixture(scope="module")
def portal(tmp_path_factory: pytest.TempPathFactory) -> Path:
    root = tmp_path_factory.mktemp("portal")
    subprocess.run([DOCGEN, "init", "--template", "api", str(root / "site")], capture_output=True, check=True)
    return build(root / "site", root / "public")


def test_an_example_and_its_operation_lead_to_each_other(page: Page, portal: Path) -> None:
    page.goto((portal / "index.html").as_uri())
    page.get_by_role("link", name="GET /notes/{id}").click()
    expect(page.get_by_role("heading", name="Read a note")).to_be_in_viewport()
    page.get_by_role("link", name="Read it back").click()
    expect(page.locator(":target")).to_contain_text("GET /notes/note_123")


def test_examples_stand_beside_the_fields_or_above_them(new_page: Callable[..., Page], portal: Path) -> None:
    for page, is_beside in [(new_page(), True), (new_page(viewport=PHONE), False)]:
        page.goto((portal / "reference/notes.html").as_uri())
        fields, examples = (page.locator(name).first.bounding_box() for name in [".api-details", ".api-examples"])
        assert fields and examples and (examples["x"] >= fields["x"] + fields["width"]) == is_beside
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize("address", ["index.html", "reference/index.html", "reference/notes.html"])
def test_it_is_accessible(page: Page, portal: Path, host: Callable[[Path], str], address: str) -> None:
    page.goto(host(portal) + address)
    assert violations_in_both_schemes(page) == []
