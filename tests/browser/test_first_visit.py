"""What a first visit may cost. benchmarks/first_visit.py measures its time too."""

from urllib.parse import urlsplit

import pytest

from benchmarks import first_visit

# What version 0.1.0 sent before the first card, by that benchmark.
RELEASED_BYTES = {
    ("en", "brotli"): 105_000,
    ("en", "gzip"): 115_000,
    ("hi", "brotli"): 117_000,
    ("hi", "gzip"): 127_000,
}


@pytest.mark.parametrize(("language", "encoding"), RELEASED_BYTES)
def test_a_first_card_is_reached_in_few_requests_and_bytes(browser, server, language, encoding):
    with (
        first_visit.relayed(urlsplit(server.url).port) as relay,
        first_visit.new_phone(browser, language, is_slow=False) as page,
    ):
        visit = first_visit.visit(page, relay, first_visit.HOSTS[encoding])
    assert any("/live" in path for path in visit.requests)
    opening = next(at for at, path in enumerate(visit.requests) if path.startswith("/t/"))
    script = next(path for path in visit.requests if "/table/" in path)
    assert visit.requests.index(script) < opening, "the front page fetches the table's files"
    assert not any("/portraits/" in path for path in visit.requests), "they come after the card"
    assert len(visit.requests) <= first_visit.MOST_REQUESTS, visit.requests
    assert visit.first_card_bytes <= first_visit.MOST_BYTES * RELEASED_BYTES[language, encoding]
    assert visit.other_origins == set()
