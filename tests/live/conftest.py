import pytest

from tests.remote import RemoteTable


@pytest.fixture
def table(server):
    return RemoteTable(server)
