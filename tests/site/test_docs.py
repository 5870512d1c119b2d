"""The manual's links lead somewhere, and its example runs."""

import re

import pytest

from tests.support.server import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]


def prose_of(page):
    return re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)


def anchors_of(page):
    headings = re.findall(r"^#+ (.+)$", prose_of(page), flags=re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links_of(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose_of(page)):
        yield ((page.parent / path).resolve() if path else page), anchor


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_to_a_file_and_a_heading(page):
    broken = [
        f"{target.name}#{anchor}"
        for target, anchor in links_of(page)
        if not target.exists() or (anchor and anchor not in anchors_of(target))
    ]
    assert broken == []


def test_every_page_can_be_reached_from_another():
    linked = {target for page in PAGES for target, _ in links_of(page) if target != page}
    assert set(PAGES[1:]) - linked == set()


def test_the_apis_example_plays_a_command(server, capsys):
    [page] = [each for each in PAGES if each.name == "api.md"]
    [example] = re.findall(r"```python\n(.*?)```", page.read_text(), flags=re.DOTALL)
    exec(example.replace("http://127.0.0.1:8000", server.url), {})
    assert "'text':" in capsys.readouterr().out
