"""Reads the JSON of the Omeka S API: an item or a medium, or a list of them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from sackson.archive import dates
from sackson.archive.saved import FIELDS, SavedPage, catalogue_day
from sackson.errors import FileError

MAX_DEPTH = 60
Resource = dict[str, Any]


def read(data: Any, name: str, titles: dict[object, str]) -> Iterator[SavedPage | FileError]:
    if _too_deep(data):
        raise FileError(name, f"Its JSON is nested past the limit of {MAX_DEPTH} levels.")
    if isinstance(data, dict) and not _is_resource(data):
        lists = [data[key] for key in ("@graph", "items", "results", "media") if isinstance(data.get(key), list)]
        data = [each for part in lists for each in part] if lists else data
    resources = data if isinstance(data, list) else [data]
    if resources and not any(map(_is_resource, resources)):
        raise FileError(name, "This JSON holds no Omeka S item: nothing in it has an `o:id` or a `dcterms:title`.")
    media: dict[object, list[Resource]] = defaultdict(list)
    for each in resources:
        if _is_resource(each) and (item := number(each.get("o:item"))) is not None:
            media[item].append(each)
    items = {number(each) for each in resources if _is_resource(each) and "o:item" not in each}
    for at, each in enumerate(resources, 1):
        try:
            if not _is_resource(each):
                raise ValueError("It is no Omeka S item.")
            if "o:item" not in each:
                titles[number(each)] = title(each)
                yield from _pages(each, media[number(each)] + [m for m in listed(each.get("o:media")) if text(m)])
            elif (item := number(each["o:item"])) is None or item not in items:
                own = dates.is_catalogue_title(title(each)) or item not in titles
                yield _page(each, title(each) if own else titles[item], text(each), item)
        except ValueError as error:
            yield FileError(name, f"Entry {at}: {error}")


def _too_deep(data: Any) -> bool:
    level = [data]
    for _ in range(MAX_DEPTH):
        inner = (
            each
            for box in level
            if isinstance(box, dict | list)
            for each in (box.values() if isinstance(box, dict) else box)
        )
        level = [each for each in inner if isinstance(each, dict | list)]
    return bool(level)


def _is_resource(data: Any) -> bool:
    return isinstance(data, dict) and any(key in data for key in ("o:id", "o:title", "dcterms:title"))


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def number(resource: Any) -> int | None:
    id = resource.get("o:id") if isinstance(resource, dict) else None
    return int(found[1]) if (found := re.fullmatch(r"(\d{1,18})(?:\.0)?", str(id))) else None


def _values(values: Any) -> list[str]:
    """English first, where a property stands in several languages."""
    given = [each if isinstance(each, dict) else {"@value": each} for each in listed(values)]
    english = [each for each in given if str(each.get("@language") or "en").lower().startswith("en")]
    found = (
        each.get("@value") or each.get("o:label") or each.get("display_title") or each.get("@id")
        for each in english or given
    )
    return list(dict.fromkeys(str(each) for each in found if isinstance(each, str | int) and str(each).strip()))


def title(resource: Resource) -> str:
    found = (each for key in ("dcterms:title", "o:title", "o:source") for each in _values(resource.get(key)))
    return next(found, f"Item {number(resource)}")


def text(resource: Any) -> str:
    """The site chooses the property, so any whose name or label says "transcription" will do."""
    if not isinstance(resource, dict):
        return ""
    labelled = (
        key
        for key, values in resource.items()
        if "transcript" in key.lower()
        or any(
            isinstance(each, dict) and "transcript" in str(each.get("property_label")).lower()
            for each in listed(values)[:1]
        )
    )
    keys = ("scripto:transcription", *labelled, "scripto:content", "bibo:content")
    return next(filter(None, ("\n".join(_values(resource.get(key))) for key in keys)), "")


def _pages(item: Resource, media: list[Resource]) -> Iterator[SavedPage]:
    """An item is a page, unless its media are pages with catalogue titles of their own."""
    if len({title(each) for each in media if dates.is_catalogue_title(title(each))}) > 1:
        if text(item) and title(item) not in map(title, media):
            yield _page(item, title(item), text(item), number(item))
        yield from (_page(item | each, title(each), text(each), number(each)) for each in media)
    else:
        whole = "\n".join(dict.fromkeys(filter(None, map(text, media))))
        yield _page(item, title(item), text(item) or whole, number(item))


def _page(resource: Resource, name: str, transcription: str, item: int | None) -> SavedPage:
    fields = {key: "; ".join(_values(resource.get(f"dcterms:{key}"))) for key in sorted(FIELDS)} | {"title": name}
    day = None
    with suppress(ValueError):
        day = catalogue_day(fields)
    if not dates.is_catalogue_title(name) and item is not None:
        fields["item"] = str(item)
    return SavedPage.of(fields, transcription, day)
