"""Adds saved portal pages to a workspace. One bad file never stops the rest."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from sackson import files
from sackson.archive import dates, portal
from sackson.archive.imported import Transcription, Version, checksum
from sackson.archive.shelf import Shelf
from sackson.errors import FileError

Upload = tuple[str, bytes]
"""A file's name and content."""


@dataclass
class ImportReport:
    """The page id of each file that was read, by what came of it, and the error of each that was not."""

    added: list[str] = field(default_factory=list)
    updated: list[str] = field(default_factory=list)
    unchanged: list[str] = field(default_factory=list)
    failed: list[FileError] = field(default_factory=list)

    def counts(self) -> dict[str, int]:
        return {name: len(items) for name, items in vars(self).items()}

    def __str__(self) -> str:
        return ", ".join(f"{count} {name}" for name, count in self.counts().items())


def uploads(paths: Iterable[Path]) -> Iterator[Upload | FileError]:
    """The files named, and the visible files anywhere below the folders named."""
    for path in paths:
        if path.is_dir():
            below = (each for each in sorted(path.rglob("*")) if not each.is_dir())
            found = [p for p in below if not any(part.startswith(".") for part in p.relative_to(path).parts)]
        else:
            found = [path]
        for each in found:
            try:
                yield str(each), files.read_bytes(each, portal.MAX_BYTES)
            except FileError as error:
                yield error


def add_pages(shelf: Shelf, batch: Iterable[Upload | FileError], *, revert: bool = True) -> ImportReport:
    """Import a batch. A text that a page had earlier becomes current again only with `revert`."""
    report = ImportReport()
    earlier: dict[str, Version] = {}
    for upload in batch:
        try:
            if isinstance(upload, FileError):
                raise upload
            _add(shelf, upload, report, earlier)
        except FileError as error:
            report.failed.append(error)
    # Settled last, so that a batch holding two texts of one page does not flip between them.
    for id, version in earlier.items() if revert else ():
        held = shelf.imported.get(id)
        if held and held.versions[-1] != version:
            others = tuple(each for each in held.versions if each != version)
            try:
                shelf.imported.save(held.model_copy(update={"versions": (*others, version)}))
                report.updated.append(id)
            except FileError as error:
                report.failed.append(error)
            report.unchanged.remove(id)
    return report


def _add(shelf: Shelf, upload: Upload, report: ImportReport, earlier: dict[str, Version]) -> None:
    name, data = upload
    saved = portal.read(data, name)
    id = _page_id(shelf, saved.title)
    held = shelf.imported.get(id)
    versions = held.versions if held else ()
    for version in reversed(versions):
        known_fields = saved.fields.items() <= version.fields.items()
        if known_fields and saved.text in (version.text, None):
            if saved.text is not None:
                earlier[id] = version
            report.unchanged.append(id)
            return
    earlier.pop(id, None)
    # A layout with fewer fields, or a page saved without its text, takes nothing away.
    fields, text = (versions[-1].fields, versions[-1].text) if versions else ({}, None)
    new = Version(sha256=checksum(data), fields=fields | saved.fields, text=saved.text or text)
    shelf.imported.keep_original(data)
    shelf.imported.save(Transcription(format=1, id=id, versions=(*versions, new)))
    (report.updated if versions else report.added).append(id)


def _page_id(shelf: Shelf, title: str) -> str:
    """The title's date, unless another page has that date already."""
    slug, day = dates.slug(title), dates.title_date(title)
    if day is None or shelf.imported.get(slug):
        return slug
    id = day.isoformat()
    if held := shelf.imported.get(id):
        return id if dates.slug(held.versions[-1].fields["title"]) == slug else slug
    description = shelf.description(id)
    return id if description is None or dates.slug(description.title) == slug else slug
