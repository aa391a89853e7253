"""The rule sets in a workspace's `rules_yaml/`. A broken file never keeps another from loading."""

from functools import lru_cache
from pathlib import Path

from sackson import files, yamlfile
from sackson.errors import FileError, SacksonError, unknown
from sackson.games.ruleset import RuleSet
from sackson.yamlfile import Fault


@lru_cache(maxsize=256)
def _parsed(data: bytes, name: str) -> RuleSet:
    return RuleSet(yamlfile.parse(files.decode(data, name), name))


def _load(path: Path) -> RuleSet:
    return _parsed(files.read_bytes(path, yamlfile.MAX_BYTES), str(path))


def _taken(late: RuleSet, first: RuleSet) -> FileError:
    cause = f"The id '{late.id}' is taken by {Path(first.document.name).name}; choose another."
    return late.document.error(Fault(("id",), cause))


class Library:
    """Looks at the folder on every call, so a new or edited file needs no restart."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def paths(self) -> list[Path]:
        return files.listing(self.folder, ".yaml", ".yml")

    def fresh_id(self, title: str) -> str:
        return files.fresh_id(title, {*self.survey()[0], *(path.stem.lower() for path in self.paths())}, 8)

    def parse(self, text: str, path: Path) -> RuleSet:
        """What this text would be, saved at that path."""
        if len(data := text.encode("utf-8", "replace")) > yamlfile.MAX_BYTES:
            raise files.too_large(str(path), yamlfile.MAX_BYTES)
        rule_set = _parsed(data, str(path))
        if (other := self.survey()[0].get(rule_set.id)) and other.document.name != str(path):
            raise _taken(rule_set, other)
        return rule_set

    def survey(self) -> tuple[dict[str, RuleSet], list[FileError]]:
        """The rule sets that load, by id, and the error of each file that does not."""
        loaded, errors = files.each_of(self.paths(), _load)
        found: dict[str, RuleSet] = {}
        for each in sorted(loaded, key=lambda each: (each.id, Path(each.document.name).stem != each.id)):
            first = found.setdefault(each.id, each)
            if first is not each:
                errors.append(_taken(each, first))
        return found, errors

    def get(self, id: str) -> RuleSet:
        for path in self.paths():
            if path.stem == id and (named := _load(path)).id == id:
                return named
        found, errors = self.survey()
        if isinstance(id, str) and id in found:
            return found[id]
        broken = "".join(f" Did not load: {error}" for error in errors[:3])
        raise SacksonError(unknown("game", id, found) + broken)
