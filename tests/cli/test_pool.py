import itertools
import operator
import os

import pytest

from neologize.cli import pool


@pytest.fixture
def eager(monkeypatch):
    monkeypatch.setattr(pool, "TRIAL_SECONDS", 0)
    monkeypatch.setattr(pool, "WORKER_SECONDS", 1e-12)
    monkeypatch.setattr(pool, "CHUNK_SECONDS", 0)


def test_a_small_batch_starts_no_worker():
    assert set(pool.map_in_order(operator.call, [os.getpid] * 50, 4)) == {os.getpid()}


def test_workers_take_over_a_large_batch(eager):
    assert list(pool.map_in_order(operator.call, [os.getpid] * 20, 2))[-1] != os.getpid()


def test_workers_keep_the_order_and_read_only_a_little_ahead(eager):
    numbers = itertools.count()
    results = pool.map_in_order(str, numbers, 2)
    assert list(itertools.islice(results, 200)) == list(map(str, range(200)))
    results.close()
    assert next(numbers) < 220
