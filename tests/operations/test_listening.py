"""`--host ::` takes IPv4 too. Loopback's IPv4-mapped address stands in for it here."""

import socket

import pytest
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from marquoir import server

pytestmark = pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="It needs IPv6.")


@pytest.fixture
def ipv4_peer():
    """The address that an IPv6 listener sees for a visitor from 127.0.0.1."""
    with (
        server.listen("::ffff:127.0.0.1", 0) as listener,
        socket.create_connection(("127.0.0.1", listener.getsockname()[1]), timeout=10),
    ):
        accepted, (address, *_) = listener.accept()
        accepted.close()
        return address


@pytest.mark.parametrize(
    ("proxy", "is_trusted"),
    [("127.0.0.1", True), ("127.0.0.0/8", True), ("127.0.0.2/31", False), ("::1", False)],
)
def test_an_ipv6_listener_takes_ipv4_and_knows_its_proxy(settings, ipv4_peer, proxy, is_trusted):
    settings.TRUSTED_PROXIES = [proxy]
    trusted = ProxyHeadersMiddleware(None, server.configuration().forwarded_allow_ips).trusted_hosts
    assert (ipv4_peer in trusted) is is_trusted
