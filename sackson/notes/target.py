"""What a note points at, and its form in the Web Annotation model."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from sackson.notes.anchoring import Quote

Json = dict[str, Any]

URN = "urn:sackson:"


@dataclass(frozen=True)
class Target:
    """`source` is an IRI. Ours are paths of names and ids, like `urn:sackson:game/isolation/rule/step`."""

    source: str
    quote: Quote | None = None
    detail: Json = field(default_factory=dict)
    """For a position, its `record` and `marks`; for part of a rule set, a `digest` of how it then stood."""

    @classmethod
    def at(cls, quote: Quote | None = None, detail: Json | None = None, **path: str) -> "Target":
        return cls(URN + "/".join(f"{name}/{id}" for name, id in path.items()), quote, detail or {})

    @cached_property
    def path(self) -> dict[str, str]:
        parts = self.source.removeprefix(URN).split("/") if self.source.startswith(URN) else []
        return dict(zip(parts[::2], parts[1::2], strict=False))

    @property
    def kind(self) -> str:
        """One of words, page, passage, game, rule, ambiguity, reading and position; else elsewhere."""
        last = next(reversed(self.path), "elsewhere")
        return "words" if last == "page" and self.quote else last

    @property
    def about(self) -> str:
        path = self.path
        return (
            ", ".join(f"a {name}" if name == "position" else f"{name} {id}" for name, id in path.items()) or self.source
        )

    def as_json(self) -> Json | str:
        if self.quote is None:
            return self.source
        quote = self.quote
        selectors: list[Json] = [
            {
                "type": "TextQuoteSelector",
                "exact": quote.exact,
                "prefix": quote.prefix,
                "suffix": quote.suffix,
            }
        ]
        if quote.start is not None:
            selectors.append(
                {"type": "TextPositionSelector", "start": quote.start, "end": quote.start + len(quote.exact)}
            )
        return {"type": "SpecificResource", "source": self.source, "selector": selectors}

    def extension(self) -> Json:
        """What the model has no word for."""
        text = {"text": self.quote.fingerprint} if self.quote and self.quote.fingerprint else {}
        return text | ({"detail": self.detail} if self.detail else {})

    @classmethod
    def from_json(cls, data: Any, extension: Json) -> "Target":
        """The first target of any annotation. Offsets are believed only with our fingerprint of the text."""
        first = next(iter(listed(data)), "")
        if isinstance(first, dict) and "items" in first:
            return cls.from_json(first["items"], extension)
        resource = first if isinstance(first, dict) else {"source": first}
        source = resource.get("source", resource.get("id", ""))
        source = string(source.get("id") if isinstance(source, dict) else source)
        selectors = [each for each in listed(resource.get("selector")) if isinstance(each, dict)]
        selectors += [s for each in selectors for s in listed(each.get("refinedBy")) if isinstance(s, dict)]
        by_type = {string(each.get("type")): each for each in reversed(selectors)}
        quote = None
        if (words := by_type.get("TextQuoteSelector")) and string(words.get("exact")):
            start = by_type.get("TextPositionSelector", {}).get("start")
            exact, prefix, suffix = (string(words.get(key)) for key in ("exact", "prefix", "suffix"))
            start = start if type(start) is int and start >= 0 else None
            quote = Quote(exact, prefix, suffix, start, string(extension.get("text")) or None)
        detail = extension.get("detail")
        return cls(source, quote, detail if isinstance(detail, dict) else {})


def listed(value: Any) -> list[Any]:
    """In JSON-LD a property may hold one value or several."""
    return value if isinstance(value, list) else [] if value is None else [value]


def string(value: Any) -> str:
    return next((each for each in listed(value) if isinstance(each, str)), "")
