"""The menus for pieces, tiles and pieces that cover several cells."""

import re
from typing import Any

from sackson.errors import SacksonError, shorten
from sackson.families.tabletop import colours
from sackson.families.tabletop.building.menus import homes
from sackson.families.tabletop.building.menus.menu import (
    Choices,
    Menu,
    Question,
    Surroundings,
    Written,
    counted,
    name_in,
    number,
    ticked,
    tidied,
    values_in,
    whole_number,
    yes_or_no,
)
from sackson.families.tabletop.naming import in_prose, listed, plural

_COUNTS = [*range(1, 101), 120, 150, 180, 200]
_USUAL_NAME = "piece"
_SHAPES = {"disc": "a disc", "peg": "a peg", "cube": "a cube", "tile": "a square tile"}
_TILES = {
    "straight": "line . line .",
    "bend": "line line . .",
    "fork": "line line line .",
    "cross": "line line line line",
    "dead-end": "line . . .",
}
_POLYOMINOES = {
    "single": ["x"],
    "domino": ["xx"],
    "row-of-3": ["xxx"],
    "corner": ["x.", "xx"],
    "row-of-4": ["xxxx"],
    "square": ["xx", "xx"],
    "ell": ["x..", "xxx"],
    "tee": ["xxx", ".x."],
    "zigzag": ["xx.", ".xx"],
}
_PENTOMINOES = {
    "f": ".xx xx. .x.",
    "i": "xxxxx",
    "l": "x... xxxx",
    "n": "xx.. .xxx",
    "p": "xx xx x.",
    "t": "xxx .x. .x.",
    "u": "x.x xxx",
    "v": "x.. x.. xxx",
    "w": "x.. xx. .xx",
    "x": ".x. xxx .x.",
    "y": ".x.. xxxx",
    "z": "xx. .x. .xx",
}


def _piece_questions(surroundings: Surroundings) -> list[Question]:
    return [
        homes.name_question(surroundings, _USUAL_NAME),
        number("copies", "How many of each", 6, _COUNTS),
        homes.home_question(surroundings, "supply"),
        Question("shape", "Each is", "disc", _SHAPES),
        Question("unequal", "If the players have different numbers, give them in order", example="1, 13"),
        Question("colours", "Colours, other than the players' own", example="red, white, blue"),
        Question("marks", "Numbers or words on them", example="1-6, or king, queen"),
    ]


def _pieces(choices: Choices, surroundings: Surroundings) -> Written:
    kind, things = homes.kind_in(choices, surroundings), _owned(choices)
    looks, copies = {"shape": choices["shape"]}, int(choices["copies"])
    words = counted(copies, kind)
    if kind != _USUAL_NAME:  # so that two kinds of one shape and colour can be told apart
        looks["text"] = kind[:2].capitalize()
    for colour in values_in(choices["colours"]):
        if not colours.from_css(str(colour)):
            raise SacksonError(f"“{colour}” is not a colour that can be drawn. Try a commoner name, such as purple.")
    for answer, attribute, key, phrase in (
        ("colours", "colour", "colour", "in each of the colours"),
        ("marks", "mark", "text", "with each of the marks"),
    ):
        if values := values_in(choices[answer]):
            things["attributes"] = things.get("attributes", {}) | {
                attribute: surroundings.as_words(dict.fromkeys(values))
            }
            looks[key] = f"{{{attribute}}}"
            words += f" {phrase} {tidied(choices[answer])}"
    if not choices["unequal"].strip():
        return homes.housed(choices, surroundings, kind, things | {"copies": copies, "looks": looks}, words)
    game = surroundings.game
    counts = [whole_number(each, "A number of pieces") for each in choices["unequal"].split(",")]
    if choices["home"] not in homes.OF_EACH_PLAYER or len(counts) != game.players:
        raise SacksonError(f"For different numbers, let each player have a set, and give {game.players} numbers.")
    del things["attributes"]["owner"]
    things["list"] = [{"owner": f"players[{seat}]", "copies": count} for seat, count in enumerate(counts)]
    written = homes.housed(choices, surroundings, kind, things | {"looks": looks}, words)
    shares = [f"{game.engine.seat(seat)} has {count or 'none'}" for seat, count in enumerate(counts)]
    rest = words.removeprefix(counted(copies, kind))
    return Written(written.name, f"Of the {plural(in_prose(kind))}{rest}, {listed(shares)}.", written.clauses)


def _owned(choices: Choices) -> dict[str, Any]:
    return {"attributes": {"owner": "players"}} if choices["home"] in homes.OF_EACH_PLAYER else {}


def _tile_questions(surroundings: Surroundings) -> list[Question]:
    return [
        homes.name_question(surroundings, "tile"),
        Question("usual", "Square tiles with lines", "straight,bend", {id: in_prose(id) for id in _TILES}, "ticks"),
        Question(
            "own",
            "Your own, one to a line: the colour, number or “line” on each of 3, 4 or 6 sides, clockwise from the top. "
            "A dot is a blank side",
            kind="lines",
            example="red red blue .\nline . green line",
        ),
        number("copies", "How many of each", 4, _COUNTS),
        yes_or_no("flips", "They can be flipped over too"),
        homes.home_question(surroundings, "deck"),
    ]


def _tiles(choices: Choices, surroundings: Surroundings) -> Written:
    designs = {id: _TILES[id] for id in ticked(choices["usual"])}
    for line in filter(str.strip, choices["own"].splitlines()):
        sides = line.replace(",", " ").split()
        if len(sides) not in (3, 4, 6) or not all(re.fullmatch(r"[\w-]+|\.", side) for side in sides):
            raise SacksonError(
                f"The tile “{shorten(line)}” needs a word, a number or a dot for each of 3, 4 or 6 sides."
            )
        designs["-".join("blank" if side == "." else side for side in sides)] = " ".join(sides)
    looks = {"looks": {"lines": "line"}} if any("line" in each.split() for each in designs.values()) else {}
    return _shaped(choices, surroundings, {"sides": designs, **looks, **_owned(choices)}, list(designs))


def _block_questions(surroundings: Surroundings) -> list[Question]:
    shapes = {id: in_prose(id) for id in _POLYOMINOES} | {"pentominoes": "the 12 pentominoes"}
    return [
        homes.name_question(surroundings, "block"),
        Question("usual", "Their shapes", "domino", shapes, "ticks"),
        Question(
            "own",
            "Your own: an x for each cell and a dot for a gap, with an empty line between shapes",
            kind="lines",
            example="xxx\n.x.\n\nx.\nxx",
        ),
        number("copies", "How many of each", 4, _COUNTS),
        yes_or_no("flips", "They can be flipped over too"),
        homes.home_question(surroundings, "supply"),
    ]


def _blocks(choices: Choices, surroundings: Surroundings) -> Written:
    usual = ticked(choices["usual"])
    shapes = {id: _POLYOMINOES[id] for id in usual if id in _POLYOMINOES}
    if "pentominoes" in usual:
        shapes |= {f"{letter}-pentomino": rows.split() for letter, rows in _PENTOMINOES.items()}
    for count, drawn in enumerate(filter(str.strip, re.split(r"\n\s*\n", choices["own"].lower())), 1):
        if not re.fullmatch(r"[x.\s]*x[x.\s]*", drawn[:2000]):
            raise SacksonError(f"Draw the shape “{shorten(drawn)}” with an x for each cell and a dot for a gap.")
        shapes[name_in(f"shape {count}")] = ["".join(row.split()) for row in drawn.strip().splitlines()]
    return _shaped(choices, surroundings, {"covers": shapes, **_owned(choices)}, list(shapes))


def _shaped(choices: Choices, surroundings: Surroundings, things: dict[str, Any], shapes: list[str]) -> Written:
    if not shapes:
        raise SacksonError("Tick at least one, or give one of your own.")
    kind, flips = homes.kind_in(choices, surroundings), choices["flips"] == "yes"
    words = f"{counted(choices['copies'], kind)} of each of these sorts: {', '.join(map(in_prose, shapes))}. "
    words += "They can be rotated and flipped" if flips else "They can be rotated"
    return homes.housed(choices, surroundings, kind, things | {"copies": int(choices["copies"]), "flips": flips}, words)


MENUS = [
    Menu("pieces", "Pieces", "A kind of piece", _piece_questions, _pieces),
    Menu("tiles", "Pieces", "Tiles that rotate", _tile_questions, _tiles),
    Menu("blocks", "Pieces", "Pieces of several cells", _block_questions, _blocks),
]
