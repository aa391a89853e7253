"""Commands for pages."""

from argparse import Namespace
from collections.abc import Iterator
from dataclasses import asdict

import sackson
from sackson.archive.page import Page
from sackson.cli.common import Commands, complain, report


def register(commands: Commands) -> None:
    commands.add("import", import_pages).add_argument("paths", nargs="+", metavar="PATH")
    commands.add("pages", list_pages)
    commands.add("show", show).add_argument("page", metavar="PAGE", help="its id, such as 1968-02-09")


def import_pages(args: Namespace) -> int:
    """Add saved portal pages from files or folders."""
    result = sackson.open(args.workspace).import_pages(*args.paths)
    complain(*result.failed)
    report(args, result.counts(), [str(result)])
    return 1 if result.failed else 0


def list_pages(args: Namespace) -> None:
    """List the pages."""
    pages, errors = sackson.open(args.workspace)._shelf.survey()
    complain(*errors)
    report(
        args,
        [{"id": page.id, "title": page.title, "transcribed": page.text is not None} for page in pages],
        (f"{page.id}  {page.title}{'' if page.text else '  (no transcription)'}" for page in pages),
    )


def show(args: Namespace) -> None:
    """Print a page."""
    page = sackson.open(args.workspace).page(args.page)
    facts = ("id", "title", "source", "rights", "address", "text", "continues", "restated_by")
    passages = [asdict(passage) for passage in page.passages.values()]
    report(args, {name: getattr(page, name) for name in facts} | {"passages": passages}, _lines(page))


def _lines(page: Page) -> Iterator[str]:
    yield f"{page.heading} ({page.title})"
    yield page.source or "The saved page gives no box and object."
    yield f"Rights: {page.rights}"
    if page.continues:
        yield f"Continues on {page.continues_in_words} ({page.continues})"
    yield ""
    if page.text is not None:
        yield page.text
        return
    yield "No transcription is imported; `sackson import` adds one."
    if page.passages:
        yield f"What follows is a restatement ({page.restated_by}), not Sackson's words.\n"
    yield from (f"[{passage.id}] {passage.restatement}" for passage in page.passages.values())
