"""The docs' examples run, their links lead somewhere, and they leave nothing public out."""

import doctest
import re
from pathlib import Path

import pytest

import begum
import begum.coach
from begum.coach.wording import CONTRASTS, FACTS
from begum.formats.records import read_records
from begum.rules.rule_set import OPTIONS
from begum.web.errors import STATUS

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
TEXT = {page.name: page.read_text(encoding="utf-8") for page in PAGES}
MANUAL = "\n".join(TEXT.values())


@pytest.mark.parametrize("name", [name for name, text in TEXT.items() if ">>> " in text])
def test_the_python_examples_run(name):
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", TEXT[name], re.S))
    result = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(examples, {}, name, name, 0)
    )
    assert result.attempted
    assert not result.failed


@pytest.mark.parametrize("form", ["json", "text"])
def test_the_example_record_is_good(form):
    (example,) = re.findall(rf"```{form}\n(.*?)```", TEXT["records.md"], re.S)
    assert [entry.error for entry in read_records(example.encode())] == [None]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", TEXT[page.name])
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_readme_lists_every_page():
    assert [name for name in list(TEXT)[1:] if f"docs/{name}" not in TEXT["README.md"]] == []


def test_every_error_code_house_rule_and_export_is_documented():
    assert [code for code in STATUS if f"`{code}`" not in MANUAL] == []
    assert [key for key in OPTIONS if f"`{key}`" not in TEXT["rules.md"]] == []
    codes = [code for code in FACTS | CONTRASTS if "/" not in code]
    assert [code for code in codes if f"`{code}`" not in TEXT["coach.md"]] == []
    exports = {*begum.__all__, *begum.rules.__all__, *begum.coach.__all__}
    assert exports - set(re.findall(r"`(\w+)", TEXT["library.md"])) == set()


def test_every_route_is_documented(server):
    manual = re.sub(r"\{\w+\}", "{}", MANUAL).replace("…/", "/api/tables/{}/")
    paths = [re.sub(r"\{\w+\}", "{}", path) for path in server.app.openapi()["paths"]]
    assert [path for path in paths if path not in manual] == []
