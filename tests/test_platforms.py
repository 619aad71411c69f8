"""CI runs on neither Windows nor a Mac, but both must be able to install without a compiler."""

import subprocess
import tomllib
from pathlib import Path

import pytest
from uv import find_uv_bin

PROJECT = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text())["project"]


def resolve(platform, python, *options):
    command = [find_uv_bin(), "pip", "compile", "-", "--quiet", "--no-header", "--no-annotate"]
    command += ["--python-platform", platform, "--python-version", python, *options]
    needs = "\n".join(PROJECT["dependencies"])
    return subprocess.run(
        command, input=needs, text=True, stdout=subprocess.PIPE, check=True
    ).stdout


@pytest.mark.parametrize("python", ["3.11", "3.13"])
@pytest.mark.parametrize(
    "platform", ["x86_64-pc-windows-msvc", "x86_64-apple-darwin", "aarch64-apple-darwin"]
)
def test_every_release_that_an_installer_picks_has_a_wheel(platform, python):
    assert resolve(platform, python) == resolve(platform, python, "--only-binary", ":all:")
