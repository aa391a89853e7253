"""Commands for notes."""

from argparse import Namespace

import sackson
from sackson.cli.common import Commands, complain, report


def register(commands: Commands) -> None:
    notes = commands.group("notes", "Write and read notes.")
    parser = notes.add("add", add)
    parser.add_argument("--page", required=True)
    parser.add_argument("--quote")
    parser.add_argument("--text", required=True)
    notes.add("list", list_notes)


def add(args: Namespace) -> None:
    """Add a note."""
    note = sackson.open(args.workspace).notes.add(args.text, page=args.page, quote=args.quote)
    report(args, note.as_json(), [f"Added {note.id}.", *note.remarks])


def list_notes(args: Namespace) -> None:
    """List the notes."""
    notes = sackson.open(args.workspace).notes
    found = notes.list()
    complain(*notes.damaged())
    report(args, [note.as_json() for note in found], (f"{note.about}: {note.text}" for note in found))
