"""Annotations in and out as JSON: the W3C's own containers, and Hypothesis exports."""

import hashlib
import json
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any
from urllib.parse import quote

from sackson.archive.dates import title_date
from sackson.errors import FileError
from sackson.notes.annotation import CONTEXT, FORMAT, W3C, Annotation, utc
from sackson.notes.target import Json, Target, listed, string

MAX_DEPTH = 60
_HYPOTHESIS = "https://hypothes.is/a/"


def write(annotations: list[Annotation]) -> str:
    items = [each.data for each in annotations]
    id = "urn:sackson:collection/" + hashlib.sha256(json.dumps(items).encode()).hexdigest()[:16]
    collection: Json = {"@context": W3C, "id": id, "type": "AnnotationCollection", "total": len(items)}
    if items:
        collection["first"] = {"id": f"{id}/page", "type": "AnnotationPage", "startIndex": 0, "items": items}
    return json.dumps(collection, indent=2, ensure_ascii=False) + "\n"


def read(data: Any, name: str) -> Iterator[Annotation | FileError]:
    """Each annotation in a file, or what is wrong with it."""
    _check_depth(data, name)
    for number, item in enumerate(_items(data), 1):
        try:
            if isinstance(item, dict) and "uri" in item and "type" not in item:
                item = _from_hypothesis(item)
            yield Annotation(_stamped(item))
        except ValueError as error:
            yield FileError(name, f"Annotation {number}: {error}")


def _check_depth(data: Any, name: str) -> None:
    level = [data]
    for _ in range(MAX_DEPTH):
        inner = (each.values() if isinstance(each, dict) else each for each in level if isinstance(each, dict | list))
        level = [value for values in inner for value in values]
    if level:
        raise FileError(name, f"It is nested past the limit of {MAX_DEPTH} levels.")


def _items(data: Any) -> Iterator[Any]:
    """Pages that a collection only links to are not fetched."""
    if isinstance(data, list):
        yield from (item for each in data for item in _items(each))
    elif isinstance(data, dict) and any(
        each in ("AnnotationCollection", "AnnotationPage") for each in listed(data.get("type"))
    ):
        yield from _items(listed(data.get("items")))
        yield from _items([data[key] for key in ("first", "next") if isinstance(data.get(key), dict)])
    elif isinstance(data, dict) and (key := next((k for k in ("annotations", "rows", "@graph") if k in data), None)):
        yield from _items(listed(data[key]))
    else:
        yield data


def _stamped(item: Any) -> Any:
    """With what a file of ours must have. Nothing added depends on the day, so a second import is the same."""
    if not isinstance(item, dict) or "sackson" in item:
        return item
    id = "urn:sackson:imported/" + hashlib.sha256(json.dumps(item, sort_keys=True).encode()).hexdigest()[:32]
    return {"@context": W3C, "id": id, **item, "sackson": {"format": FORMAT}}


def _from_hypothesis(item: Json) -> Json:
    if not string(item.get("id")):
        raise ValueError("A Hypothesis annotation needs an `id`.")
    parent = string(listed(item.get("references"))[-1:])
    found = Target.from_json(item.get("target"), {})
    parts: Json = {key: value for key, value in item.items() if isinstance(value, dict)}
    document, user = parts.get("document", {}), parts.get("user_info", {})
    day = title_date(string(document.get("title")))
    source = (
        Target.at(page=day.isoformat()).source
        if day
        else quote(found.source or string(item["uri"]), ":/?#[]@!$&'()*+,;=%")
    )
    # Its offsets count UTF-16 units of the whole web page, so only the quote can place it.
    target = Target(source, found.quote and replace(found.quote, start=None))
    bodies = [{"purpose": "commenting", "format": "text/markdown", "value": string(item.get("text"))}]
    bodies += [{"purpose": "tagging", "value": tag} for tag in listed(item.get("tags")) if isinstance(tag, str)]
    name = string(user.get("display_name")) or re.sub(r"^acct:|@[^@]*$", "", string(item.get("user")))
    times = {ours: utc(item.get(theirs)) for ours, theirs in (("created", "created"), ("modified", "updated"))}
    return {
        "@context": CONTEXT,
        "id": _HYPOTHESIS + quote(string(item["id"])),
        "type": "Annotation",
        "motivation": "replying" if parent else "commenting",
        **{key: time for key, time in times.items() if time},
        "creator": {"type": "Person", "name": name},
        "body": [{"type": "TextualBody", **each} for each in bodies],
        "target": _HYPOTHESIS + quote(parent) if parent else target.as_json(),
        "sackson": {"format": FORMAT, "hypothesis": item},
    }
