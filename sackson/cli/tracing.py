"""Commands that look through all the pages: search, the index of names, and timelines."""

from argparse import Namespace
from dataclasses import asdict

import sackson
from sackson.archive.mentions import KINDS
from sackson.cli.common import Commands, report


def register(commands: Commands) -> None:
    parser = commands.add("search", search)
    parser.add_argument("query", nargs="*", metavar="QUERY", help='words, "a phrase", or a prefix*')
    parser.add_argument("--from", dest="since", metavar="DATE", help="a year, a month or a day")
    parser.add_argument("--to", dest="until", metavar="DATE")
    parser.add_argument("--limit", type=int, default=20, metavar="N")
    parser.add_argument("--offset", type=int, default=0, metavar="N")
    commands.add("timeline", timeline).add_argument("name", metavar="NAME")
    names = commands.group("names", "List and correct the index of games, people and firms.")
    parser = names.add("list", list_names)
    parser.add_argument("containing", nargs="?", default="", metavar="TEXT")
    parser.add_argument("--kind", choices=KINDS)
    parser = names.add("correct", correct, reports=False)
    parser.add_argument("name", metavar="NAME")
    parser.add_argument("--to", metavar="NAME", help="the right spelling")
    parser.add_argument("--kind", choices=(*KINDS, "none"), help="none hides it")
    parser = names.add("merge", merge, reports=False)
    parser.add_argument("name", metavar="NAME")
    parser.add_argument("into", metavar="INTO")
    parser = names.add("link", link, reports=False)
    parser.add_argument("earlier", metavar="EARLIER")
    parser.add_argument("later", metavar="LATER")
    parser.add_argument("--how", choices=("renamed", "reworked", "none"), default="renamed")
    parser.add_argument("--page", metavar="PAGE", help="the page that says so")


def search(args: Namespace) -> None:
    """Search the pages."""
    found = sackson.open(args.workspace).search(
        " ".join(args.query), since=args.since, until=args.until, limit=args.limit, offset=args.offset
    )
    lines = [f"{hit.page}  {hit.snippet}{'  (our restatement)' * hit.restated}" for hit in found.hits]
    also = f" Also looked for: {', '.join(found.also)}." if found.also else ""
    report(args, asdict(found), [*lines, f"{len(found.hits)} of {found.total} page(s).{also}"])


def timeline(args: Namespace) -> None:
    """List a game's pages, renamings, reworkings and versions by date; or a person's or firm's pages."""
    events = sackson.open(args.workspace).names.timeline(args.name)
    lines = (
        f"{each.date or 'undated':10}  {each.kind:8}  {each.says}{' (a guess)' * each.guessed}"
        f"  {each.game or each.page or ''}"
        for each in events
    )
    report(args, [asdict(each) for each in events], lines)


def list_names(args: Namespace) -> None:
    """List the names, with the number of pages that have each."""
    found = sackson.open(args.workspace).names.list(args.kind, args.containing)
    lines = (
        f"{each.kind:6} {each.count:5}  {' = '.join([each.name, *each.also])}{' (a guess)' * each.guessed}"
        for each in found
    )
    report(args, [asdict(each) for each in found], lines)


def correct(args: Namespace) -> None:
    """Respell a name, change its kind, or add one."""
    sackson.open(args.workspace).names.correct(args.name, to=args.to, kind=args.kind)


def merge(args: Namespace) -> None:
    """Make one name another spelling of a second."""
    sackson.open(args.workspace).names.merge(args.name, args.into)


def link(args: Namespace) -> None:
    """Say that a game was renamed or reworked as another."""
    sackson.open(args.workspace).names.link(args.earlier, args.later, args.how, args.page)
