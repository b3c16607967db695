"""Real server processes, treated badly."""

import random
import resource
import signal
import socket
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection, HTTPException

import pytest

from tests.remote import ApiTable, Stream, api, request
from tests.server import SQLITE, Server, marquoir


def play_until_it_dies(table):
    with suppress(OSError, HTTPException):
        for _ in range(500):
            assert table.play(3).status == 200


def test_killed_again_and_again_it_keeps_every_acknowledged_round_and_no_half_of_one(tmp_path):
    dice = random.Random(1)
    with Server(tmp_path, MARQUOIR_RATE_LIMITS="off") as server, ThreadPoolExecutor(3) as pool:
        tables = [ApiTable(server) for _ in range(3)]
        for _ in range(5):
            playing = [pool.submit(play_until_it_dies, table) for table in tables]
            time.sleep(dice.uniform(0.2, 0.5))
            server.stop(signal.SIGKILL)
            for player in playing:
                player.result()
            server.start()
            for table in tables:
                rounds = table.game()["rounds"]
                assert len(rounds) in (table.rounds, table.rounds + 1)
                assert all(round_["scores"].get("Ana") == 3 for round_ in rounds)
                assert table.play(3).json["version"] == table.rounds + 1
        assert sum(table.rounds for table in tables) > 15


def assert_refused_then_recovers(table, mend):
    for _ in range(50):
        if (answer := table.play(3)).status != 200:
            break
    assert (answer.status, answer.json["code"]) == (503, "unavailable")
    assert answer.headers["Retry-After"]
    assert "Not saved" in answer.json["detail"]
    assert len(table.game()["rounds"]) == table.rounds
    mend()
    assert table.play(3).json["standings"][0]["total"] == 3 * table.rounds


def test_a_locked_database_still_shows_scores_and_takes_the_retry(tmp_path):
    with Server(tmp_path, **SQLITE) as server:
        table = ApiTable(server)
        with closing(sqlite3.connect(tmp_path / "marquoir.sqlite3", isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            assert_refused_then_recovers(table, other.rollback)
    assert table.key not in server.log.read_text()


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="Only Linux limits another process.")
def test_a_full_disk_loses_nothing_and_mends_itself_when_there_is_room(tmp_path):
    with Server(tmp_path, **SQLITE) as server:
        table = ApiTable(server)
        pid, size = server.process.pid, (tmp_path / "marquoir.sqlite3-wal").stat().st_size
        usual = resource.prlimit(pid, resource.RLIMIT_FSIZE)
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (size + 100_000, usual[1]))
        assert_refused_then_recovers(
            table, lambda: resource.prlimit(pid, resource.RLIMIT_FSIZE, usual)
        )


def test_stalled_clients_and_a_listener_that_never_reads_hold_nobody_up(own_server):
    table = ApiTable(own_server)
    page = f"/t/{table.key}/"
    beginnings = [
        b"GET / HT",
        b"POST / HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: 900\r\n\r\nname=",
        f"GET {page}live HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n".encode(),
        f"GET {page} HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n".encode(),
    ]
    with ExitStack() as stack:
        for beginning in beginnings * 12:
            stalled = stack.enter_context(socket.socket())
            stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
            stalled.connect(("127.0.0.1", own_server.port))
            stalled.sendall(beginning)
        listener = stack.enter_context(Stream(own_server, page))
        for version in range(1, 21):
            assert listener.event()[0] == version
            assert table.play(1).status == 200
        assert own_server.stop() == 0


def test_a_body_sent_in_chunks_arrives_whole(server):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=20)) as link:
        link.request("POST", "/api/v1/tables", iter([b'{"players": ', b'["Ana", "Ben"]}']))
        assert link.getresponse().status == 201


def test_a_whole_table_is_read_at_one_moment_while_a_phone_saves_and_undoes(server):
    def save_and_undo():
        while not done:
            api(server, "PATCH", f"{path}/games/1/rounds/1", went_out="Ana", pile={"points": 5})
            api(server, "POST", f"{path}/undo")

    with ThreadPoolExecutor(1) as pool:
        key, done = ApiTable(server).key, False
        path = f"/tables/{key}"
        playing = pool.submit(save_and_undo)
        try:
            for _ in range(100):
                assert request(server, f"/t/{key}/export.csv").status == 200
                [game] = api(server, "GET", path).json["games"]
                assert len(game["rounds"]) == (game["version"] + 1) % 2
        finally:
            done = True
        playing.result()


def test_housekeeping_that_fails_stops_nothing(tmp_path):
    with Server(tmp_path, **SQLITE) as server:
        ApiTable(server).play(1)
    with closing(sqlite3.connect(tmp_path / "marquoir.sqlite3")) as database:
        database.executescript(
            """UPDATE scoring_table SET deleted_at = '2000-01-01 00:00:00';
            CREATE TRIGGER stuck BEFORE DELETE ON scoring_hand
            BEGIN SELECT raise(FAIL, 'no'); END"""
        )
    done = marquoir(tmp_path, "prepare", **SQLITE)
    assert (done.returncode, "Housekeeping failed" in done.stderr) == (0, True)
    with Server(tmp_path, **SQLITE) as server:
        for _ in range(200):
            if "Housekeeping failed" in server.log.read_text():
                break
            time.sleep(0.05)
        assert "Housekeeping failed" in server.log.read_text()
        assert ApiTable(server).play(1).status == 200
