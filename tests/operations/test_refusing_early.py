"""One upload must not take the server's memory. `make bench` measures how long each takes."""

import resource
import sys

import pytest

from tests.importing.hostile import HOSTILE
from tests.remote import ApiTable, upload
from tests.server import Server, process_status

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux caps another process.")

CAP = 300 * 2**20


@pytest.fixture(scope="module")
def capped(tmp_path_factory):
    """Past the cap an allocation fails, so a file that needs more gets a 500, or kills it."""
    with Server(tmp_path_factory.mktemp("data")) as server:
        # Threads' stacks count as data too, though they are hardly touched.
        stacks = 1024 * (process_status(server, "VmData") - process_status(server, "RssAnon"))
        resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (CAP + stacks,) * 2)
        yield server


@pytest.mark.parametrize("name", HOSTILE)
def test_a_hostile_file_is_refused_by_name_under_a_cap(capped, name):
    make, refusal = HOSTILE[name]
    answer = upload(capped, make())
    assert (answer.status in (413, 422), refusal in answer.text) == (True, True)
    assert ApiTable(capped).play(1).status == 200


@pytest.mark.parametrize("start", [b"Ana,Ben\n", b'{"format": 1, '])
def test_only_an_export_may_pass_32_mb(capped, start):
    answer = upload(capped, start + b" " * 40 * 2**20)
    assert answer.status == (422 if b"format" in start else 413)
