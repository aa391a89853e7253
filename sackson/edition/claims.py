"""What a test of a claim found: as data, in plain words, as a table and as a plot."""

import shlex
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from typing import ClassVar

from sackson.edition.citations import items
from sackson.edition.measures import Measure, flags_of
from sackson.errors import SacksonError, Unplayable, shorten, unknown
from sackson.formats import spreadsheet
from sackson.formats.tables import Table
from sackson.games.family import Json
from sackson.games.fast_path import MAX_MOVES
from sackson.games.game import Game
from sackson.laboratory.bots import Bot
from sackson.laboratory.claims.jackknife import Estimate
from sackson.laboratory.claims.versions import FEWEST, Row
from sackson.laboratory.differences import with_readings
from sackson.laboratory.intervals import excludes_zero
from sackson.scenes.intervals import plot
from sackson.scenes.picture import Picture

MAX_VERSIONS = 12
SHARES_OF_WINS = ("wins", "stronger_wins")
ABOUT_BOTS = "Bots are not Sackson's friends of 1964, and people may play otherwise."


def versions_of(given: Game | Sequence[Game], ambiguity: str | None, seed: int) -> dict[str, Game]:
    """The games to compare, by labels that tell them apart. A reading that leaves no first move is left out."""
    games: list[Game] = list(given) if isinstance(given, Sequence) else [given]
    if not 1 <= len(games) <= MAX_VERSIONS or not all(isinstance(each, Game) for each in games):
        raise SacksonError(f"Give a game, as `edition.game` returns it, or a list of up to {MAX_VERSIONS} of them.")
    if ambiguity is None:
        labelled = {_label(game, games): game for game in games}
        if len(labelled) < len(games):
            raise SacksonError("The same game is given twice. Compare different versions, readings or options.")
        return labelled
    game, known = games[0], games[0].rule_set.ambiguities
    if len(games) > 1:
        raise SacksonError("Compare either several games or the readings of one ambiguity, and not both at once.")
    if ambiguity not in known:
        raise SacksonError(unknown(f"ambiguity of {game.id}:", ambiguity, known))
    labelled = {}
    for reading in dict.fromkeys([game.readings[ambiguity], *known[ambiguity].playable]):
        other = with_readings(game, {ambiguity: reading})
        try:
            other.start(seed)
        except Unplayable:
            if not labelled:
                raise
            continue
        words = known[ambiguity].readings[reading].says.rstrip(".,")
        labelled[f"{words} ({reading})" if words in labelled else words] = other
    return labelled


def _label(game: Game, games: Sequence[Game]) -> str:
    """Its title, and each choice in which it differs from another game of that title."""
    namesakes = [each for each in games if each.title == game.title]
    differing = [game.id] if any(each.id != game.id for each in namesakes) else []
    for name, value in (game.readings | game.options).items():
        if any((each.readings | each.options).get(name, value) != value for each in namesakes):
            differing.append(f"{name}={value}")
    return f"{game.title} ({', '.join(differing)})" if differing else game.title


def bot_in_words(name: str) -> str:
    effort = Bot.named(name).effort
    return f"try {effort:,} games before each move" if effort else "move at random"


def _percent(share: float, sign: str = "") -> str:
    return f"{round(100 * share, 1) + 0.0:{sign}.1f}"


def share_in_words(found: Estimate) -> str:
    return f"{_percent(found.value)}% ({_percent(found.low)} to {_percent(found.high)})"


def points_in_words(found: Estimate) -> str:
    return f"{_percent(found.value, '+')} points ({_percent(found.low, '+')} to {_percent(found.high, '+')})"


def _players(row: Row) -> str:
    return f"There were {row.facts['players']} players, and a fair share of wins is {row.facts['fair_share']:.0%}."


def _direction(found: Estimate) -> int:
    """1 or -1 if the interval lies above or below 0."""
    return (1 if found.value > 0 else -1) if excludes_zero((found.low, found.high)) else 0


@dataclass(frozen=True, repr=False)
class Result:
    rows: list[Row]
    """One for each version. The later ones are set against the first."""
    recipe: Json
    versions: list[Game]
    ambiguity: str | None

    headings: ClassVar[dict[str, str]]
    """For each figure."""
    compared: ClassVar[dict[str, str]]
    """The figures whose differences are put in words, with what each is called."""
    plotted: ClassVar[tuple[str, ...]]

    @property
    def title(self) -> str:
        raise NotImplementedError

    def about(self, row: Row) -> list[str]:
        """What was found for one version, in sentences."""
        raise NotImplementedError

    def method(self) -> str:
        raise NotImplementedError

    def cautions(self) -> str:
        raise NotImplementedError

    def _flags(self) -> list[str]:
        raise NotImplementedError

    @property
    def question(self) -> str:
        return self.versions[0].rule_set.ambiguities[self.ambiguity].question if self.ambiguity else ""

    def sentences(self, row: Row) -> list[str]:
        """`about`, and how the version differs from the first."""
        sentences = self.about(row)
        if row.facts["unfinished"]:
            sentences.append(f"{row.facts['unfinished']:,} games were given up after {MAX_MOVES:,} moves.")
        for name, called in self.compared.items():
            if found := row.differences.get(name):
                verdict = {1: "is greater", -1: "is smaller", 0: "was not found to differ"}[_direction(found)]
                sentences.append(f"Against “{self.rows[0].label}”, {called} {verdict}: {points_in_words(found)}.")
        return sentences

    @property
    def summary(self) -> str:
        found = [f"{row.label}: {' '.join(self.sentences(row))}" for row in self.rows]
        return "\n\n".join([f"{self.title}. {self.question}".strip(), *found, f"{self.method()} {self.cautions()}"])

    def __repr__(self) -> str:
        return self.summary

    def as_json(self) -> Json:
        rows = [asdict(row) | {"says": self.sentences(row)} for row in self.rows]
        return {"summary": self.summary, "rows": rows, "recipe": self.recipe}

    def command(self) -> str:
        """The command that repeats it."""
        first, *others = self.versions
        words = ["sackson", self.recipe["study"], first.id, *self._flags(), "--bots", self.recipe["bots"]]
        words += ["--seed", str(self.recipe["seed"])] if self.recipe["seed"] else []
        for flag, choices in zip(("--reading", "--option"), _unusual(first), strict=True):
            words += [word for choice in choices for word in (flag, choice)]
        if self.ambiguity:
            return shlex.join([*words, "--ambiguity", self.ambiguity])
        for game in others:
            readings, options = _unusual(game, first)
            words += ["--against", ",".join([game.id, *readings, *options])]
        return shlex.join(words)

    def _columns(self) -> list[str]:
        return [name for name in self.headings if any(name in row.figures for row in self.rows)]

    def table(self) -> Table:
        """For an article, with the method, the cautions and a citation of each version in its notes."""
        names, rows = self._columns(), []
        for row in self.rows:
            cells = [row.label]
            for name in names:
                in_words = points_in_words if name == "advantage" else share_in_words
                cells.append(in_words(row.figures[name]) if name in row.figures else "Too few games")
                if name in self.compared and name in row.differences:
                    cells[-1] += f"\nAgainst the first: {points_in_words(row.differences[name])}"
            rows.append(cells)
        cited = [items.formatted(items.of_board(game), "chicago") for game in self.versions]
        players = [*dict.fromkeys(map(_players, self.rows))]
        if players[1:]:
            players = [f"{row.label}. {_players(row)}" for row in self.rows]
        notes = [*players, self.method(), self.cautions(), *cited, f"To repeat it: {self.command()}"]
        return Table(self.title, [self.question or "Version", *(self.headings[name] for name in names)], rows, notes)

    def csv(self) -> str:
        """A line for each figure of each version, with the recipe on every line."""
        settings = {key: value for key, value in self.recipe.items() if key not in ("versions", "games")}
        ends = ("value", "low", "high")
        header = ["label", "figure", *ends, *(f"difference_{end}" for end in ends), *self.rows[0].facts]
        lines: list[list[object]] = [[*header, "game", "hash", "readings", "options", *settings]]
        for row, game in zip(self.rows, self.versions, strict=True):
            recipe = [game.id, game.rule_set.hash, game.readings, game.options, *settings.values()]
            texts = [each if isinstance(each, int) else spreadsheet.guarded(str(each or "")) for each in recipe]
            for name, found in row.figures.items():
                difference = asdict(row.differences[name]).values() if name in row.differences else [""] * 3
                numbers = [*asdict(found).values(), *difference, *row.facts.values()]
                lines.append([spreadsheet.guarded(row.label), name, *numbers, *texts])
        return spreadsheet.write(lines)

    @property
    def can_be_plotted(self) -> bool:
        return any(row.figures for row in self.rows)

    def plot(self) -> Picture:
        if not self.can_be_plotted:
            raise SacksonError("Too few games bore on the question, so there is nothing to plot.")
        panels: dict[str, dict[str, tuple[float, float, float, bool]]] = {}
        for name in self.plotted:
            for number, row in enumerate(self.rows, 1):
                if found := row.figures.get(name):
                    change = row.differences.get("advantage" if name == "wins" else name)
                    point = found.value, found.low, found.high, bool(change and _direction(change))
                    panels.setdefault(self.headings[name], {})[f"{number}. {shorten(row.label, 28)}"] = point
        key = [f"{number}. {row.label}. {_players(row)}" for number, row in enumerate(self.rows, 1)]
        fair, *other_fair = {row.facts["fair_share"] or 0 for row in self.rows}
        titles = [self.headings[name] for name in self.plotted if name in SHARES_OF_WINS and not other_fair]
        fair_shares = {title: fair for title in titles if title in panels}
        heading = f"{self.title}. {self.question}".strip()
        return Picture(plot(heading, [*key, self.method(), self.cautions()], panels, "", "the first", fair_shares))


def _unusual(game: Game, first: Game | None = None) -> Iterator[list[str]]:
    """The readings, then the options, that a command must give. Another game inherits the first one's."""
    usual = Game(game.rule_set)
    given = {} if first is None else dict(each.split("=", 1) for choices in _unusual(first) for each in choices)
    for own, defaults in ((game.readings, usual.readings), (game.options, usual.options)):
        yield [
            f"{name}={value}" for name, value in own.items() if str(value) != given.get(name, str(defaults.get(name)))
        ]


@dataclass(frozen=True, repr=False)
class ClaimResult(Result):
    measure: Measure

    headings: ClassVar = {"wins": "Share of wins of the player with most", "advantage": "Above a fair share"}
    compared: ClassVar = {"advantage": "the advantage of having most"}
    plotted = ("wins",)

    @property
    def title(self) -> str:
        return f"{self.measure.name or 'A measure'} ({self.measure.says}) against winning"

    def about(self, row: Row) -> list[str]:
        games, led = row.facts["games"], row.facts["games_with_a_leader"]
        if "wins" not in row.figures:
            return [
                f"In only {led} of {games:,} games did anyone have more of it than another. It takes {FEWEST} to tell."
            ]
        advantage = row.figures["advantage"]
        verdict = {
            1: "Whoever had most of it won more often than a fair share.",
            -1: "Whoever had most of it won less often than a fair share.",
            0: "Having most of it was not found to go with winning or with losing.",
        }
        sentences = [
            verdict[_direction(advantage)],
            f"That player won {share_in_words(row.figures['wins'])} of the games, and a fair share is "
            f"{_percent(row.facts['fair_share'] or 0)}%. The advantage is {points_in_words(advantage)}.",
        ]
        winners, others = row.facts["mean_of_winners"], row.facts["mean_of_others"]
        if winners is not None and others is not None:
            sentences.append(f"On average a winner had {winners:,.2f}, and anyone else {others:,.2f}.")
        if led != games:
            sentences.append(f"This rests on the {led:,} games in which someone had more than another.")
        return sentences

    def method(self) -> str:
        each = " of each version, on the same seeds," if len(self.rows) > 1 else ""
        return (
            f"This is from {self.recipe['games']:,} games{each} between bots that {bot_in_words(self.recipe['bots'])}. "
            "Brackets hold 95% intervals, and a point is one game in a hundred."
        )

    def cautions(self) -> str:
        return (
            "Correlation is not cause: a player may have more of it through being ahead already, or something else "
            f"may bring both. {ABOUT_BOTS}"
        )

    def as_json(self) -> Json:
        return super().as_json() | {"measure": self.measure.as_json()}

    def _flags(self) -> list[str]:
        return [*flags_of(self.measure), "--games", str(self.recipe["games"])]


@dataclass(frozen=True, repr=False)
class LuckResult(Result):
    headings: ClassVar = {
        "luck": "Explained by luck",
        "seat": "Explained by the seat",
        "skill": "Explained by skill",
        "stronger_wins": "Stronger bot's share of wins",
    }
    compared: ClassVar = {"luck": "the share of luck", "skill": "the share of skill"}
    plotted = ("luck", "skill", "seat", "stronger_wins")

    @property
    def title(self) -> str:
        return "Luck against skill"

    def about(self, row: Row) -> list[str]:
        figures = row.figures
        if "luck" not in figures:
            sentences = [f"Between equal bots, fewer than {FEWEST} deals had a winner, so luck cannot be measured."]
        elif not self.versions[self.rows.index(row)].engine.has_chance:
            sentences = [
                "The game has no chance in it, so luck explains nothing. Between equal bots, the seat explains "
                f"{share_in_words(figures['seat'])} of the variation in who wins."
            ]
        else:
            sentences = [
                f"Between equal bots, the deal and later chance explain {share_in_words(figures['luck'])} of the "
                f"variation in who wins. That is luck. The seat explains {share_in_words(figures['seat'])}."
            ]
        if "skill" in figures:
            sentences.append(
                f"Between unequal bots, skill explains {share_in_words(figures['skill'])}. The stronger bot won "
                f"{share_in_words(figures['stronger_wins'])} of the games, and a fair share is "
                f"{_percent(row.facts['fair_share'] or 0)}%."
            )
        return sentences

    def method(self) -> str:
        recipe = self.recipe
        skill = "Skill was not measured, since that takes one bot that is stronger than the others."
        if recipe["weaker"]:
            skill = (
                f"For skill, one such bot took each seat in turn against bots that {bot_in_words(recipe['weaker'])}."
            )
        return (
            f"Each of {recipe['games']:,} deals was played {recipe['replays']} times, with the same chance and fresh "
            f"choices, between bots that {bot_in_words(recipe['bots'])}. {skill} Brackets hold 95% intervals."
        )

    def cautions(self) -> str:
        return (
            "Chance that helps only after certain choices is not counted, so the share of luck is a floor. Luck and "
            f"skill come from different games, and need not add up to 100%. {ABOUT_BOTS}"
        )

    def _flags(self) -> list[str]:
        recipe = self.recipe
        weaker = recipe["weaker"] or recipe["bots"]
        return ["--deals", str(recipe["games"]), "--replays", str(recipe["replays"]), "--weaker", weaker]
