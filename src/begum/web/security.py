"""The headers that keep a page to itself: no inline script, no other origin, no framing."""

import re

_POLICY = (
    "default-src 'self'; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_PLAIN_HOST = re.compile(r"[A-Za-z0-9.-]+(:\d+)?")

SECURITY_HEADERS = {
    "content-security-policy": _POLICY,
    "x-content-type-options": "nosniff",
}


def page_headers(host: str) -> dict[str, str]:
    # Safari before 15.4 does not count a site's own sockets as 'self'.
    sockets = f" ws://{host} wss://{host}" if _PLAIN_HOST.fullmatch(host) else ""
    return SECURITY_HEADERS | {
        "content-security-policy": f"{_POLICY}; connect-src 'self'{sockets}",
        # A table's address is its invitation.
        "referrer-policy": "same-origin",
        "permissions-policy": "camera=(), geolocation=(), microphone=()",
    }
