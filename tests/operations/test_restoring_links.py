"""A restore puts scores back. It opens no link or table that was closed since the backup."""

import re
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.remote import ApiTable, api, request
from tests.server import SQLITE, Server, marquoir


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "data", MARQUOIR_RATE_LIMITS="off", **SQLITE) as server:
        yield server


def run(server, *arguments):
    done = marquoir(server.folder, *arguments, **SQLITE)
    assert done.returncode == 0, done.stderr


def replace(server, play_key, which="play"):
    """Returns the new key."""
    path = f"/t/{play_key}/links/{which}/"
    signed = re.search(r'name="new_key" value="(.*?)"', request(server, path).text)[1]
    assert request(server, path, {"new_key": signed}).status == 302
    return signed.partition(":")[0]


def statuses(server, *keys):
    return [request(server, f"/t/{key}/").status for key in keys]


def test_replaced_links_stay_closed_and_the_new_ones_show_the_restored_scores(server, tmp_path):
    def open_table():
        return api(server, "POST", "/tables", {"Idempotency-Key": "1"}, players=["A", "B"]).json

    old = open_table()
    run(server, "backup", tmp_path / "copy")
    play = replace(server, old["play_key"])
    watch = replace(server, play, "watch")
    api(server, "PATCH", f"/tables/{play}/games/1/rounds/1", went_out="A", pile={"points": 5})
    for _ in range(2):
        run(server, "restore", tmp_path / "copy")
        assert statuses(server, old["play_key"], old["watch_key"]) == [404, 404]
        assert statuses(server, play, watch) == [200, 200]
    assert api(server, "GET", f"/tables/{play}/games/1").json["rounds"] == []
    assert open_table()["play_key"] != play


def test_a_table_stays_deleted_or_brought_back(server, tmp_path):
    deleted, brought_back = ApiTable(server).key, ApiTable(server).key
    request(server, f"/t/{brought_back}/delete/", {})
    run(server, "backup", tmp_path / "copy")
    request(server, f"/t/{deleted}/delete/", {})
    run(server, "tables", "--restore", brought_back)
    run(server, "restore", tmp_path / "copy")
    assert statuses(server, deleted, brought_back) == [404, 200]


def test_a_purged_table_comes_back_deleted_and_can_be_brought_back(server, tmp_path):
    key = ApiTable(server).key
    run(server, "backup", tmp_path / "copy")
    request(server, f"/t/{key}/delete/", {})
    with closing(sqlite3.connect(server.folder / "marquoir.sqlite3")) as database, database:
        database.execute("UPDATE scoring_table SET deleted_at = '2000-01-01 00:00:00'")
    run(server, "prepare")
    run(server, "restore", tmp_path / "copy")
    assert statuses(server, key) == [404]
    run(server, "tables", "--restore", key)
    assert statuses(server, key) == [200]


def test_a_replaced_link_stays_closed_when_the_database_is_ruined(server, tmp_path):
    old = ApiTable(server).key
    run(server, "backup", tmp_path / "copy")
    new = replace(server, old)
    server.stop()
    for part in server.folder.glob("marquoir.sqlite3*"):
        part.write_bytes(b"ruined" * 1000)
    with (server.folder / "links.jsonl").open("ab") as journal:
        journal.write(b'\n["cut short\xff')
    run(server, "restore", tmp_path / "copy")
    server.start()
    assert statuses(server, old, new) == [404, 200]
    assert (server.folder / "links.jsonl").stat().st_mode & 0o077 == 0


def test_a_replacement_that_only_the_database_knows_of_outlasts_every_restore(server, tmp_path):
    old = ApiTable(server).key
    run(server, "backup", tmp_path / "copy")
    new = replace(server, old)
    (server.folder / "links.jsonl").unlink(missing_ok=True)
    for _ in range(2):
        run(server, "restore", tmp_path / "copy")
        assert statuses(server, old, new) == [404, 200]


def test_a_newer_backup_from_another_machine_brings_its_newer_link(server, tmp_path):
    old = replace(server, ApiTable(server).key)
    (other := tmp_path / "other").mkdir()
    run(server, "backup", other / "marquoir.sqlite3")
    shutil.copy(server.folder / "links.jsonl", other)
    new = replace(server, old)
    run(server, "backup", tmp_path / "copy")
    with Server(other, **SQLITE) as standby:
        run(standby, "restore", tmp_path / "copy")
        assert statuses(standby, old, new) == [404, 200]


def test_a_link_that_is_replaced_during_the_restore_stays_replaced(server, tmp_path):
    keys = [ApiTable(server).key]
    run(server, "backup", tmp_path / "copy")
    with ThreadPoolExecutor(1) as pool:
        restoring = pool.submit(run, server, "restore", tmp_path / "copy")
        while not restoring.done() and len(keys) < 1000:
            keys.append(replace(server, keys[-1]))
        restoring.result()
    assert statuses(server, keys[0], keys[-1]) == [404, 200]
