"""Runs nginx and Caddy with the very files in deploy/, on loopback."""

import json
import os
import re
import shutil
import socket
import ssl
import subprocess
import time
from contextlib import closing, contextmanager
from http.client import HTTPSConnection
from pathlib import Path
from uuid import uuid4

import pytest

from marquoir.server import configuration
from tests.remote import api, request
from tests.server import Server, free_port, wait_until_it_answers

DEPLOY = Path(__file__).parents[2] / "deploy"


def adapted(name, changes):
    text = (DEPLOY / name).read_text()
    for theirs, ours in changes.items():
        text, found = re.subn(theirs, ours, text)
        assert found, theirs
    return text


@contextmanager
def running(command, folder, port, **environment):
    with (
        (folder / "proxy.log").open("w") as log,
        subprocess.Popen(command, env={**os.environ, **environment}, stderr=log) as proxy,
    ):
        try:
            wait_until_it_answers(port)
            yield
        finally:
            proxy.terminate()


@contextmanager
def nginx(folder, port, server):
    key, certificate = folder / "key.pem", folder / "certificate.pem"
    subprocess.run(
        [
            *("openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=test"),
            *("-addext", "subjectAltName=DNS:localhost", "-keyout", key, "-out", certificate),
        ],
        check=True,
        capture_output=True,
    )
    site = {
        r"listen 443": f"listen 127.0.0.1:{port}",
        r"listen 80\b": f"listen 127.0.0.1:{free_port()}",
        r"listen \[::\]:443": f"listen [::1]:{port}",
        r"listen \[::\]:80\b": f"listen [::1]:{free_port()}",
        r"127\.0\.0\.1:8000\b": f"127.0.0.1:{server.port}",
        r"\S+fullchain.pem": str(certificate),
        r"\S+privkey.pem": str(key),
    }
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    folders = " ".join(f"{kind}_temp_path {folder};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}}"
        f"http {{ {folders} {adapted('nginx.conf', site)} }}"
    )
    program = shutil.which("nginx") or "/usr/sbin/nginx"
    with running([program, "-e", "stderr", "-c", folder / "nginx.conf"], folder, port):
        yield certificate


@contextmanager
def caddy(folder, port, server):
    """For localhost, it is its own certificate authority."""
    apart = f"admin off\nskip_install_trust\ndefault_bind 127.0.0.1\nhttp_port {free_port()}"
    site = {r"\A{": f"{{\n{apart}", r"marquoir:8000": f"127.0.0.1:{server.port}"}
    (folder / "Caddyfile").write_text(adapted("Caddyfile", site))
    homes = dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(folder))
    command = ["caddy", "run", "--config", folder / "Caddyfile"]
    with running(command, folder, port, DOMAIN=f"localhost:{port}", **homes):
        for _ in range(200):
            if "certificate obtained" in (folder / "proxy.log").read_text():
                break
            time.sleep(0.05)
        time.sleep(0.2)
        yield folder / "caddy/pki/authorities/local/root.crt"


@pytest.mark.parametrize("proxy", [nginx, caddy], ids=lambda proxy: proxy.__name__)
def test_pages_forms_and_streams_work_through_the_proxy(tmp_path, proxy):
    port = free_port()
    public = f"https://localhost:{port}"
    settings = {"MARQUOIR_URL": public, "MARQUOIR_TRUSTED_PROXIES": "127.0.0.1"}
    headers = {"Origin": public}
    with Server(tmp_path / "data", **settings) as server, proxy(tmp_path, port, server) as root:
        trust = ssl.create_default_context(cafile=root)
        link, listening = (
            HTTPSConnection("localhost", port, timeout=10, context=trust) for _ in range(2)
        )
        with closing(link), closing(listening):
            first = request(server, "/", None, headers, link)
            assert "Secure" in first.headers["Set-Cookie"]
            assert first.headers["Strict-Transport-Security"] == "max-age=31536000"
            started = request(server, "/", {"players": ["Ana", "Ben"]}, headers, link)
            path = started.headers["Location"]
            invite = request(server, f"{path}invite/", None, headers, link)
            assert f'value="{public}{path}"' in invite.text

            listening.request("GET", f"{path}live", headers=headers)
            events = (line for line in listening.getresponse() if line.startswith(b"id: "))
            assert next(events) == b"id: 1\n"
            round_ = f"/tables/{path.split('/')[2]}/games/1/rounds/1"
            saved = api(server, "PATCH", round_, headers, link, went_out="Ana", pile={"points": 5})
            assert (saved.status, next(events)) == (200, b"id: 2\n")

            server.stop()
            assert request(server, path, None, headers, link).status == 502
    assert path not in (tmp_path / "proxy.log").read_text()


def test_nginx_answers_on_ipv6(tmp_path, own_server):
    with nginx(tmp_path, port := free_port(), own_server) as root:
        trust = ssl.create_default_context(cafile=root)
        with closing(HTTPSConnection("localhost", port, context=trust)) as link:
            # nginx opens its ports one by one, and answers only once they are all open.
            assert request(own_server, "/healthz", connection=link).status == 200
            link.close()
            plain = socket.create_connection(("::1", port), timeout=10)
            link.sock = trust.wrap_socket(plain, server_hostname="localhost")
            assert request(own_server, "/healthz", connection=link).status == 200


@pytest.mark.parametrize("proxy", [nginx, caddy], ids=lambda proxy: proxy.__name__)
@pytest.mark.parametrize("count", [44, 180])
def test_a_browser_with_many_tables_comes_down_to_eight_cookies(tmp_path, own_server, proxy, count):
    """Chrome and Firefox keep up to 180 cookies for a site."""
    jar = {f"table-{uuid4().hex}-watch": f"{time.time_ns()}.{'k' * 22}" for _ in range(count)}
    with proxy(tmp_path, port := free_port(), own_server) as root:
        trust = ssl.create_default_context(cafile=root)
        with closing(HTTPSConnection("localhost", port, timeout=10, context=trust)) as link:
            for _ in range(15):
                cookies = {"Cookie": "; ".join(map("=".join, jar.items()))}
                answer = request(own_server, "/recent-tables/", None, cookies, link)
                assert answer.status == 200
                for deletion in answer.headers.get_all("Set-Cookie", []):
                    del jar[deletion.partition("=")[0]]
    assert len(jar) == 8


def test_a_proxy_gives_up_an_idle_connection_before_the_server_does():
    command = ["caddy", "adapt", "--config", DEPLOY / "Caddyfile"]
    environment = {**os.environ, "DOMAIN": "localhost"}
    config = json.loads(subprocess.run(command, env=environment, capture_output=True).stdout)
    [site] = config["apps"]["http"]["servers"]["srv0"]["routes"]
    [proxy] = site["handle"][0]["routes"][0]["handle"]
    ours = proxy["transport"]["keep_alive"]["idle_timeout"] / 10**9
    caddys_default, nginxs_default = 120, 60
    assert max(ours, caddys_default, nginxs_default) < configuration().timeout_keep_alive


@pytest.mark.parametrize("name", ["compose.yaml", "compose.https.yaml"])
def test_compose_builds_the_checkout_at_every_start(name):
    service = (DEPLOY / name).read_text().partition("\n  marquoir:\n")[2].partition("\n\n")[0]
    assert "    pull_policy: build" in service.splitlines()


def test_the_unit_waits_for_its_database_and_never_gives_up():
    unit = (DEPLOY / "marquoir.service").read_text().splitlines()
    assert {"StartLimitIntervalSec=0", "Restart=always"} < set(unit)
    assert any(line.startswith("After=") and "postgresql.service" in line for line in unit)
