"""Runs the client's own modules in Node."""

import json
import subprocess


def run_node(script, given):
    """What `script` prints as JSON, when it reads `given` as JSON from its standard input."""
    done = subprocess.run(
        ["node", script],
        input=json.dumps(given),
        capture_output=True,
        encoding="utf-8",
        timeout=600,
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
