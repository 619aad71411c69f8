import os
import socket
import subprocess
import sys

import pytest

from begum.cli.failure import Failure
from begum.cli.serve import serve
from tests.harness.servers import ProcessServer


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"db": os.devnull + "/begum.db"}, "Cannot open the database"),
        ({"db": "mysql://localhost/begum"}, "postgresql://"),
        ({"redis": "redis://127.0.0.1:1"}, "postgresql://"),
        ({"public_url": "https://hearts.example/play"}, "no path"),
        ({"limit": ["socket=5"]}, "no limit 'socket'"),
        ({"time_zone": "Kolkata"}, "such as Asia/Kolkata"),
        ({"limit": ["tables_per_person=5"]}, "tables_per_person=60/600"),
    ],
)
def test_a_bad_option_gets_one_clear_line(tmp_path, options, words):
    with pytest.raises(Failure, match=words) as failure:
        serve(**{"port": 0, "db": str(tmp_path / "begum.db"), **options})
    assert "\n" not in str(failure.value)


def test_a_port_in_use_gets_one_line_on_standard_error(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        settings = os.environ | {"BEGUM_PORT": port, "BEGUM_DB": str(tmp_path / "begum.db")}
        command = [sys.executable, "-m", "begum", "serve"]
        result = subprocess.run(command, env=settings, capture_output=True, text=True)
    assert result.returncode == 1
    assert result.stderr == f"begum: Port {port} is already in use. Choose another with --port.\n"


@pytest.mark.skipif(sys.platform != "linux", reason="the data folder is set as on Linux")
def test_it_keeps_games_in_the_data_folder_and_says_how_to_let_friends_in(tmp_path):
    with ProcessServer("", env=os.environ | {"XDG_DATA_HOME": str(tmp_path)}) as server:
        assert "--host 0.0.0.0" in server.process.stdout.readline()
        assert (tmp_path / "begum" / "begum.db").exists()
