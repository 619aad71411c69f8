"""The package as a host gets it. BEGUM_INSTALL=pip also installs with pip, which takes minutes."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.harness.members import PASSWORD
from tests.harness.players import play_until
from tests.harness.servers import ProcessServer
from tests.harness.services import Postgres, Redis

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


def test_it_runs_on_the_oldest_releases_that_it_allows(tmp_path):
    """Each dependency at its lower bound, with the newest of what those need in turn."""
    programs = tmp_path / "env" / "bin"
    subprocess.run([*UV, "venv", "--python", sys.executable, programs.parent], check=True)
    install = [*UV, "pip", "install", "--python", programs.parent]
    oldest = ["--resolution", "lowest-direct", "--only-binary", ":all:", "--extra", "cluster"]
    subprocess.run([*install, *oldest, "-r", ROOT / "pyproject.toml"], check=True)
    subprocess.run([*install, "--no-deps", wheel(tmp_path)], check=True)
    bound = re.search(r'"typer>=([\d.]+)', (ROOT / "pyproject.toml").read_text())[1]
    assert any(programs.parent.glob(f"lib/*/site-packages/typer-{bound}.*")), "it is the oldest"

    def said(*arguments):
        done = subprocess.run([programs / "begum", *arguments], capture_output=True, text=True)
        return done.stdout + done.stderr

    assert "Run the game's server" in said("--help")
    assert "Missing argument" in said("check")
    with Postgres() as postgres, Redis() as redis:
        options = {"command": [programs / "begum"], "cwd": tmp_path}
        with ProcessServer(postgres.new_database(), "--redis", redis.url, **options) as server:
            (player,) = server.table(1, {"hands": 1})
            assert play_until([player])["winners"]
            player.ok("POST", "/api/account", {"name": "Asha", "password": PASSWORD})
            for path in ("/?lang=hi", "/openapi.json", player.at("qr.svg"), "/api/me/data"):
                player.http.get(path).raise_for_status()
