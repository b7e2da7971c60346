"""`docgen serve`, as an author sees it."""

import subprocess
from collections.abc import Iterator
from pathlib import Path

import pytest
from playwright.sync_api import Page, expect
from support import DOCGEN, violations, write

FILLER = "Words that fill the screen.\n\n" * 100
REBUILD_MILLISECONDS = 20_000


def save(root: Path, text: str) -> None:
    write(root, {"content/index.md": f"# Home\n\n{text}\n\n{FILLER}"})


@pytest.fixture
def preview(tmp_path: Path, page: Page, errors: list[str]) -> Iterator[Page]:
    """The front page of a site in `tmp_path`. It is closed before the server ends, which it would see as an error."""
    write(tmp_path, {"docgen.yml": "title: Draft\nexamples:\n  languages: [sh]\n"})
    save(tmp_path, "First words.")
    with subprocess.Popen([DOCGEN, "serve", "--port", "0"], cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            url = next(line for line in server.stdout if line.startswith("Serving at")).split()[2]
            page.goto(url)
            expect(page.get_by_text("First words.")).to_be_visible(timeout=REBUILD_MILLISECONDS)
            errors.clear()  # Until the first build has ended, the server answers 503.
            yield page
            page.close()
        finally:
            server.terminate()


def test_a_saved_page_reloads_in_place(preview: Page, tmp_path: Path) -> None:
    preview.evaluate("scrollTo(0, 900)")
    save(tmp_path, "Second words.")
    expect(preview.get_by_text("Second words.")).to_be_attached(timeout=REBUILD_MILLISECONDS)
    preview.wait_for_function("scrollY === 900")


def test_a_failing_example_is_marked_in_place_until_it_is_mended(preview: Page, tmp_path: Path) -> None:
    save(tmp_path, "Unproved words.\n\n```sh\necho '<b>broken</b>' >&2; false\n```")
    expect(preview.locator(".fails .failure")).to_contain_text("<b>broken</b>", timeout=REBUILD_MILLISECONDS)
    expect(preview.get_by_text("Unproved words.")).to_be_visible()
    overlay = preview.locator("#docgen-overlay")
    expect(overlay).to_be_hidden()
    assert violations(preview) == []
    preview.get_by_role("button", name="1 error").click()
    expect(overlay).to_contain_text("content/index.md:")
    assert violations(preview) == []

    save(tmp_path, "Mended words.")
    expect(preview.get_by_text("Mended words.")).to_be_visible(timeout=REBUILD_MILLISECONDS)
    expect(overlay).to_have_count(0)


def test_an_error_that_no_page_marks_opens_the_panel(preview: Page, tmp_path: Path) -> None:
    save(tmp_path, "A [link](gone.md).")
    expect(preview.locator("#docgen-overlay")).to_be_visible(timeout=REBUILD_MILLISECONDS)
    expect(preview.locator("main")).to_contain_text("A link.")


def test_search_knows_the_latest_save(preview: Page, tmp_path: Path) -> None:
    save(tmp_path, "A zebra.")
    expect(preview.get_by_text("A zebra.")).to_be_visible(timeout=REBUILD_MILLISECONDS)
    preview.get_by_role("button", name="Search").click()
    preview.keyboard.insert_text("zebra")
    expect(preview.get_by_role("option")).to_have_count(1)
