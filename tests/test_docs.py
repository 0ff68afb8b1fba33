"""The manual's examples run, and its links lead somewhere."""

import doctest
import json
import re
from pathlib import Path

import pytest

from tests.cli.running import run

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_api_examples():
    result = doctest.testfile(str(ROOT / "docs" / "api.md"), module_relative=False)
    assert result.attempted > 10
    assert result.failed == 0


@pytest.mark.parametrize("game", ["village-green", "pergola"])
def test_the_example_position_is_scored_without_a_warning(game, tmp_path):
    blocks = re.findall(
        r"```yaml\n(.*?)```", (ROOT / "docs" / f"{game}.md").read_text(encoding="utf-8"), re.DOTALL
    )
    (tmp_path / "example.yaml").write_text(next(block for block in blocks if f"game: {game}" in block))
    result = run("score", tmp_path / "example.yaml", "--json")
    assert (result.exit_code, result.stderr) == (0, "")
    assert json.loads(result.stdout)["total"] > 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_source_file_that_a_page_names_exists(page):
    sources = [path for top in ("src", "tests", "benchmarks", "docs") for path in (ROOT / top).rglob("*.py")]
    named = re.findall(r"`([a-z_/]+\.py)`", page.read_text(encoding="utf-8"))
    assert [name for name in named if not any(path.match(name) for path in sources)] == []
