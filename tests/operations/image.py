"""Builds deploy/Dockerfile and runs it. `make check-image`, as root, with Buildah and debootstrap.

The base is made here from Debian's packages, so that no image registry is needed.
"""

import json
import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

from tests.remote import ApiTable, Stream, request
from tests.server import free_port, wait_until_it_answers

ROOT = Path(__file__).parents[2]
CERTIFICATES = "etc/ssl/certs/ca-certificates.crt"


class Buildah:
    def __init__(self, folder):
        places = ("--root", folder / "images", "--runroot", folder / "run")
        self.command = ["buildah", "--storage-driver", "vfs", *places]

    def __call__(self, *arguments):
        done = subprocess.run([*self.command, *arguments], stdout=subprocess.PIPE, text=True)
        assert done.returncode == 0, done.stdout
        return done.stdout.strip()


def make_base(buildah, folder):
    packages = "--include=python3,python3-venv,ca-certificates"
    subprocess.run(
        ["debootstrap", "--variant=minbase", packages, "bookworm", folder],
        check=True,
        stdout=subprocess.DEVNULL,
    )
    shutil.rmtree(folder / "var/cache/apt")
    # It trusts what this machine trusts, for a network that inspects its traffic.
    shutil.copy(f"/{CERTIFICATES}", folder / CERTIFICATES)
    base = buildah("from", "scratch")
    buildah("copy", base, folder, "/")
    buildah("config", "--env", f"PIP_CERT=/{CERTIFICATES}", base)
    buildah("commit", "--quiet", "--rm", base, "base")


def check(buildah):
    config = json.loads(buildah("inspect", "--type", "image", "marquoir"))["Docker"]["config"]
    assert list(config["Volumes"]) == ["/data"]
    container = buildah("from", "--pull-never", "marquoir")
    run = [*buildah.command, "run", container, "--"]
    server = SimpleNamespace(port=free_port())
    health = [part.replace("8000", str(server.port)) for part in config["Healthcheck"]["Test"][1:]]
    assert subprocess.run([*run, *health], capture_output=True).returncode != 0

    serve = [*run, *config["Cmd"], "--host", "127.0.0.1", "--port", str(server.port)]
    with subprocess.Popen(serve, stdin=subprocess.DEVNULL, start_new_session=True) as process:
        try:
            wait_until_it_answers(server.port)
            subprocess.run([*run, *health], check=True)
            table = ApiTable(server)
            with Stream(server, f"/t/{table.key}/") as stream:
                assert stream.event()[0] == 1
                table.play(77)
                assert stream.event()[0] == 2
            invite = request(server, f"/t/{table.key}/invite/", None, {"Host": "nas.local:8000"})
            assert f'"http://nas.local:8000/t/{table.key}/"' in invite.text
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)
    owner = subprocess.check_output([*run, "stat", "--format=%u", "/data/marquoir.sqlite3"])
    assert int(owner) == 10001
    assert table.key in subprocess.check_output([*run, "marquoir", "tables"], text=True)


def main():
    os.environ["BUILDAH_ISOLATION"] = "chroot"
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o755)
        buildah = Buildah(folder)
        make_base(buildah, folder / "base")
        buildah(
            *("build", "--format", "docker", "--pull-never", "--build-arg", "BASE=localhost/base"),
            *("--file", ROOT / "deploy/Dockerfile", "--tag", "marquoir", ROOT),
        )
        check(buildah)
    print("Built and ran the image")


if __name__ == "__main__":
    main()
