import re
import subprocess
from pathlib import Path

import pytest
import typer

from begum.cli.app import app

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("name", ["Dockerfile", "compose.yaml", "begum@.service"])
def test_each_setting_in_a_deployment_file_is_one_that_the_server_reads(name):
    known = {option.envvar for option in typer.main.get_command(app).commands["serve"].params}
    used = set(re.findall(r"BEGUM_\w+", (ROOT / "deploy" / name).read_text()))
    assert used
    assert used <= known


def test_the_unit_lets_libpq_look_in_its_home():
    """Where it is forbidden to look for a certificate, it connects again without TLS."""
    lines = (ROOT / "deploy" / "begum@.service").read_text().splitlines()
    assert {"Environment=HOME=/var/lib/begum", "StateDirectory=begum"} <= set(lines)
    assert "ProtectHome=tmpfs" in lines  # for a libpq that takes the home from /etc/passwd


def test_the_file_with_the_password_reaches_neither_git_nor_an_image():
    subprocess.run(["git", "check-ignore", "--quiet", "deploy/.env"], cwd=ROOT, check=True)
    everything, *others = (ROOT / ".dockerignore").read_text().split()
    assert (everything, others[-1]) == ("*", "**/.env")  # the last line that matches decides
