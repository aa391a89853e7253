"""The pages of one workspace."""

import re
from contextlib import suppress
from pathlib import Path

from sackson import files, yamlfile
from sackson.archive.description import Description
from sackson.archive.imported import Imported
from sackson.archive.page import Page
from sackson.errors import FileError, SacksonError, unknown
from sackson.yamlfile import Document, Fault


class Shelf:
    """Reads a page when it is asked for, so an edited or imported file needs no restart."""

    def __init__(self, folder: Path, writable: bool) -> None:
        self.folder = folder
        self.imported = Imported(folder / "imported", writable)

    def ids(self) -> list[str]:
        described = [path.stem for path in files.listing(self.folder, ".yaml")]
        return sorted({*described, *self.imported.ids()})

    def document(self, id: str) -> Document | None:
        path = self.folder / f"{id}.yaml"
        return yamlfile.load(path) if path.is_file() else None

    def description(self, id: str) -> Description | None:
        if (document := self.document(id)) is None:
            return None
        description = document.read(Description)
        if description.id != id:
            raise document.error(Fault(("id",), f"The id must match the file's name, '{id}'."))
        return description

    def page(self, id: str) -> Page:
        if isinstance(id, str) and re.fullmatch(r"\w[\w .-]{0,200}", id):
            description, transcription = self.description(id), self.imported.get(id)
            if description or transcription:
                return Page(id, description, transcription)
        raise SacksonError(unknown("page", id, self.ids()))

    def addresses(self) -> dict[str, str]:
        """The portal address of each page whose description gives one."""
        found = {}
        for path in files.listing(self.folder, ".yaml"):
            with suppress(FileError):
                if (description := self.description(path.stem)) and description.address:
                    found[description.id] = description.address
        return found

    def survey(self) -> tuple[list[Page], list[FileError]]:
        """Every page that loads, and the error of each that does not."""
        pages, errors = [], []
        for id in self.ids():
            try:
                pages.append(self.page(id))
            except FileError as error:
                errors.append(error)
            except SacksonError:
                errors.append(FileError(str(self.folder), f"Rename '{id}' to <page id>.yaml."))
        return pages, errors
