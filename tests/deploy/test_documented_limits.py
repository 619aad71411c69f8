import re
from dataclasses import fields
from pathlib import Path

from begum.infra.limits import Limits

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "limits.md").read_text()


def test_the_page_gives_every_limit_with_its_default():
    documented = dict(re.findall(r"^\| `(\w+)` \| (\S+) \|", PAGE, re.MULTILINE))
    assert documented == {limit.name: str(limit.default) for limit in fields(Limits)}


def test_the_page_says_rightly_which_rates_are_counted_across_servers():
    source = "".join(path.read_text() for path in (ROOT / "src").rglob("*.py"))
    shared = set(re.findall(r'spend_everywhere\(\s*"(\w+)"', source))
    assert set(re.findall(r"^\| `(\w+)` .*\| Redis \|$", PAGE, re.MULTILINE)) == shared
