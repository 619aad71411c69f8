import httpx

from begum.bots.neural.layers import WEIGHTS
from begum.web import assets

MOST_BYTES = 450_000


def test_the_engine_is_sent_with_the_servers_own_weights_within_its_budget(server):
    # gzip is the weaker of the two compressions.
    engine, weights = (
        httpx.get(server.url + assets.url(name), headers={"accept-encoding": "gzip"})
        for name in ("engine.js", "policy.npz")
    )
    assert engine.content == (assets.BUILT / "engine.js").read_bytes()
    assert weights.content == (WEIGHTS / "policy.npz").read_bytes()
    assert engine.num_bytes_downloaded + weights.num_bytes_downloaded <= MOST_BYTES
