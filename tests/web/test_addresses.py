"""Which of a laptop's addresses goes into invitations."""

import ifaddr
import pytest

from begum.web.addresses import network_url

WI_FI = "Intel(R) Wi-Fi 6 AX201 160MHz"
OTHERS = {
    "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1/24",
    "VMware Virtual Ethernet Adapter for VMnet8": "192.168.18.1/24",
    "Hyper-V Virtual Ethernet Adapter": "172.17.96.1/20",
    "TAP-Windows Adapter V9": "10.8.0.6/24",
    "WireGuard Tunnel": "192.168.2.5/24",
    "Fortinet SSL VPN Virtual Ethernet Adapter": "10.0.1.9/24",
    "Famatech Radmin VPN Ethernet Adapter": "26.1.2.3/8",
    "Software Loopback Interface 1": "127.0.0.1/8",
    "docker0": "172.17.0.1/16",
    "wg0": "10.0.0.2/24",
    "tailscale0": "100.70.1.2/32",
    "ztabcdef": "192.168.191.7/24",
    "bridge100": "192.168.64.1/24",
    "utun4": "10.0.0.7/32",
    # Known by their addresses alone.
    "A host-only adapter": "192.168.10.1/24",
    "The office": "192.168.0.9/32",
    "A mesh": "100.64.0.9/10",
}


def chosen(monkeypatch, addresses):
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP(ip, int(prefix), name)])
        for name, address in addresses.items()
        for ip, prefix in [address.split("/")]
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    return network_url("0.0.0.0", 8000)


@pytest.mark.parametrize("name", [WI_FI, "wlp2s0", "en0"])
@pytest.mark.parametrize("own", ["192.168.68.104/24", "10.20.3.4/16", "172.20.10.2/28"])
def test_the_wi_fi_wins_over_virtual_machines_and_vpns(monkeypatch, name, own):
    assert chosen(monkeypatch, OTHERS | {name: own}) == f"http://{own.split('/')[0]}:8000"


@pytest.mark.parametrize(
    ("name", "own"),
    [
        ("Microsoft Wi-Fi Direct Virtual Adapter #2", "192.168.137.1"),  # the laptop's hotspot
        ("Hyper-V Virtual Ethernet Adapter #2", "192.168.68.104"),  # a switch that took the Wi-Fi
    ],
)
def test_a_virtual_adapter_that_phones_do_reach_wins_over_the_others(monkeypatch, name, own):
    machines = dict(list(OTHERS.items())[:3])
    assert chosen(monkeypatch, machines | {name: f"{own}/24"}) == f"http://{own}:8000"


def test_with_no_network_there_is_no_address(monkeypatch):
    assert chosen(monkeypatch, {"lo": "127.0.0.1/8", WI_FI: "169.254.3.4/16"}) is None
