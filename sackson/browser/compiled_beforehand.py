"""Spares each start the compiling of regular expressions and of dataclasses' methods.

This reaches into the standard library, which is safe only because the app comes with one fixed release of Python.
"""

import dataclasses
import inspect
import marshal
import re
from types import SimpleNamespace
from typing import Any

from sackson.formats.caches import cache_folder

FILE = "compiled.marshal"

_methods: dict[str, Any] = {}
"""The code for each source that `dataclasses` writes."""
_patterns: dict[Any, Any] = {}
"""By pattern and flags, the arguments from which the regular expression engine makes it."""


def use() -> None:
    """Whatever was not compiled beforehand is compiled as usual, and noted for `noted`."""
    if (path := cache_folder() / FILE).exists():
        methods, patterns = marshal.loads(path.read_bytes())
        _methods.update(methods)
        _patterns.update(patterns)
    _use_for_dataclasses(vars(dataclasses))
    _use_for_patterns(vars(re)["_compiler"])


def noted() -> bytes:
    return marshal.dumps((_methods, _patterns))


def _use_for_dataclasses(module: dict[str, Any]) -> None:
    def run(source: str, *namespaces: Any) -> None:
        if source not in _methods:
            _methods[source] = compile(source, "<string>", "exec")
        exec(_methods[source], *namespaces)

    module["exec"] = run
    # It would work out each class's signature, only to write a docstring.
    module["inspect"] = SimpleNamespace(**vars(inspect) | {"signature": lambda *arguments, **named: "()"})


def _use_for_patterns(compiler: Any) -> None:
    compile_anew, engine = compiler.compile, compiler._sre
    latest: list[Any] = []

    def noting(pattern: Any, flags: int, code: list[int], *groups: Any) -> Any:
        latest[:] = pattern, int(flags), [*map(int, code)], *groups
        return engine.compile(*latest)

    def compile_once(pattern: Any, flags: int = 0) -> Any:
        if type(pattern) not in (str, bytes):
            return compile_anew(pattern, flags)
        if (pattern, int(flags)) not in _patterns:
            compile_anew(pattern, flags)
            _patterns[pattern, int(flags)] = tuple(latest)
        return engine.compile(*_patterns[pattern, int(flags)])

    compiler._sre = SimpleNamespace(**vars(engine) | {"compile": noting})
    compiler.compile = compile_once
