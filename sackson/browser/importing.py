"""Keeps the start short: a library is unpacked when it is first imported, and some are never loaded at all."""

import sys
from collections.abc import Callable, Mapping
from importlib import invalidate_caches
from io import BytesIO
from site import getsitepackages
from types import ModuleType
from typing import Any
from zipfile import ZipFile

from sackson.errors import SacksonError


class LaterLibraries:
    """A finder for `sys.meta_path`. It finds nothing itself, but puts the library where the next finder looks."""

    def __init__(self, addresses: Mapping[str, str], fetch: Callable[[str], Any]) -> None:
        """`addresses` gives the archive that holds each top-level module, and `fetch` its bytes in JavaScript."""
        self._addresses, self._fetch = addresses, fetch
        self._unpacked: set[str] = set()

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        address = self._addresses.get(name)
        if address and address not in self._unpacked:
            archive = self._fetch(address)
            if not archive:
                raise SacksonError(
                    f"This needs {name}, which has not been fetched yet. Check the network, and try again."
                )
            with ZipFile(BytesIO(archive.to_bytes())) as opened:
                opened.extractall(getsitepackages()[0])
            invalidate_caches()
            self._unpacked.add(address)


class _Unused(ModuleType):
    """Every name in it is a function that gives None."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return lambda *arguments, **named: None


def import_widgets() -> None:
    """They import IPython, numpy and Pillow, which are slow to load, for features that we do not use."""
    for name in ("IPython", "IPython.display", "IPython.core.interactiveshell", "numpy", "PIL"):
        sys.modules[name] = _Unused(name)
    import anywidget  # noqa: F401
    import ipycanvas  # noqa: F401

    del sys.modules["numpy"]  # other code wants the real one
    sys.modules["PIL"].Image = None  # type: ignore[attr-defined]  # ReportLab then does without pictures
