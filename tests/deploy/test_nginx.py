"""The shipped proxy file, in a real nginx, before real servers."""

from contextlib import closing

import httpx
import pytest

from begum.infra.limits import Limits, Rate
from begum.web.qr_codes import qr_code
from tests.harness.players import Player, error_of, play_until
from tests.harness.proxy import Nginx
from tests.harness.servers import ThreadServer
from tests.harness.services import free_port


@pytest.fixture
def nginx(tmp_path):
    """One of its two servers is down."""
    limits = Limits(guests_per_address=Rate(3, 60))
    options = {"limits": limits, "rate_limits": True, "trusted_proxies": ["127.0.0.1"]}
    with (
        ThreadServer(tmp_path / "begum.db", **options) as server,
        Nginx([free_port(), server.port]) as proxy,
    ):
        yield proxy


def client(nginx, address="127.0.0.1"):
    transport = httpx.HTTPTransport(verify=nginx.tls, local_address=address)
    return httpx.Client(base_url=nginx.url, transport=transport, trust_env=False)


def test_a_game_is_played_over_tls_and_its_link_is_the_public_one(nginx):
    with closing(Player(nginx.url, tls=nginx.tls)) as player:
        made = player.ok("POST", "/api/tables", {"rules": {"hands": 1}, "bots": "easy"})
        assert made["url"] == f"{nginx.url}/t/{made['id']}"
        player.table_id = made["id"]
        player.command("start")
        assert play_until([player])["phase"] == "over"


def test_a_browser_gets_a_secure_cookie_that_works_only_from_the_site_itself(nginx):
    with client(nginx) as browser:
        welcome = browser.post("/api/sessions")
        assert "secure" in welcome.headers["set-cookie"].lower()
        assert "max-age" in welcome.headers["strict-transport-security"]
        assert browser.post("/api/tables", headers={"origin": nginx.url}).is_success
        foreign = browser.post("/api/tables", headers={"origin": "https://elsewhere.example"})
        assert error_of(foreign) == (403, "wrong_origin")


def test_limits_count_the_real_address_whatever_a_client_claims(nginx):
    with client(nginx, "127.0.0.2") as one, client(nginx, "127.0.0.3") as other:
        claims = [{"x-forwarded-for": f"192.0.2.{number}"} for number in range(4)]
        answers = [one.post("/api/sessions", headers=claim).status_code for claim in claims]
        assert answers == [200, 200, 200, 429]
        assert other.post("/api/sessions").is_success


def test_plain_http_is_sent_on_to_https_but_for_the_proof_that_renews_a_certificate(nginx):
    proof = nginx.folder / ".well-known/acme-challenge/token"
    proof.parent.mkdir(parents=True)
    proof.write_text("token.key")
    with httpx.Client(base_url=f"http://127.0.0.1:{nginx.plain_port}", trust_env=False) as plain:
        assert plain.get("/.well-known/acme-challenge/token").text == "token.key"
        assert plain.get("/privkey.pem").status_code == 308
        answer = plain.get("/rules?lang=hi", headers={"host": "forged.example"})
    assert answer.headers["location"] == "https://hearts.example.org/rules?lang=hi"


def test_the_code_of_a_seat_link_is_in_no_log_even_when_the_servers_are_down(tmp_path):
    with (
        ThreadServer(tmp_path / "begum.db", trusted_proxies=["127.0.0.1"]) as server,
        Nginx([free_port(), server.port]) as nginx,
        client(nginx) as browser,
    ):
        (asha,) = server.table()
        as_released = f"/api/tables/{asha.table_id}/qr.svg?code=hush"
        link = f"{nginx.url}/t/{asha.table_id}#seat=hush"
        assert browser.get(as_released).content == qr_code(link).body
        server.stop()
        assert browser.get(as_released).status_code == browser.get("/rules").status_code == 502
        nginx.stop()
        requests, errors = ((nginx.folder / log).read_text() for log in ("begum.log", "error.log"))
    assert "qr.svg" in requests and "/rules" in errors
    assert "hush" not in requests + errors
