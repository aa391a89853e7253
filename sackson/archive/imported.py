"""`transcriptions/imported/`: each saved page's bytes, and every text that a page has had."""

import hashlib
from pathlib import Path
from typing import Annotated

from pydantic import Field

from sackson import files
from sackson.errors import FileError
from sackson.yamlfile import Format, Id, Model, read_json


class Version(Model):
    sha256: str
    """The checksum of the original, which is kept as `originals/<sha256>.txt`."""
    fields: dict[str, str]
    text: str | None


class Transcription(Model):
    format: Format
    id: Id
    versions: Annotated[tuple[Version, ...], Field(min_length=1)]
    """Oldest first. The last is the one shown."""


def checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


class Imported:
    """The store. Where the edition is read-only, what is saved lasts only as long as this object."""

    def __init__(self, folder: Path, writable: bool) -> None:
        self.folder = folder
        self._writable = writable
        self._held: dict[str, Transcription] = {}

    def ids(self) -> list[str]:
        return [path.stem for path in files.listing(self.folder, ".json")] + list(self._held)

    def get(self, id: str) -> Transcription | None:
        path = self.folder / f"{id}.json"
        if id in self._held or not path.is_file():
            return self._held.get(id)
        transcription = read_json(path, Transcription)
        if any("title" not in version.fields for version in transcription.versions):
            raise FileError(str(path), "The catalogue title is missing.")
        return transcription

    def save(self, transcription: Transcription) -> None:
        if self._writable:
            files.write_json(self.folder / f"{transcription.id}.json", transcription.model_dump())
        else:
            self._held[transcription.id] = transcription

    def keep_original(self, data: bytes) -> None:
        if self._writable:
            files.write_bytes(self._original(checksum(data)), data)

    def verify(self, id: str) -> None:
        """Raise if an original of this page is gone or no longer has its checksum."""
        transcription = None if id in self._held else self.get(id)
        for version in transcription.versions if transcription else ():
            path = self._original(version.sha256)
            if checksum(files.read_bytes(path, 16 * files.MEGABYTE)) != version.sha256:
                raise FileError(str(path), f"This original of {id} was changed after it was imported.")

    def _original(self, sha256: str) -> Path:
        return self.folder / "originals" / f"{sha256}.txt"
