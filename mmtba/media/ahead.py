"""Work done on other threads, a bounded way ahead of its consumer. PyAV and OpenCV release the GIL."""

from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from itertools import repeat, takewhile
from typing import TypeVar

Given = TypeVar("Given")
Made = TypeVar("Made")


def map_ahead(
    make: Callable[[Given], Made], items: Iterable[Given], threads: int, spare: int = 1
) -> Generator[Made, None, None]:
    """Like `map`, and in order. `spare` results may wait besides those being made."""
    if not threads:
        yield from map(make, items)
        return
    pool = ThreadPoolExecutor(threads)
    coming: deque[Future[Made]] = deque()
    try:
        for item in items:
            coming.append(pool.submit(make, item))
            if len(coming) > threads + spare:
                yield coming.popleft().result()
        while coming:
            yield coming.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def run_ahead(items: Generator[Made, None, None], spare: int = 1) -> Generator[Made, None, None]:
    """The same items, made on one other thread."""
    with closing(items), closing(map_ahead(lambda _: next(items, None), repeat(None), 1, spare)) as made:
        yield from takewhile(lambda item: item is not None, made)
