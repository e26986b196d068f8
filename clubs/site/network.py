"""This machine's names and addresses, for a club room that has no public URL."""

import socket
from ipaddress import IPv4Address

import ifaddr

VIRTUAL_ADAPTERS = ("br-", "docker", "hyper-v", "tailscale", "tun", "utun", "veth", "vir", "vm")


def room_addresses() -> list[str]:
    """The addresses that other devices may reach, with the likeliest Wi-Fi one first."""
    found = [
        (adapter.nice_name.lower().startswith(VIRTUAL_ADAPTERS), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    ranked = sorted(
        (virtual, address.is_link_local, not str(address).startswith("192.168."), str(address))
        for virtual, address in found
        if not address.is_loopback
    )
    return [address for *_, address in ranked]


def own_hosts() -> list[str]:
    name = socket.gethostname().lower()
    return [".localhost", "127.0.0.1", "[::1]", name, f"{name}.local", *room_addresses()]
