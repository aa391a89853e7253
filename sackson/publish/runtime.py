"""Python for the browser, with all that the workbench needs, so that it runs from any static host and asks no other.

Only Pyodide and the packages in `packages.FETCHED` are fetched, once, into the user's cache.
"""

import json
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from hashlib import sha256
from importlib import metadata
from pathlib import Path, PurePosixPath
from typing import Any

from packaging.utils import parse_wheel_filename

from sackson.errors import FileError, SacksonError
from sackson.formats import files
from sackson.formats.caches import cache_folder
from sackson.publish import packages
from sackson.publish.packages import Files

PYODIDE_VERSION = "314.0.8"
_CACHE_TAG = "cpython-314"
_CORE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
_STATIC = Path(__file__).with_name("static")
_WIDGETS = {
    "ipywidgets.js": ("widgetsnbextension", "widgetsnbextension/static/extension.js"),
    "ipywidgets.LICENSE.txt": ("widgetsnbextension", "widgetsnbextension/static/extension.js.LICENSE.txt"),
    "anywidget.js": ("anywidget", "anywidget/nbextension/index.js"),
    "ipycanvas.js": ("ipycanvas", "ipycanvas/nbextension/static/index.js"),
}


def _run(command: list[str], what: str, folder: Path) -> None:
    try:
        done = subprocess.run(
            command, cwd=folder, capture_output=True, text=True, errors="replace", timeout=900, check=False
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise SacksonError(f"{what} failed: {error}") from None
    if done.returncode:
        raise SacksonError(f"{what} failed: {' '.join((done.stderr or done.stdout).split())[-400:]}")


def _cached(folder: Path, command: list[str], what: str) -> list[Path]:
    """The files that a command makes. The folder appears only once they are all there."""
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            (draft := Path(scratch) / "draft").mkdir()
            _run(command, what, draft)
            if not folder.is_dir():
                draft.rename(folder)
    return sorted(folder.iterdir())


def digest(contents: Mapping[str, bytes]) -> str:
    each_file = sorted((name, sha256(data).hexdigest()) for name, data in contents.items())
    return sha256(repr(each_file).encode()).hexdigest()[:12]


class Published:
    """The files under `runtime/`. Each address has a digest of the contents, so a browser may keep it for good."""

    def __init__(self) -> None:
        self.files: Files = {}
        self.settings: dict[str, Any] = {}
        """Where the scripts find each part."""

    def folder(self, name: str, contents: Mapping[str, bytes]) -> str:
        address = f"runtime/{name}-{digest(contents)}/"
        self.files |= {address + each: data for each, data in contents.items()}
        return address

    def archive(self, name: str, contents: Mapping[str, bytes]) -> str:
        address = f"runtime/{name}-{digest(contents)}.zip"
        self.files[address] = packages.zipped(contents)
        return address


@dataclass(frozen=True)
class Runtime:
    core: Files
    wheels: list[Path]

    @classmethod
    def fetched(cls, archive: str | None) -> "Runtime":
        cache = cache_folder() / "browser"
        if archive is None:
            if not (npm := shutil.which("npm")) and not (cache / PYODIDE_VERSION).is_dir():
                raise SacksonError(
                    f"Pyodide is fetched with npm, which is not installed. Install Node.js, or get "
                    f"pyodide-core-{PYODIDE_VERSION}.tar.bz2 from Pyodide's releases and name it with --pyodide."
                )
            command = [str(npm), "pack", "--ignore-scripts", f"pyodide@{PYODIDE_VERSION}"]
            archive = str(_cached(cache / PYODIDE_VERSION, command, "Fetching Pyodide with npm")[0])
        core = _unpacked(archive)
        info = json.loads(core["pyodide-lock.json"])["info"]
        wanted = [f"{name}=={version}" for name, version in packages.FETCHED.items()]
        command = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:", *wanted]
        command += ["--python-version", info["python"], "--platform", f"pyemscripten_{info['abi_version']}_wasm32"]
        folder = cache / sha256(repr(command[1:]).encode()).hexdigest()[:16]
        return cls(core, _cached(folder, command, "Fetching the browser's builds of the compiled packages"))

    def published(self, edition: Mapping[str, bytes], tell: Callable[[str], object]) -> Published:
        """`edition` is the files of the workspace that the browser is to have."""
        libraries, later = self._libraries()
        first = {
            "libraries": libraries,
            "sackson": packages.own(),
            "edition": {f"sackson/bundled/{name}": data for name, data in edition.items()},
        }
        prepared = self._prepared(first, later, tell)
        cache = {name: data for name, data in prepared.items() if name.startswith("cache/")}
        result = Published()
        later_addresses = {name: result.archive(name, contents) for name, contents in later.items()}
        result.settings = {
            "info": self._info,
            "pyodide": result.folder("pyodide", self._pyodide),
            "stdlib": result.archive("stdlib", _compiled(packages.unzipped(self.core["python_stdlib.zip"]), prepared)),
            "first": [result.archive(name, _compiled(contents, prepared)) for name, contents in first.items()],
            "later": _by_module(later, later_addresses),
            "cache": result.archive("cache", cache) if cache else None,
            "widgets": result.folder("widgets", _widget_scripts()),
            "scripts": result.folder("scripts", _own_scripts()),
        }
        return result

    @property
    def _info(self) -> Any:
        return json.loads(self.core["pyodide-lock.json"])["info"]

    @property
    def _pyodide(self) -> Files:
        """As .js, since a plain host may not know that .mjs is JavaScript."""
        return {name.replace(".mjs", ".js"): data for name, data in self.core.items() if name.endswith(("mjs", "wasm"))}

    def _libraries(self) -> tuple[Files, dict[str, Files]]:
        """All that the start needs, and each of the other packages by its name."""
        fetched = {str(parse_wheel_filename(path.name)[0]): packages.of_wheel(path) for path in self.wheels}
        needed = packages.with_dependencies([*packages.AT_THE_START, *packages.LATER])
        each = fetched | {name: packages.installed(name) for name in needed}
        at_the_start: Files = {}
        for name in (*packages.with_dependencies(packages.AT_THE_START), *packages.FETCHED_FOR_THE_START):
            at_the_start |= each.pop(name)
        return at_the_start, each

    def _prepared(self, first: dict[str, Files], later: dict[str, Files], tell: Callable[[str], object]) -> Files:
        """What `static/prepare.js` saves. Only the browser's own Python can make it, and that needs Node."""
        if not (node := shutil.which("node")):
            tell("Node.js is not installed, so the workbench cannot be compiled beforehand, and will start slowly.")
            return {}
        tell("Starting the workbench once, so that it will start quickly in a browser.")
        names = {name: f"{name}.zip" for name in (*first, *later)}
        settings = {"info": self._info, "first": [names[name] for name in first], "later": _by_module(later, names)}
        inputs = {names[name]: packages.zipped(contents, level=0) for name, contents in (first | later).items()}
        inputs |= self._pyodide | _own_scripts() | {"python_stdlib.zip": self.core["python_stdlib.zip"]}
        inputs |= {"settings.json": json.dumps(settings).encode(), "package.json": b'{"type": "module"}'}
        with tempfile.TemporaryDirectory() as scratch:
            for name, data in inputs.items():
                Path(scratch, name).write_bytes(data)
            _run([node, "prepare.js"], "Starting the workbench", Path(scratch))
            return packages.unzipped(Path(scratch, "prepared.zip").read_bytes())


def _by_module(libraries: Mapping[str, Files], addresses: Mapping[str, str]) -> dict[str, str]:
    return {each: addresses[name] for name, files in libraries.items() for each in packages.top_level_modules(files)}


def _compiled(contents: Files, prepared: Files) -> Files:
    """A module that has been compiled goes without its source, unless the games' compilers may read that."""
    result = dict(contents)
    for name in contents:
        if name.endswith(".py") and (compiled := prepared.get(f"modules/{name}c")):
            path = PurePosixPath(name)
            if "compiled" in path.parts:
                result[f"{path.parent}/__pycache__/{path.stem}.{_CACHE_TAG}.pyc"] = compiled
            else:
                del result[name]
                result[f"{name}c"] = compiled
    return result


def _own_scripts() -> Files:
    return {path.name: path.read_bytes() for path in _STATIC.glob("*.js")}


def _widget_scripts() -> Files:
    found = {name: metadata.distribution(package).locate_file(path) for name, (package, path) in _WIDGETS.items()}
    return {name: Path(str(path)).read_bytes() for name, path in found.items()}


def _unpacked(archive: str) -> Files:
    try:
        with tarfile.open(archive) as tar:
            members = ((PurePosixPath(each.name).name, each) for each in tar if each.size < files.MAX_JSON)
            core = {name: file.read() for name, each in members if name in _CORE and (file := tar.extractfile(each))}
    except (OSError, tarfile.TarError, EOFError):
        raise FileError(archive, "It cannot be read as a tar archive.") from None
    for name in _CORE:
        if name not in core:
            raise FileError(archive, f"This is not Pyodide: it has no {name}.")
    return core
