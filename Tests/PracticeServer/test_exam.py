"""The exam itself. The guide shows that good clients pass it, and these show that bad ones do not."""

import re
import sys
from pathlib import Path

import pytest

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "content/_support/practice-server"))
from auth_server import app

http = app.test_client()


def sit(answer: dict[str, str], **options: str) -> str:
    step = http.post("/exam/start", data=options).get_json()
    while step["do"] != "stop":
        step = http.post("/exam/next", data=answer).get_json()
    return str(step["report"])


@pytest.mark.parametrize("answer", [{"value": "yes"}, {"value": ""}, {"error": "<b>no</b>"}])
def test_a_client_that_sends_nothing_fails_whatever_it_reports(answer: dict[str, str]) -> None:
    report = sit(answer, stop_at_failure="yes")
    assert report.startswith("FAILED: ") and report.endswith("0 of 1 situations passed")


def test_the_report_shows_an_error_as_text_and_links_only_to_a_web_page() -> None:
    sit({"error": "<b>no</b>"}, stop_at_failure="yes")
    page = http.get("/exam?guide=https://guide.example.com/").text
    assert "&lt;b&gt;no" in page and re.search(r'href="https://guide.example.com/[a-z/-]+\.html"', page)
    assert "href=" not in http.get("/exam?guide=javascript:alert(1)").text


def test_each_situation_links_to_a_page_of_the_guide() -> None:
    from practice.exam.sitting import SITUATIONS

    content = Path(__file__).resolve().parents[2] / "content"
    assert SITUATIONS and [one.page for one in SITUATIONS if not (content / f"{one.page}.md").exists()] == []
