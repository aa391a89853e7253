"""What an equipment menu is, and how its answers are read."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from sackson.errors import SacksonError, shorten
from sackson.families.tabletop import knowledge
from sackson.families.tabletop.building.edits import clauses_of
from sackson.families.tabletop.engine import TabletopEngine
from sackson.families.tabletop.equipment import BOX, NONE, Equipment
from sackson.families.tabletop.language.names import BUILT_IN
from sackson.families.tabletop.language.source import identifier
from sackson.families.tabletop.naming import in_prose, plural
from sackson.formats import slugs
from sackson.formats.values import as_list
from sackson.games.editing.wording import without_blanks
from sackson.games.game import Game

Choices = Mapping[str, str]
"""The answer to each question. Several ticks are joined by commas."""

MOST_VALUES = 500
LONGEST_ANSWER = 40_000
_LISTS = (*BUILT_IN, "orthogonal", "diagonal", "board", "shaded", "suits")
"""Names of lists that a game has, or may get from equipment that is added later."""
_RANGE = re.compile(r"(-?[0-9]{1,9})\s*(?:\.\.|–|-|to)\s*(-?[0-9]{1,9})")


@dataclass(frozen=True)
class Question:
    name: str
    label: str
    usual: str = ""
    options: Mapping[str, str] = field(default_factory=dict)
    """The label of each answer. With none, the answer is typed."""
    kind: Literal["one", "ticks", "lines"] = "one"
    example: str = ""


@dataclass(frozen=True)
class Written:
    name: str
    """What to name a new rule after."""
    says: str
    clauses: dict[str, Any]


@dataclass(frozen=True)
class Surroundings:
    """The game that some equipment is for."""

    game: Game
    rule: str = ""
    """The rule that is being changed, if one is."""

    @property
    def equipment(self) -> Equipment:
        assert isinstance(self.game.engine, TabletopEngine)
        return self.game.engine.equipment

    def declared(self, key: str, own: bool = False) -> list[Any]:
        """What the other rules have under a key, or else this rule."""
        rules = [rule for id, rule in self.game.rule_set.rules.items() if (id == self.rule) == own]
        return [clauses[key] for clauses in map(clauses_of, rules) if clauses.get(key)]

    def names(self, *keys: str, own: bool = False) -> list[str]:
        declared = [each for key in keys for each in self.declared(key, own)]
        return [name for each in declared for name in ([each] if isinstance(each, str) else each)]

    def free(self, *wanted: str) -> str:
        """The first of some names that no other rule has taken, but one that this rule has already if it can be."""
        keys = ("places", "things", "counters", "words")
        taken, own = self.names(*keys), self.names(*keys, own=True)
        free = sorted((name for name in wanted if name not in taken), key=lambda name: name not in own)
        return free[0] if free else slugs.fresh_id(wanted[-1], taken, 9)

    def as_words(self, values: Iterable[int | str]) -> list[int | str]:
        """Typed values, quoted wherever the language would take one for the name of a list and put in its items."""
        boards = [board["name"] for each in self.declared("board") for board in as_list(each) if "name" in board]
        named = [*_LISTS, *boards, *self.names("words", "regions", "tables", "define")]
        taken = set(map(identifier, named))
        return [f"'{each}'" if identifier(str(each)) in taken else each for each in values]

    def common_places(self) -> dict[str, str]:
        """Those of other rules that are off the boards and nobody's, with their names in words."""
        equipment, others = self.equipment, self.names("places")
        places = [each for index, each in enumerate(equipment.places) if index != BOX and each.name in others]
        return {each.name: f"the {in_prose(each.label or each.name).lower()}" for each in places if each.holder == NONE}

    def own_decks(self) -> dict[str, str]:
        """The face-down piles of other rules of which each player has one, with their names in words."""
        others = self.names("places")
        decks = [each for each in self.equipment.places if each.group in others and knowledge.is_own_deck(each)]
        return {each.group: f"their own {in_prose(each.label or each.group).lower()}" for each in decks}


@dataclass(frozen=True, eq=False)
class Menu:
    id: str
    group: str
    title: str
    questions: Callable[[Surroundings], Sequence[Question]]
    write: Callable[[Choices, Surroundings], Written]

    def complete(self, choices: Choices, surroundings: Surroundings) -> dict[str, str]:
        """The choices, checked, with the usual answer to each question that they leave out."""
        answers = {}
        for question in self.questions(surroundings):
            answer = str(choices.get(question.name, question.usual)).replace("\r\n", "\n")
            answer = answers[question.name] = without_blanks(answer)
            given = ticked(answer) if question.kind == "ticks" else [answer]
            if question.options and not set(given) <= question.options.keys():
                raise SacksonError(f"“{shorten(answer)}” is no longer on offer. Choose again: {question.label}.")
            if len(answer) > LONGEST_ANSWER:
                raise SacksonError(f"{question.label}: this may have {LONGEST_ANSWER:,} characters at most.")
        return answers


def number(name: str, label: str, usual: int, offered: Iterable[int]) -> Question:
    return Question(name, label, str(usual), {str(each): str(each) for each in offered})


def yes_or_no(name: str, label: str) -> Question:
    return Question(name, label, "no", {"no": "no", "yes": "yes"})


def ticked(answer: str) -> list[str]:
    return [each for each in answer.split(",") if each]


def name_in(answer: str) -> str:
    """A typed name as the rule language spells it."""
    name = slugs.slug(answer)
    if not re.search("[a-z]", answer.lower()) or not name[0].isalpha():
        raise SacksonError(f"“{shorten(answer)}” cannot be a name. Begin with a letter from A to Z.")
    return name


def values_in(answer: str) -> list[int | str]:
    """The numbers, ranges and words of a list such as `1-10, jack, queen`."""
    values: list[int | str] = []
    for item in filter(None, map(str.strip, re.split(r"[,;\n]", answer))):
        if found := _RANGE.fullmatch(item):
            low, high = sorted(map(int, found.groups()))
            values += range(low, high + 1)[: MOST_VALUES + 1]
        elif re.fullmatch(r"-?[0-9]{1,9}", item):
            values.append(int(item))
        elif re.search(r"[\[\](){}<>@#]|\.\.", item):
            raise SacksonError(f"“{shorten(item)}” cannot be used. Leave out brackets and the signs @ and #.")
        else:
            values.append("-".join(item.split()))
        if len(values) > MOST_VALUES:
            raise SacksonError(f"A list may have {MOST_VALUES} items at most.")
    return values


def whole_number(answer: str, what: str) -> int:
    if not re.fullmatch(r"-?[0-9]{1,9}", digits := answer.replace(",", "").strip()):
        raise SacksonError(f"{what} must be a whole number, not “{shorten(answer)}”.")
    return int(digits)


def counted(count: int | str, noun: str) -> str:
    return f"{count} {in_prose(noun) if str(count) == '1' else plural(in_prose(noun))}"


def tidied(answer: str) -> str:
    """A typed list, for a sentence."""
    return shorten(", ".join(filter(None, map(str.strip, re.split(r"[,;\n]", answer)))), 200)
