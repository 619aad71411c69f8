"""The headers that keep a page to itself: no inline script, no other origin, no framing."""

import re

_POLICY = (
    "default-src 'self'; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_PLAIN_HOST = re.compile(r"[A-Za-z0-9.-]+(:\d+)?")
_NO_SNIFFING = {"x-content-type-options": "nosniff"}

SECURITY_HEADERS = _NO_SNIFFING | {"content-security-policy": _POLICY}


def file_headers(media_type: str) -> dict[str, str]:
    # Only an SVG opens as a document. On every small module the policy would be dead weight.
    return SECURITY_HEADERS if media_type == "image/svg+xml" else _NO_SNIFFING


def page_headers(host: str) -> dict[str, str]:
    # Safari before 15.4 does not count a site's own sockets as 'self'.
    sockets = f" ws://{host} wss://{host}" if _PLAIN_HOST.fullmatch(host) else ""
    return _NO_SNIFFING | {
        "content-security-policy": f"{_POLICY}; connect-src 'self'{sockets}",
        # A table's address is its invitation.
        "referrer-policy": "same-origin",
        "permissions-policy": "camera=(), geolocation=(), microphone=()",
    }
