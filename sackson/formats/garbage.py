"""Spares work that makes many short-lived objects the pauses of Python's garbage collector."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_USUAL = gc.get_threshold()
"""Noted once, since such work may overlap on two threads."""


@contextmanager
def collecting_seldom() -> Iterator[None]:
    gc.set_threshold(200_000)
    try:
        yield
    finally:
        gc.set_threshold(*_USUAL)
