"""`python -m benchmarks.costs REVISION [PART...]`: this tree against an earlier one, in one run.

The parts are `routes`, `floods`, `storage` and `club`, and all are run unless some are named. Each
tree is measured by this same code, in a process of its own, on SQLite and over loopback.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[2]
PARTS = ("routes", "floods", "storage", "club")


def measure(tree: Path, part: str) -> dict[str, float]:
    environment = os.environ | {"PYTHONPATH": f"{tree / 'src'}{os.pathsep}{tree}"}
    command = [sys.executable, "-m", f"benchmarks.costs.{part}"]
    output = subprocess.check_output(command, cwd=tree, env=environment)
    return dict(json.loads(output))


def main(revision: str, *parts: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", revision, "src", "tests"], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        shutil.copytree(ROOT / "benchmarks", Path(folder) / "benchmarks")
        for part in parts or PARTS:
            before, after = measure(Path(folder), part), measure(ROOT, part)
            print(f"\n| {part} | {revision} | this tree | ratio |\n| --- | --- | --- | --- |")
            for case in sorted(after, key=lambda case: -before.get(case, 0)):
                old, new = before.get(case), after[case]
                ratio = f"{new / old:.2f}" if old else ""
                print(f"| {case} | {'' if old is None else f'{old:.1f}'} | {new:.1f} | {ratio} |")


if __name__ == "__main__":
    if not sys.argv[1:] or not set(sys.argv[2:]) <= set(PARTS):
        sys.exit(__doc__)
    main(*sys.argv[1:])
