"""Reads a page saved as text from the Sackson Portal, in any of its layouts."""

import html
import re
from dataclasses import dataclass

from rapidfuzz import fuzz

from sackson.errors import FileError
from sackson.files import MEGABYTE, decode, too_large

MAX_BYTES = MEGABYTE

_FIELDS = {
    *("title", "creator", "date", "type", "format", "source", "language", "coverage", "rights"),
    *("rights statement", "identifier", "description", "subject", "publisher", "contributor"),
}
_FURNITURE = {"item sets", "full metadata", "metadata", "media"}
_LABELS = _FIELDS | _FURNITURE | {"transcription"}
_CATALOGUE_TITLE = re.compile(r"\b\d{4}_Sackson_[^\n:]{1,100}?\.(?:jpe?g|tiff?|png)", re.I)
_ENTITY = re.compile(r"&(?:[a-zA-Z]+|#\d{1,7}|#x[0-9a-fA-F]{1,6});")


@dataclass(frozen=True)
class SavedPage:
    """The catalogue fields, by lower-case label, and the transcription if there is one."""

    fields: dict[str, str]
    text: str | None

    @property
    def title(self) -> str:
        return self.fields["title"]


def read(data: bytes, name: str) -> SavedPage:
    if len(data) > MAX_BYTES:
        raise too_large(name, MAX_BYTES)
    text = decode(data, name)
    if re.match(r"\s*(<!doctype|<html|\{\\rtf|[{\[]\s*[\"{])", text, re.I):
        raise FileError(name, "This is not a portal page saved as text. Copy the page's text and paste that.")
    lines = [line.rstrip(" \t") for line in _unfolded(text).split("\n")]
    start = next((i for i, line in enumerate(lines) if _label(line) == "transcription"), len(lines))
    head, rest = lines[:start], lines[start + 1 :]
    dashed = any(line.strip() == "-" for line in lines[max(start - 2, 0) : start + 2])
    body, tail = _split_body(rest, dashed, taken=set(_fields(head)))
    fields = _fields(head + tail)
    title = _CATALOGUE_TITLE.search("\n".join(head + tail))
    if title:
        fields.setdefault("title", title.group())
    catalogued = "sackson" in " ".join(fields.values()).lower()
    if "title" not in fields or not catalogued or (start == len(lines) and len(fields) < 2):
        raise FileError(
            name,
            "This is not a Sackson Portal page: it needs a catalogue title "
            "(such as 1968_Sackson_058_February 09.jpg) with its catalogue fields or its transcription.",
        )
    if "rights statement" in fields:
        fields.setdefault("rights", fields.pop("rights statement"))
    body = _undressed(body, dashed)
    if any(_label(line) in _FURNITURE for line in head + tail):
        body = _once(body)
    return SavedPage(fields, _unescaped("\n".join(body).strip("\n")) or None)


def _unescaped(text: str) -> str:
    """The portal leaves `&amp;` encoded. That is its packaging, not Sackson's spelling."""
    return _ENTITY.sub(lambda entity: html.unescape(entity.group()), text)


def _label(line: str) -> str | None:
    word = " ".join(line.split()).lower().removesuffix(":")
    return word if word in _LABELS else None


def _unfolded(text: str) -> str:
    """The viewer's one-line layout, with its transcription put on a line of its own."""
    opening = re.search(r"Original title:[^\n]{0,300}? Transcription ", text, re.I)
    if not opening:
        return text
    body = re.split(r" Metadata transcription\b", text[opening.end() :], maxsplit=1, flags=re.I)[0]
    return f"{text[: opening.end()]}\ntranscription\n{body}"


def _fields(lines: list[str]) -> dict[str, str]:
    words = [line.strip() for line in lines if line.strip() not in ("", "-")]
    fields: dict[str, str] = {}
    for line, value in zip(words, words[1:], strict=False):  # noqa: RUF007
        if (label := _label(line)) in _FIELDS and label and not _label(value):
            fields.setdefault(label, _unescaped(value))
    return fields


def _split_body(lines: list[str], dashed: bool, taken: set[str]) -> tuple[list[str], list[str]]:
    """The transcription, and the fields or furniture after it.

    Sackson can write "Date" alone on a line too, so a label ends the text only if it names a field not
    yet met and nothing but fields follow.
    """
    filled = [i for i, line in enumerate(lines) if line.strip() not in ("", "-")]
    labels = [_label(lines[i]) for i in filled]
    end, at = len(filled), len(filled)
    while at > 0:
        if labels[at - 1] is not None:
            at -= 1
        elif at > 1 and labels[at - 2] is not None:
            at -= 2
        else:
            break
        if labels[at] not in taken and (not dashed or lines[filled[at] - 1].strip() in ("", "-")):
            end = at
    if "item sets" in labels[:end]:
        end = labels.index("item sets")
    if end == len(filled):
        return lines, []
    body = lines[: filled[end]]
    while body and body[-1].strip() in (("", "-") if dashed else ("",)):
        body.pop()
    return body, lines[filled[end] :]


def _undressed(body: list[str], dashed: bool) -> list[str]:
    """Without the list dash, the language tag and the indentation that the layout adds."""
    for dressing in (["-"] if dashed else []) + ["english"]:
        first = next((i for i, line in enumerate(body) if line.strip()), None)
        if first is not None and body[first].strip().lower() == dressing:
            body = body[first + 1 :]
    filled = [line for line in body if line]
    if dashed and filled and all(line[0] in " \t" for line in filled):
        return [line.lstrip(" \t") for line in body]
    return body


def _once(body: list[str]) -> list[str]:
    """The first copy of a text that the page shows twice, the second time without its first line.

    The second copy may be cut short, or lack a correction that someone made to the first.
    """
    filled = [i for i, line in enumerate(body) if line.strip()]
    lines = [" ".join(body[i].split()) for i in filled]
    for skipped in (0, 1):
        if len(lines) <= skipped + 1:
            break
        opening = lines[skipped]
        starts = [i for i in range(skipped + 1, len(lines)) if fuzz.ratio(lines[i], opening) >= 80]
        for at in sorted(starts, key=lambda i: abs(2 * i - len(lines) - skipped))[:3]:
            first, second = "\n".join(lines[skipped:at]), "\n".join(lines[at:])
            cut_short = len(second) >= 40 and first.startswith(second)
            if cut_short or fuzz.ratio(first[:20_000], second[:20_000]) >= 85:
                return body[: filled[at]]
    return body
