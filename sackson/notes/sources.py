"""A source: anything outside the diary that a rule or an argument cites. It is stored as a CSL-JSON item."""

from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from sackson.errors import shorten, unknown
from sackson.notes.target import Json

DIRECTNESS = ("primary", "secondary", "third-hand")
_TEXTS = ("type", "title", "container-title", "publisher", "publisher-place", "URL", "DOI", "note", "page", "volume")


@dataclass(frozen=True)
class Source:
    """Raises `ValueError` for an item that cannot be cited. Keys that we do not use are kept as they are."""

    data: Json

    def __post_init__(self) -> None:
        if not isinstance(self.data, dict) or not isinstance(self.data.get("id"), str | int | float):
            raise ValueError("A source needs an `id`.")
        for key in (key for key in _TEXTS if not isinstance(self.data.get(key) or "", str | int | float)):
            raise ValueError(f"The `{key}` of '{self.id}' should be text.")
        for key in ("author", "editor"):
            if not isinstance(names := self.data.get(key) or [], list) or not all(
                isinstance(each, dict) for each in names
            ):
                raise ValueError(
                    f"The `{key}` of '{self.id}' should be a list of names, each with `family` or `literal`."
                )
        if not self.text("title") and not self.names():
            raise ValueError(f"The source '{self.id}' has neither a title nor an author.")
        if not isinstance(custom := self.data.get("custom", {}), dict) or str(custom.get("format", 1)) not in (
            "1",
            "1.0",
        ):
            raise ValueError(f"The `custom` of '{self.id}' is not our format 1. If a later release wrote it, upgrade.")
        if self.directness not in (None, *DIRECTNESS):
            raise ValueError(f"{unknown('directness', self.directness, DIRECTNESS)} (in '{shorten(self.id)}')")

    def __repr__(self) -> str:
        return f"<Source {self.id}>"

    def __str__(self) -> str:
        parts = [
            "; ".join(self.names()),
            self.text("title"),
            " ".join(filter(None, map(self.text, ("container-title", "volume")))),
            ": ".join(filter(None, map(self.text, ("publisher-place", "publisher")))),
            self.year,
            self.text("page"),
            self.text("URL") or self.text("DOI"),
        ]
        return ". ".join(each.rstrip(".") for each in parts if each) + "."

    @property
    def id(self) -> str:
        return str(self.data["id"])

    @property
    def directness(self) -> str | None:
        """None until someone has said."""
        said = self.data.get("custom", {}).get("directness") or self.data.get("directness")
        return "-".join(str(said).lower().split()) if said else None

    def text(self, key: str) -> str:
        return " ".join(str(self.data.get(key) or "").split())

    def names(self, key: str = "author") -> list[str]:
        return [", ".join(filter(None, name_parts(each))) for each in self.data.get(key) or []]

    @property
    def date(self) -> list[str]:
        """The year, month and day, as far as they are given."""
        match self.data.get("issued"):
            case {"date-parts": [[*parts], *_]}:
                return [
                    *takewhile(
                        lambda each: each.lstrip("-").isdigit(), (str(each).removesuffix(".0") for each in parts[:3])
                    )
                ]
            case {"literal": words} | {"raw": words} | (str() as words):
                return [str(words)]
        return []

    @property
    def year(self) -> str:
        return "".join(self.date[:1])

    @property
    def short(self) -> str:
        """Enough to tell it by in a table."""
        names = self.names()
        who = names[0].partition(",")[0] + " et al." * (len(names) > 1) if names else self.text("container-title")
        return f"{who or shorten(self.text('title'), 40)} {self.year}".strip()

    def rated(self, directness: str | None) -> "Source":
        """In the form in which it is stored."""
        said = {"directness": directness} if directness else {}
        data = {key: value for key, value in self.data.items() if key != "directness"}
        return Source({"type": "document"} | data | {"custom": data.get("custom", {}) | {"format": 1, **said}})


def name_parts(name: dict[str, Any]) -> list[str]:
    """The family name with its particle, any suffix, and the given name: BibTeX's order."""
    particles = (name.get(key) for key in ("dropping-particle", "non-dropping-particle", "family"))
    family = name.get("literal") or " ".join(str(each) for each in particles if each)
    return [str(each or "") for each in (family, name.get("suffix"), name.get("given"))]
