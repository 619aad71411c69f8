"""The package as a host gets it. BEGUM_INSTALL=pip also installs with pip, which takes minutes."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.harness.players import play_until
from tests.harness.servers import ProcessServer

ROOT = Path(__file__).parents[1]
UV = (sys.executable, "-m", "uv", "--quiet")
with_pip = pytest.mark.skipif(os.environ.get("BEGUM_INSTALL") != "pip", reason="BEGUM_INSTALL=pip")


def wheel(folder):
    subprocess.run([*UV, "build", "--wheel", "--out-dir", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


def git_url(_):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize(
    ("installer", "source"),
    [
        ("uv", wheel),
        pytest.param("pip", wheel, marks=with_pip),
        pytest.param("pip", git_url, marks=with_pip),
    ],
)
def test_installed_in_an_empty_environment_it_plays_a_game(tmp_path, installer, source):
    programs = tmp_path / "env" / "bin"
    if installer == "pip":
        subprocess.run([sys.executable, "-m", "venv", programs.parent], check=True)
        install = [programs / "pip", "install", "--quiet"]
    else:
        subprocess.run([*UV, "venv", "--python", sys.executable, programs.parent], check=True)
        install = [*UV, "pip", "install", "--python", programs.parent]
    subprocess.run([*install, source(tmp_path)], check=True)

    # With nothing else on the path, there is no Node either.
    alone = {"command": [programs / "begum"], "cwd": tmp_path, "env": {"PATH": str(programs)}}
    with ProcessServer("begum.db", **alone) as server:
        players = server.table(1, {"target": 25}, bots="medium")
        assert play_until(players)["winners"]
        http = players[0].http
        page = http.get(f"/t/{players[0].table_id}", headers={"accept-language": "hi"}).text
        assert "हार्ट्स" in page
        files = set(re.findall(r'"(/static/[^"#]+)', page))
        assert any(name.endswith("deck.svg") for name in files)
        assert {http.get(name).status_code for name in files} == {200}
    weights = "begum/bots/neural/weights/*"
    installed = {path.name for path in programs.parent.glob(f"lib/*/site-packages/{weights}")}
    assert installed == {path.name for path in (ROOT / "src").glob(weights)} != set()
