"""Commands for notes and citations."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from typing import Any

import sackson
from sackson.cli.common import Commands, complain, report
from sackson.notes.annotation import CERTAINTIES, STANCES
from sackson.notes.citing import STYLES
from sackson.notes.note import KINDS, Note

_WORDS = ("page", "quote", "occurrence")
_CONTENT = ("text", "author", "orcid", "tags", "certainty", "stance")
_FILTERS = ("page", "game", "kind", "author", "tag", "certainty", "stance", "search")
_FLAGS: dict[str, dict[str, Any]] = {
    "quote": {"help": "words on the page"},
    "occurrence": {"type": int, "metavar": "N", "help": "which, if the words stand more than once"},
    "tags": {"help": "with commas between"},
    "certainty": {"choices": CERTAINTIES},
    "stance": {"choices": STANCES},
    "kind": {"choices": KINDS},
}


def _flags(parser: ArgumentParser, names: tuple[str, ...], required: str = "") -> None:
    for name in names:
        parser.add_argument(f"--{name.replace('_', '-')}", required=name == required, **_FLAGS.get(name, {}))
    parser.set_defaults(flags=names)


def _given(args: Namespace) -> dict[str, Any]:
    return {name: value for name in args.flags if (value := getattr(args, name)) is not None}


def register(commands: Commands) -> None:
    notes = commands.group("notes", "Write, revise, find and exchange notes.")
    _flags(notes.add("add", add), (*_WORDS, "game", "rule", "ambiguity", "reading", "reply_to", *_CONTENT), "text")
    _flags(parser := notes.add("list", list_notes), _FILTERS)
    parser.add_argument("--orphaned", action="store_true", default=None)
    parser.add_argument("--deleted", action="store_true")
    for name, run, flags, required in (
        ("edit", edit, _CONTENT, ""),
        ("reattach", reattach, _WORDS, "page"),
        ("delete", delete, (), ""),
        ("undo", undo, (), ""),
    ):
        _flags(parser := notes.add(name, run), flags, required)
        parser.add_argument("note", metavar="ID", help="a note's id, or its first few characters")
    notes.add("import", import_notes).add_argument("file", metavar="FILE")
    notes.add("export", export_notes).add_argument("file", metavar="FILE")
    parser = commands.add("cite", cite, reports=False)
    parser.add_argument("what", metavar="ID", help="a page, a game, a reference, a note or a reconstruction")
    parser.add_argument("--style", choices=STYLES, default="chicago")


def _lines(note: Note) -> Iterator[str]:
    subject = f"reply to {note.reply_to}" if note.reply_to else note.about
    yield f"{note.id}  {subject}{'  (orphaned)' * note.orphaned}{'  (deleted)' * note.deleted}"
    said = [*([f"“{' '.join(note.quote.split())}”"] if note.quote else []), *note.text.splitlines(), *note.remarks]
    yield from (f"    {line}" for line in said + [f"Also edited to: {text}" for text in note.other_edits])


def _show(args: Namespace, note: Note) -> None:
    report(args, note.as_json(), _lines(note))


def add(args: Namespace) -> None:
    """Add a note on a page's words, on a rule, an ambiguity or a reading, or in reply to another."""
    _show(args, sackson.open(args.workspace).notes.add(**_given(args)))


def edit(args: Namespace) -> None:
    """Change a note. The earlier version is kept."""
    _show(args, sackson.open(args.workspace).notes.edit(args.note, **_given(args)))


def reattach(args: Namespace) -> None:
    """Point a note at other words."""
    _show(args, sackson.open(args.workspace).notes.reattach(args.note, **_given(args)))


def delete(args: Namespace) -> None:
    """Delete a note. It can be undone."""
    _show(args, sackson.open(args.workspace).notes.delete(args.note))


def undo(args: Namespace) -> None:
    """Take back the last change to a note."""
    _show(args, sackson.open(args.workspace).notes.undo(args.note))


def list_notes(args: Namespace) -> None:
    """List the notes."""
    notes = sackson.open(args.workspace).notes
    found = notes.list(**_given(args), orphaned=args.orphaned, deleted=args.deleted)
    complain(*notes.damaged())
    report(args, [note.as_json() for note in found], (line for note in found for line in _lines(note)))


def import_notes(args: Namespace) -> int:
    """Read Web Annotations or a Hypothesis export (.jsonld, .json), or our CSV."""
    result = sackson.open(args.workspace).notes.import_file(args.file)
    complain(*result.failed)
    if not any(result.counts().values()):
        complain(f"{args.file} holds no annotations itself. Pages that it only links to are not fetched.")
    report(args, result.counts(), [str(result)])
    return 1 if result.failed else 0


def export_notes(args: Namespace) -> None:
    """Write the notes as .jsonld, .json, .csv or .md."""
    notes = sackson.open(args.workspace).notes
    count, damaged = notes.export_file(args.file), notes.damaged()
    complain(*damaged)
    report(args, {"added": count, "unchanged": 0, "failed": len(damaged)}, [f"Wrote {count} notes to {args.file}."])


def cite(args: Namespace) -> None:
    """Cite a page, a game, a position, a note or a reconstruction."""
    args.json = False
    report(args, None, [sackson.open(args.workspace).cite(args.what, args.style)])
