"""A short game after which two readings differ."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import count

from sackson.errors import IllegalMove, Unplayable
from sackson.games.chance import Chance
from sackson.games.game import Game, State

EXHAUSTIVE = 2_500
AT_RANDOM = 12_000
SHORTENING = 2_500
"""How many pairs of states each stage of the search may look at."""

Pair = tuple[State, State]


@dataclass(frozen=True)
class Witness:
    seed: int
    moves: list[str]
    """Legal under both readings."""
    difference: str
    shortest: bool
    """Proved. Where the game has chance, that is for this seed's deal."""
    holds_under: list[str] = field(default_factory=list)
    fails_under: list[str] = field(default_factory=list)
    """Other readings, as ambiguity=reading, each changed alone."""


def refusing_rule(state: State, move: str) -> str | None:
    try:
        state.play(move)
    except IllegalMove as refusal:
        return refusal.rule
    return None


def difference(pair: Pair, names: Sequence[str] = ("one", "the other")) -> str | None:
    """How two states differ, in words. A move counts only if it is refused, since a list may be a sample."""
    a, b = pair
    if (a.over, a.winners, a.scores) != (b.over, b.winners, b.scores):
        told = [_result(state) + f" under {name}" for state, name in zip(pair, names, strict=True)]
        return f"The result differs: {told[0]}; {told[1]}."
    first, second = a.position(), b.position()
    if keys := [key for key in first | second if first.get(key) != second.get(key)]:
        return f"The position differs, in: {', '.join(keys)}."
    lists = a.moves(), b.moves()
    for side in (0, 1) if lists[0] != lists[1] else ():
        for move in (
            move for move in lists[side] if move not in lists[1 - side] and refusing_rule(pair[1 - side], move)
        ):
            return f"The move {move} is legal under {names[side]} and not under {names[1 - side]}."
    return None


def _result(state: State) -> str:
    winners = " and ".join(str(seat + 1) for seat in state.winners)
    return f"{f'first place to player {winners or None}' if state.over else 'play goes on'}, scores {state.scores}"


class Search:
    """Breadth first while that is cheap, which proves shortness; then random games, shortened."""

    def __init__(self, games: tuple[Game, Game], seed: int, stop: Callable[[], bool], effort: float = 1) -> None:
        self.games, self.seed, self.stop, self.effort = games, seed, stop, effort
        self.chance, self.looked, self.played = Chance(f"witness/{seed}"), 0, 0
        self.alike_for = -1
        """From the first seed, no difference shows within this many moves."""
        self.exhausted = False

    def _start(self, seed: int) -> Pair:
        return self.games[0].start(seed), self.games[1].start(seed)

    def _after(self, pair: Pair, move: str) -> Pair:
        self.looked += 1
        return pair[0].play(move), pair[1].play(move)

    def _spent(self, limit: float) -> bool:
        return self.looked >= limit or self.stop()

    def find(self) -> tuple[int, list[str]] | None:
        if (moves := self._breadth_first()) is not None:
            return self.seed, moves
        best: tuple[int, list[str]] | None = None
        limit = self.looked + AT_RANDOM * self.effort
        for seed in count(self.seed):
            if self._spent(limit) or (self.exhausted and not self.games[0].engine.has_chance):
                break
            seed = seed if self.games[0].engine.has_chance else self.seed
            self.played += 1
            if (moves := self._follow(seed, self._random, len(best[1]) - 1 if best else 1000)) is not None:
                best, limit = (seed, moves), min(limit, self.looked + SHORTENING * self.effort)
                limit = limit if len(moves) > 1 else 0
        return best and (best[0], self._shortened(*best))

    def _breadth_first(self) -> list[str] | None:
        level: list[tuple[Pair, list[str]]] = [(self._start(self.seed), [])]
        if difference(level[0][0]):
            return []
        sampled, seen = self.games[0].engine.samples_moves, set()
        while level:
            self.alike_for, following = self.alike_for + 1, []
            for pair, moves in level:
                for move in pair[0].moves():
                    if self._spent(EXHAUSTIVE * self.effort / (10 if sampled else 1)):
                        return None
                    if difference(after := self._after(pair, move)):
                        return [*moves, move]
                    if (key := repr(after[0].position())) not in seen:
                        seen.add(key)
                        following.append((after, [*moves, move]))
            level = following
        self.exhausted = not sampled
        return None

    def _random(self, state: State) -> str | None:
        return self.chance.choice(state.moves())

    def _follow(self, seed: int, choose: Callable[[State], str | None], longest: int) -> list[str] | None:
        """The moves up to the first difference, if one shows in time."""
        pair, moves = self._start(seed), list[str]()
        while not difference(pair):
            if pair[0].over or len(moves) >= longest or (move := choose(pair[0])) is None:
                return None
            try:
                pair = self._after(pair, move)
            except IllegalMove:
                return None
            moves.append(move)
        return moves

    def _replay(self, seed: int, moves: Iterable[str], longest: int) -> list[str] | None:
        rest = iter(moves)
        return self._follow(seed, lambda _: next(rest, None), longest)

    def _shortened(self, seed: int, moves: list[str]) -> list[str]:
        """Tries leaving stretches out, and finishing a beginning differently."""
        limit = self.looked + SHORTENING * self.effort
        for _ in range(SHORTENING):
            if self._spent(limit) or len(moves) <= (self.alike_for + 1 if seed == self.seed else 1):
                break
            cut = self.chance.below(len(moves))
            if self.chance.below(2):
                shorter = self._replay(seed, moves[:cut] + moves[cut + 1 + self.chance.below(4) :], len(moves) - 1)
            else:
                kept = iter(moves[:cut])
                shorter = self._follow(seed, lambda state: next(kept, None) or self._random(state), len(moves) - 1)  # noqa: B023
            moves = moves if shorter is None else shorter
        return moves

    def proves_shortest(self, seed: int, moves: list[str]) -> bool:
        complete = self.alike_for if seed == self.seed and not self.games[0].engine.samples_moves else 0
        return len(moves) <= complete + 1 if not moves or seed == self.seed or len(moves) == 1 else False

    def extent(self) -> str:
        """How far the search went."""
        engine = self.games[0].engine
        deal = f" from seed {self.seed}" if engine.has_chance else ""
        if self.exhausted and not engine.has_chance:
            return "Every possible game was examined."
        lines = "sequence of sampled moves" if engine.samples_moves else "game"
        length = f"{self.alike_for} move{'s' * (self.alike_for != 1)}"
        return f"Examined every {lines} of up to {length}{deal}, and {self.played} random games ({self.looked} states)."


def sides(
    game: Game, ambiguity: str, readings: Sequence[str], others: dict[str, str] | None = None
) -> tuple[Game, Game]:
    first, second = (
        Game(game.rule_set, game.readings | (others or {}) | {ambiguity: each}, game.options) for each in readings
    )
    return first, second


def replayed(games: tuple[Game, Game], seed: int, moves: Sequence[str]) -> Pair:
    pair = games[0].start(seed), games[1].start(seed)
    for move in moves:
        pair = pair[0].play(move), pair[1].play(move)
    return pair


def find(
    game: Game, ambiguity: str, readings: Sequence[str], seed: int, stop: Callable[[], bool], effort: float = 1
) -> tuple[Witness | None, str]:
    """A witness or None, and how far the search went."""
    games = sides(game, ambiguity, readings)
    if len({repr(game.rule_set.clauses(each.readings, each.options)) for each in games}) == 1:
        return None, "Under these options the two readings give the very same rules."
    search = Search(games, seed, stop, effort)
    try:
        if (found := search.find()) is None:
            return None, search.extent()
    except Unplayable as error:
        return None, f"Nothing was searched. {error}"
    verdicts: dict[bool, list[str]] = {True: [], False: []}
    for id, other in game.rule_set.ambiguities.items():
        for reading in (each for each in other.playable if id != ambiguity and each != game.readings[id]):
            try:
                holds = bool(difference(replayed(sides(game, ambiguity, readings, others={id: reading}), *found)))
            except (IllegalMove, Unplayable):
                holds = False
            verdicts[holds].append(f"{id}={reading}")
    words = difference(replayed(games, *found), readings) or ""
    return Witness(*found, words, search.proves_shortest(*found), verdicts[True], verdicts[False]), search.extent()
