"""The `sackson` command. Exit 0 on success, 1 on bad input, 2 on bad usage."""

import io
import os
import re
import sys
from argparse import ArgumentParser
from collections.abc import Sequence

import sackson
from sackson.cli import classroom, export, games, history, lab, laboratory, notes, pages, tracing
from sackson.cli.common import Commands, complain


def main(argv: Sequence[str] | None = None) -> int:
    parser = ArgumentParser("sackson", description="An edition of Sid Sackson's game diaries that can be played.")
    parser.add_argument("--version", action="version", version=f"sackson {sackson.__version__}")
    parser.add_argument("--workspace", metavar="DIR", help="the workspace to use")
    commands = Commands(parser)
    for module in (lab, classroom, pages, tracing, games, laboratory, history, notes, export):
        module.register(commands)
    args, rest = parser.parse_known_args(argv)
    if hasattr(args, "query"):  # to a search, a word with a dash before it is a word
        args.query += [each for each in rest if not re.match(r"--[a-z]", each)]
        rest = [each for each in rest if each not in args.query]
        if not args.query:
            parser.error("search needs a QUERY")
    if rest and not hasattr(args, "passed_on"):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    args.passed_on = rest
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        return args.run(args) or 0
    except sackson.SacksonError as error:
        complain(error)
        return 1
    except BrokenPipeError:  # as under `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
