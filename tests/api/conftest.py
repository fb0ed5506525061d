from pathlib import Path

import pytest

import i7lite


@pytest.fixture(scope="session")
def mill_source():
    return Path(__file__).with_name("mill.ni").read_text("utf-8")


@pytest.fixture(scope="session")
def mill(mill_source):
    return i7lite.loads(mill_source)


@pytest.fixture
def game(mill):
    return mill.start(seed=1)
