"""Mapping over a stream, in order, on as many cores as the work is worth."""

import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from itertools import chain, islice
from time import perf_counter
from typing import TypeVar

from neologize.errors import NeologizeError

Item = TypeVar("Item")
Result = TypeVar("Result")

# Each is seconds of work. A worker takes about half a second to start and load its models.
TRIAL_SECONDS = 0.15
WORKER_SECONDS = 1.0
CHUNK_SECONDS = 0.1
_MOST_AHEAD = 20_000


def available_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, 61)  # Windows allows a pool no more.


def map_in_order(
    function: Callable[[Item], Result], items: Iterable[Item], jobs: int
) -> Generator[Result, None, None]:
    """Start in this process, time the first items, and hand over to workers if enough are left.

    Only a bounded number of items is ever held. `function` must be picklable.
    """
    rest = iter(items)
    spent = slowest = 0.0
    for done, item in enumerate(rest):
        started = perf_counter()
        result = function(item)
        # The first item loads the models, and a later one may load another: neither counts.
        took = (perf_counter() - started) * bool(done)
        spent, slowest = spent + min(took, slowest), max(took, slowest)
        yield result
        if jobs > 1 and spent > TRIAL_SECONDS:
            pace = spent / (done - 1)
            ahead = list(islice(rest, min(int(jobs * WORKER_SECONDS / pace) + jobs, _MOST_AHEAD)))
            workers = min(jobs, len(ahead), int(len(ahead) * pace / WORKER_SECONDS))
            rest = chain(ahead, rest)
            if workers > 1:
                yield from _in_workers(function, rest, workers, 1 + int(CHUNK_SECONDS / pace))
            else:
                yield from map(function, rest)
            return


def _in_workers(
    function: Callable[[Item], Result], items: Iterator[Item], workers: int, size: int
) -> Iterator[Result]:
    import multiprocessing
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    # Not forked: a copy of a process that holds open models and threads is not safe to use.
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _follow_parent)
    chunks = iter(lambda: list(islice(items, size)), [])
    try:
        first = list(islice(chunks, 3 * workers))
        # Workers start here and inherit this setting, so Ctrl-C is ours alone to answer.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            pending = deque(pool.submit(_map_chunk, function, chunk) for chunk in first)
        finally:
            signal.signal(signal.SIGINT, handler)
        while pending:
            yield from pending.popleft().result()
            pending.extend(pool.submit(_map_chunk, function, chunk) for chunk in islice(chunks, 1))
    except BrokenExecutor:
        raise NeologizeError(
            "a worker was stopped, perhaps for lack of memory: try again with fewer --jobs"
        ) from None
    finally:
        pool.shutdown(cancel_futures=True)


def _map_chunk(function: Callable[[Item], Result], chunk: list[Item]) -> list[Result]:
    return [function(item) for item in chunk]


def _follow_parent() -> None:
    """End this worker when the main process ends, even if that was killed outright."""
    import multiprocessing
    import threading

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
