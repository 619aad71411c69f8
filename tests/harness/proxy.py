"""A real nginx on loopback, running the shipped `deploy/nginx.conf` with its blanks filled in."""

import re
import signal
import ssl
import subprocess
import tempfile
from pathlib import Path

from tests.harness.services import Service, free_port, program

SHIPPED = Path(__file__).parents[2] / "deploy" / "nginx.conf"

_MAIN = """
daemon off;
pid {folder}/nginx.pid;
error_log stderr notice;
error_log {folder}/error.log info;
worker_rlimit_nofile 8192;
events {{ worker_connections 8192; }}
http {{
    access_log off;
    client_body_temp_path {folder}/body;
    proxy_temp_path {folder}/proxy;
    fastcgi_temp_path {folder}/fastcgi;
    scgi_temp_path {folder}/scgi;
    uwsgi_temp_path {folder}/uwsgi;
    include {folder}/begum.conf;
}}
"""


class Nginx(Service):
    ready_line = "start worker process "
    stop_signal = signal.SIGTERM  # so that it takes its worker along

    def __init__(self, server_ports):
        nginx = program("nginx")
        self._scratch = tempfile.TemporaryDirectory(prefix="begum-nginx-")
        self.folder = folder = Path(self._scratch.name)
        folder.chmod(0o755)  # under root, the worker runs as nobody
        self.port, self.plain_port = free_port(), free_port()
        self.url = f"https://127.0.0.1:{self.port}"
        self.tls = _certify(folder)
        (folder / "begum.conf").write_text(self._filled_in(server_ports))
        (folder / "nginx.conf").write_text(_MAIN.format(folder=folder))
        self.command = [nginx, "-e", "stderr", "-p", folder, "-c", folder / "nginx.conf"]

    def _filled_in(self, server_ports):
        text = SHIPPED.read_text()
        blanks = {
            r"server 127.0.0.1:8001(.*)": "\n".join(
                rf"server 127.0.0.1:{port}\1" for port in server_ports
            ),
            r"listen 80\b": f"listen 127.0.0.1:{self.plain_port}",
            r"listen 443\b": f"listen 127.0.0.1:{self.port}",
            r"listen \[::\].*": "",
            r"/etc/letsencrypt/live/[^/]+|/var/log/nginx|/var/www/html": str(self.folder),
        }
        for blank, filling in blanks.items():
            text, found = re.subn(blank, filling, text)
            assert found, blank
        return text

    def __exit__(self, *_):
        self.stop()
        self._scratch.cleanup()


def _certify(folder):
    """Makes a certificate for loopback, and returns a client's context that trusts it."""
    certificate = folder / "fullchain.pem"
    key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes"]
    name = ["-subj", "/CN=begum", "-addext", "subjectAltName=IP:127.0.0.1"]
    files = ["-keyout", folder / "privkey.pem", "-out", certificate]
    command = [program("openssl"), "req", "-x509", "-days", "2", *key, *name, *files]
    subprocess.run(command, check=True, capture_output=True)
    return ssl.create_default_context(cafile=certificate)
