"""Every link in the manual leads somewhere, and every page and picture is linked to."""

import re

import pytest
from manual import DOCS, PAGES, README, ROOT, prose

LINKING = [*PAGES, ROOT / "CHANGELOG.md"]


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    """The file and the anchor of each link within the project."""
    text = re.sub(r"`[^`\n]*`", "", prose(page))
    for target in re.findall(r"""(?:\]\(|\b(?:src|href)=")(?!https?:)([^)"]+)""", text):
        name, _, anchor = target.partition("#")
        yield (page.parent / name).resolve() if name else page, anchor


@pytest.mark.parametrize("page", LINKING, ids=lambda page: page.name)
def test_every_link_and_anchor_exists(page):
    broken = [
        (path.name, anchor)
        for path, anchor in links(page)
        if not path.exists() or (anchor and anchor not in anchors(path))
    ]
    assert broken == []


def test_the_readme_lists_every_page():
    assert set(DOCS.glob("*.md")) - {path for path, _ in links(README)} == set()


def test_every_picture_is_shown():
    pictures = {*DOCS.glob("images/*.png"), *DOCS.glob("images/*.gif")}
    assert pictures - {path for page in PAGES for path, _ in links(page)} == set()


def test_every_page_that_the_code_names_exists():
    files = [*ROOT.glob("*.toml"), *ROOT.glob("*.spec"), *ROOT.glob(".ci/*")]
    files += [file for folder in ("arcade", "assets", "benchmarks", "tools") for file in (ROOT / folder).rglob("*.py")]
    texts = (file.read_text("utf-8") for file in files if file.is_file())
    named = {name for text in texts for name in re.findall(r"(?<![\w/])docs/[\w-]+\.md", text)}
    assert named
    assert {name for name in named if not (ROOT / name).exists()} == set()


def test_every_file_that_contributors_are_sent_to_exists():
    sources = [file.as_posix() for folder in ("arcade", "assets", "tests") for file in (ROOT / folder).rglob("*.py")]
    named = re.findall(r"`([\w/]+\.py)`", prose(DOCS / "contributing.md"))
    assert named
    assert [name for name in named if not any(source.endswith(f"/{name}") for source in sources)] == []
