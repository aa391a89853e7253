"""Commands that write something to publish."""

from argparse import Namespace

import sackson
from sackson.cli.common import Commands, on_a_game, opened, report
from sackson.edition import figures
from sackson.games import reference
from sackson.games.match import Match
from sackson.notes import citing


def register(commands: Commands) -> None:
    export = commands.group("export", "Write a figure, a table, a print-and-play kit, TEI, or a whole site.")
    parser = on_a_game(export.add("figure", figure))
    parser.add_argument("file", metavar="FILE", help=".svg, .pdf or .png")
    parser.add_argument("--move", action="append", default=[], metavar="MOVE", help="play it first; repeatable")
    parser.add_argument("--caption", default="", metavar="TEXT")
    parser.add_argument("--player", type=int, metavar="N", help="show what this player sees, counting from 0")
    parser.add_argument("--grey", action="store_true", help="use no colour")
    parser = on_a_game(export.add("readings", readings))
    parser.add_argument("file", metavar="FILE", help=".docx, .md or .tex")
    parser.add_argument("--diary-only", action="store_true", help="leave out later evidence")


def _written(args: Namespace, path: object, *more: str, **data: object) -> None:
    report(args, {"path": str(path), **data}, [f"Wrote {path}.", *more])


def figure(args: Namespace) -> None:
    """Draw a position with a caption, and print its citation. GAME may be a citation's reference."""
    cited = reference.is_one(args.game)
    match = sackson.open(args.workspace)._located(args.game) if cited else Match(opened(args)[1], args.seed)
    for move in args.move:
        match.play(move)
    figures.captioned(match, match.state.view(args.player), args.caption, args.grey).save(args.file)
    citation = citing.formatted(citing.of_board(match), "chicago")
    _written(args, args.file, citation, citation=citation, reference=reference.of(match))


def readings(args: Namespace) -> None:
    """Write the table of a game's ambiguities and readings."""
    edition, game = opened(args)
    edition.readings_table(game, later_evidence=not args.diary_only).save(args.file)
    _written(args, args.file)
