"""Where this server can be reached, and where a request comes from."""

import re
from ipaddress import IPv4Interface, IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

import ifaddr
from starlette.requests import HTTPConnection
from starlette.types import Scope

from begum.web.site import Site

# Adapters of containers, virtual machines and VPNs, which no friend's phone can reach. Linux and
# macOS give an adapter a short name, and Windows its maker's description.
_VIRTUAL_ADAPTER = re.compile(
    r"^(docker|podman|cni|lx[cd]br|incusbr|br-|bridge|veth|virbr|vmnet|vnic|vboxnet"
    r"|u?tun|tap|wg|zt|feth|ppp|ipsec)"
    r"|(?<!wi-fi direct )virtual"  # that one is the laptop's own hotspot
    r"|vpn|tunnel|loopback|wireguard|wintun|tailscale|zerotier|hamachi|nordlynx|juniper|sonicwall",
    re.IGNORECASE,
)


def read_public_url(text: str) -> str:
    url = urlsplit(text.strip() if "://" in text else f"https://{text.strip()}")
    if url.scheme not in ("http", "https") or not url.hostname or url.path.strip("/") or url.query:
        raise ValueError("it must be like https://hearts.example.org, with no path")
    port = "" if url.port in (None, {"http": 80, "https": 443}[url.scheme]) else f":{url.port}"
    return f"{url.scheme}://{_bracketed(url.hostname.encode('idna').decode())}{port}"


def url_of(host: str, port: int) -> str:
    return f"http://{_bracketed(host)}:{port}"


def _bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def is_local(host: str) -> bool:
    """Whether this name leads only to the machine on which it is typed."""
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def network_url(host: str, port: int) -> str | None:
    """The address by which others on the network reach a server that listens on `host`."""
    if host not in ("0.0.0.0", "::"):
        return None if is_local(host) else url_of(host, port)
    found = [
        (_doubts(adapter.nice_name, IPv4Interface((ip.ip, ip.network_prefix))), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not is_local(ip.ip) and not ip_address(ip.ip).is_link_local
    ]
    return url_of(min(found)[-1], port) if found else None


def _doubts(adapter: str, own: IPv4Interface) -> tuple[bool, ...]:
    """Signs that this is not the network that the phones are on, the strongest first."""
    return (
        bool(_VIRTUAL_ADAPTER.search(adapter)),
        own.network.num_addresses <= 4,  # one end of a tunnel
        not own.ip.is_private,
        # On Wi-Fi the router has the first address. We have it in a network that we made ourselves.
        int(own.ip) == int(own.network.network_address) + 1,
        own.ip not in ip_network("192.168.0.0/16"),
    )


def own_base(request: HTTPConnection) -> str:
    scheme = "https" if request.url.is_secure else "http"
    return f"{scheme}://{request.url.netloc}"


def public_base(request: HTTPConnection) -> str | None:
    """The start of a link that a friend can open, or None if there is no such address."""
    site: Site = request.app.state.site
    if site.public_url:
        return site.public_url
    return site.network_url if is_local(request.url.hostname or "localhost") else own_base(request)


def link_base(request: HTTPConnection) -> str:
    return public_base(request) or own_base(request)


def table_url(request: HTTPConnection, table_id: str) -> str:
    return f"{link_base(request)}/t/{table_id}"


def is_foreign(request: HTTPConnection) -> bool:
    """Whether a browser sent this for another site's page, which cannot add `Authorization`."""
    origin = request.headers.get("origin")
    if origin is None or request.headers.get("authorization", "").lower().startswith("bearer "):
        return False
    is_own = origin.partition("://")[2].lower() == request.headers.get("host", "").lower()
    return not is_own and origin != request.app.state.site.public_url


def client_address(scope: Scope) -> str:
    """What limits count by. One IPv6 subscriber has a whole /64."""
    host: str = (scope.get("client") or ("unknown",))[0]
    if ":" not in host:
        return host
    try:
        return str(IPv6Address(host).ipv4_mapped or ip_network((host, 64), strict=False))
    except ValueError:
        return host
