"""What the browser tests share, apart from their fixtures."""

import os
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import Page, ViewportSize

PROJECT = Path(__file__).resolve().parents[2]
DOCGEN = str(Path(os.environ.get("DOCGEN", PROJECT / ".build/debug/docgen")).resolve())
CHROMIUM = os.environ.get("CHROMIUM") or shutil.which("chromium")
PHONE: ViewportSize = {"width": 390, "height": 844}
DESKTOP: ViewportSize = {"width": 1440, "height": 900}

COLOUR_RULES = ["color-contrast", "link-in-text-block"]

# Only a few lines come back, since Playwright takes longer to pass axe's whole report than axe takes to make it.
RUN_AXE = """async (options) => {
    const { violations } = await axe.run({ resultTypes: ["violations"], ...options });
    return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html.slice(0, 200)} ${node.failureSummary}`));
}"""


def write(root: Path, files: Mapping[str, str]) -> None:
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")


def build(root: Path, output: Path, environment: Mapping[str, str] | None = None) -> Path:
    command = [DOCGEN, "build", str(root), "--output", str(output)]
    run = subprocess.run(command, capture_output=True, text=True, check=False, env=environment)
    assert run.returncode == 0, run.stderr
    return output


def violations(page: Page, **options: object) -> list[str]:
    """What axe-core finds on the page as it is now. It takes the options of `axe.run`."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT + "; 0")
    return list(page.evaluate(RUN_AXE, options))


def violations_in_both_schemes(page: Page) -> list[str]:
    """Only colours differ between the schemes, so the dark one needs only the rules that look at them."""
    page.emulate_media(color_scheme="light")
    found = violations(page)
    page.emulate_media(color_scheme="dark")
    return found + [f"dark: {text}" for text in violations(page, runOnly=COLOUR_RULES)]


def top_pages(page: Page, query: str) -> list[str]:
    """Types a query into the search dialog, and gives the page of each result, such as `tokens/index`."""
    page.keyboard.press("Control+k")
    page.get_by_role("combobox").fill("")  # So that the last answer cannot pass for the next.
    page.keyboard.insert_text(query)
    page.wait_for_function("document.querySelector('.search-dialog [role=status]').textContent")
    links = page.locator("[role=option]").evaluate_all("all => all.map(({ href }) => href.slice(docgen.root.length))")
    return [link.partition(".html")[0] for link in links]


def clipboard(page: Page) -> str:
    return str(page.evaluate("navigator.clipboard.readText()"))
