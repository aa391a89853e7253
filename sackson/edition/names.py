"""`edition.names`: the index of games, people and firms, and the life of each."""

import builtins
from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from sackson.archive import dates, edtf
from sackson.archive.decisions import TAGS, Dismissal, Tagging
from sackson.archive.names import identities, mentions, name_index
from sackson.archive.names.identities import Credit, Naming, Parting
from sackson.archive.names.life import Event
from sackson.archive.names.mentions import key
from sackson.archive.names.name_index import HIDDEN, Change, Correction, Name, Register
from sackson.archive.pages.page import Page
from sackson.archive.search.schema import SECTIONS_AND_PAGES
from sackson.edition.citations import diary_items, items
from sackson.edition.life import Life
from sackson.errors import FileError, SacksonError, unknown
from sackson.formats import files, spreadsheet, tables
from sackson.formats.tables import Table
from sackson.formats.values import distinct_items
from sackson.games.rules import attribution
from sackson.games.rules.ruleset import RuleSet
from sackson.notes.target import Target

if TYPE_CHECKING:
    from sackson.edition.history.reading import Reading
    from sackson.edition.services import Services


_LONGEST_NAME = 200
_HOWS = ("renamed", "reworked", "none")
_COLUMNS = ["Date", "Page", "What", "Tags", "People", "Firms", "Words", "Refers to", "Citation"]


class Names:
    def __init__(self, services: "Services") -> None:
        self._services = services
        self._page_store = services.page_store
        self._decisions = services.decisions
        self._library = services.library
        self._sources = services.sources
        self._path = services.workspace.root / "index" / "names.yaml"

    def _rule_sets(self) -> dict[str, RuleSet]:
        return self._library.survey()[0]

    def changes(self) -> builtins.list[Change]:
        """Oldest first. To dismiss a guessed renaming or descent is to deny it, unless a link says otherwise."""
        denied = []
        for each in self.dismissals():
            if each.other:
                earlier, later = (each.game, each.other) if each.kind == "renamed" else (each.other, each.game)
                denied.append(Change.model_validate({"from": earlier, "to": later, "how": HIDDEN}))
        return [*denied, *name_index.corrections(self._path).changes, *self._decisions.of_kind(Change)]

    def dismissals(self) -> builtins.list[Dismissal]:
        decided = self._decisions.of_kind(Dismissal)
        latest = {(each.game, each.entry, each.kind, each.other): each for each in decided}
        return [each for each in latest.values() if not each.withdrawn]

    def register(self, rule_sets: dict[str, RuleSet]) -> Register:
        latest = {(key(change.from_), key(change.to)): change for change in self.changes()}
        linked = [name for change in latest.values() if change.how != HIDDEN for name in (change.from_, change.to)]
        titles = [rule_set.title for rule_set in rule_sets.values() if rule_set.page and not rule_set.version]
        corrected = [*name_index.corrections(self._path).names, *self._decisions.of_kind(Correction)]
        namings, partings = self._decisions.of_kind(Naming), self._decisions.of_kind(Parting)
        coined = [rule_set.title for rule_set in rule_sets.values() if attribution.has_editors_title(rule_set)]
        return Register(self._page_store.index, corrected, [*linked, *titles], namings, partings, coined)

    def guessed_names(self, register: Register, keys: Iterable[str]) -> builtins.list[str]:
        """The other names that the program's guesses at renamings give to a game, unless a scholar has decided."""
        query = "SELECT earlier, later FROM changes WHERE how = 'renamed' AND ? IN (earlier_key, later_key)"
        pairs = [pair for its_key in keys for pair in self._page_store.index.rows(query, its_key)]
        decided = {(key(change.from_), key(change.to)) for change in self.changes()} if pairs else set()
        found = []
        for pair in pairs:
            names = [name for each in pair if (name := register.find(each)) and name.kind != HIDDEN]
            if len(names) == 2 and (key(pair[0]), key(pair[1])) not in decided:
                found += [name.name for name in names]
        return found

    def damaged(self) -> builtins.list[FileError]:
        return files.each_of([self._path], name_index.corrections)[1] + self._decisions.survey()[1]

    def list(self, kind: str | None = None, containing: str = "", *, own: bool = False) -> builtins.list[Name]:
        """In the order of the alphabet. With `own`, only the games that Sackson is said to have designed."""
        if kind and kind not in mentions.KINDS:
            raise SacksonError(unknown("kind of name", kind, mentions.KINDS))
        reading, wanted = self._services.events.reading(), key(containing)
        found = []
        for name in reading.own_games() if own else reading.register.names():
            if kind and name.kind != kind:
                continue
            if any(wanted in key(spelling) for spelling in (name.name, *name.also)):
                found.append(_described(name, reading))
        return found

    def get(self, name: str) -> Name:
        """By any of its spellings, or by the id of a rule set."""
        reading = self._services.events.reading()
        is_indexed = name in reading.rule_sets or reading.register.find(str(name))
        only_in_events = None if is_indexed else reading.lookup(str(name))
        return _described(only_in_events or _find(reading.register, reading.rule_sets, name), reading)

    def assigned_sections(self, query: str) -> tuple[str, set[int]]:
        """For a search: the name that a query spells, and the sections that a scholar has given to it."""
        register = self.register({})
        name = register.corrected.get(key(query))
        return (name.name, register.assigned_sections(name)) if name else ("", set())

    def _set(self, says: str, name: str, kind: str, spellings: Iterable[str]) -> None:
        if not key(name):
            raise SacksonError("A name needs some letters.")
        if kind not in (*mentions.KINDS, HIDDEN):
            raise SacksonError(unknown("kind of name", kind, (*mentions.KINDS, HIDDEN)))
        others = {key(spelling): spelling for spelling in reversed([*spellings]) if key(spelling) != key(name)}
        correction = {"name": name.strip(), "kind": kind, "also": sorted(others.values())}
        self._decisions.add(says, Correction.model_validate(correction))

    def correct(self, name: str, *, to: str | None = None, kind: str | None = None) -> None:
        """Respell a name or change its kind; the kind `none` hides it. With a kind, a name can also be new."""
        rule_sets = self._rule_sets()
        register = self.register(rule_sets)
        is_new = kind and not register.find(name) and name not in rule_sets
        found = Name(name, kind or "", False) if is_new else _find(register, rule_sets, name)
        twin = (register.find(to) if to else None) or found
        new_name, new_kind = to or found.name, kind or found.kind
        says = f"Hid the name {found.name}." if new_kind == HIDDEN else f"Listed {name} as the {new_kind} {new_name}."
        self._set(says, new_name, new_kind, [found.name, *found.also, twin.name, *twin.also])

    def merge(self, name: str, into: str) -> None:
        """Two spellings of one name."""
        found, target = self.get(name), self.get(into)
        says = f"Merged {found.name} into {target.name}."
        self._set(says, target.name, target.kind, [found.name, *found.also, *target.also])

    def separate(self, spelling: str) -> None:
        """Undo a merge."""
        found = self.get(spelling)
        others = [each for each in found.also if key(each) != key(spelling)]
        if others != found.also:
            self._set(f"Separated {spelling} from {found.name}.", found.name, found.kind, others)

    def link(self, earlier: str, later: str, how: str = "renamed", page: str | None = None) -> None:
        """Say that one game was `renamed` or `reworked` as another, or with `none` that it was not."""
        if key(earlier) == key(later) or not key(earlier) or not key(later):
            raise SacksonError("Name two different games.")
        if how not in _HOWS:
            raise SacksonError(unknown("kind of link", how, _HOWS))
        page_id = self._page_store.page(page).id if page else None
        change = Change.model_validate({"from": earlier.strip(), "to": later.strip(), "how": how, "page": page_id})
        verb = "not renamed or reworked" if how == HIDDEN else how
        self._decisions.add(f"Said that {change.from_} was {verb} as {change.to}.", change)

    def name_game(self, name: str, entry: str, quote: str | None = None, occurrence: int | None = None) -> None:
        """Give your own name to an untitled game in an entry, or in some words of it. Repeat it for further entries."""
        if quote is None:
            self._name(name, self._entry_id(entry), [])
        else:
            self.name_words(name, self._services.notes.target_on(entry, quote, occurrence))

    def name_words(self, name: str, target: Target, whole_entry: bool = False) -> None:
        """Like `name_game`, for words that have been selected."""
        place = self._services.events.reading().evidence(target).place
        if not place.page or place.orphaned:
            raise SacksonError("These words are no longer on the page. Select them again.")
        page = self._page_store.page(place.page)
        entry = place.entry_date if place.entry_date and dates.is_day(place.entry_date) else page.id
        if place.span:
            entry = self._page_store.entry_id(page, page.sections[page.section_at(place.span[0])])
        self._name(name, entry, [] if whole_entry else [part.quote.exact for part in target.parts if part.quote])

    def _name(self, name: str, entry: str, words: builtins.list[str]) -> None:
        name, reading = _checked(name), self._services.events.reading()
        register, known = reading.register, reading.lookup(name)
        if known and not known.coined and _is_attested(reading, known):
            raise SacksonError(
                f"The index has the name {known.name} already, so choose another. If you think that the two are one "
                "game, then record an event of the kind “Same game as”."
            )
        earlier = self._namings_in(register, known, entry) if known else []
        naming = {"name": known.name if known else name, "entry": entry}
        if earlier:
            naming = {"name": earlier[0].name, "entry": earlier[0].entry}
            words = [*dict.fromkeys([*earlier[0].words, *words])] if words else []
        says = f"Named an untitled game {naming['name']}, in the entry of {entry}."
        self._decisions.add(says, Naming.model_validate(naming | {"words": words}))

    def _namings_in(self, register: Register, game: Name, entry: str) -> builtins.list[Naming]:
        index = self._page_store.index
        sections = set(identities.sections_of(index, entry))
        return [
            each
            for each in register.namings(game)
            if each.entry == entry or sections.intersection(identities.sections_of(index, each.entry))
        ]

    def unname(self, name: str, entry: str) -> None:
        """Take an entry away from a game that you named. With its last entry, the name goes too."""
        found = self.get(name)
        namings = self._namings_in(self.register({}), found, entry if dates.is_day(entry) else self._entry_id(entry))
        if not namings:
            raise SacksonError(f"Nobody has named {found.name} in the entry of {entry}.")
        for each in namings:
            says = f"Took the entry of {entry} away from {each.name}."
            self._decisions.add(says, each.model_copy(update={"withdrawn": True}))

    def credit(self, game: str, designer: str) -> None:
        """Say who designed a game, under all its names. `unknown` says that nobody knows."""
        found = self._services.events.reading().find(game)
        if found.kind != "game":
            raise SacksonError(f"{found.name} is not listed as a game. Correct its kind first.")
        designer = identities.SACKSON if key(designer) in ("sackson", "sidsackson") else _checked(designer)
        self._decisions.add(
            f"Said that the designer of {found.name} is {designer}.", Credit(game=found.name, designer=designer)
        )

    def part(
        self, name: str, means: str, *, entry: str | None = None, since: str | None = None, until: str | None = None
    ) -> None:
        """Say who is meant by a name that two share: in one entry, or between two dates.

        To take that back, say that it means the name itself.
        """
        found, days = self.get(name), dates.day_range(since, until)
        if found.kind not in ("person", "firm"):
            raise SacksonError(f"Only a person or a firm can be parted, and {found.name} is listed as neither.")
        if bool(entry) == bool(days):
            raise SacksonError("Give either one entry, or a first or a last date.")
        reading = self._services.events.reading()
        known = reading.lookup(_checked(means))
        if known and known.kind != found.kind:
            raise SacksonError(
                f"{known.name} is not listed as a {found.kind}. Choose another name, or correct that one."
            )
        parting = {"name": found.name, "means": known.name if known else _checked(means)}
        if days:
            parting |= {
                side: day for side, day, given in zip(("since", "until"), days, (since, until), strict=True) if given
            }
            where = " ".join(f"{word} {given}" for word, given in (("from", since), ("until", until)) if given)
        else:
            parting["entry"] = self._entry_id(entry or "")
            where = f"in the entry of {parting['entry']}"
            spellings = (found.name, *found.parted_from)
            names = (each for each in map(reading.register.find, spellings) if each)
            written = [each.name for each in names if reading.register.is_written_in(each, parting["entry"])]
            if not written and key(name) not in reading.catalogue.by_party:
                raise SacksonError(f"The name {found.name} is not {where}.")
            parting["name"] = next(iter(written), found.name)
        self._decisions.add(
            f"Said that {parting['name']} means {parting['means']} {where}.", Parting.model_validate(parting)
        )

    def _entry_id(self, given: str) -> str:
        """From an entry's id, its page's, or a typed date."""
        index = self._page_store.index
        if not identities.sections_of(index, given):
            given = dates.typed_day(given).isoformat()
        for section in identities.sections_of(index, given):
            return str(index.column("SELECT entry FROM sections WHERE section = ?", section)[0])
        raise SacksonError(f"This edition has no words of an entry of {given}.")

    def _life(self, name: str) -> Life:
        reading = self._services.events.reading()
        return self._life_under(reading.all_names(reading.lookup(name) or self.get(name)), reading)

    def _life_under(self, names: builtins.list[Name], reading: "Reading", snippets: bool = True) -> Life:
        register, changes, rule_sets = reading.register, self.changes(), reading.rule_sets
        return Life(names, register, self._page_store, self._decisions, changes, [*rule_sets.values()], snippets)

    def life_under(self, names: builtins.list[Name], reading: "Reading") -> builtins.list[Event]:
        """Like `life`, for names that have been looked up already. Its mentions have no words."""
        return self._life_under(names, reading, snippets=False).whole(self._sources.survey()[0])

    def in_entry(self, entry: str) -> builtins.list[Name]:
        """The names in an entry, as they have been corrected."""
        query = (
            "SELECT DISTINCT name, iif(came_from IS NULL, id, entry), sections.date "
            f"FROM {SECTIONS_AND_PAGES} JOIN mentions USING (section) WHERE entry = ?"
        )
        register, rows = self.register(self._rule_sets()), self._page_store.index.rows(query, entry)
        found = [register.find(register.meant(name, (entry, former_id), date)) for name, former_id, date in rows]
        return [*{name.name: name for name in found if name and name.kind != HIDDEN}.values()]

    def timeline(self, name: str) -> builtins.list[Event]:
        """Its entries under every name that it has had, what it was reworked from or into, and its rule sets."""
        return self._life(name).timeline()

    def life(self, name: str) -> builtins.list[Event]:
        """The timeline, with the days to which its entries refer and the sources that its rule sets cite."""
        return self._life(name).whole(self._sources.survey()[0])

    def tag(
        self, name: str, entry: str, tags: Iterable[str], people: Iterable[str] = (), firms: Iterable[str] = ()
    ) -> None:
        """Say what an entry is to a game, and whom it concerns. This takes the place of the entry's earlier tags."""
        game, chosen = (
            self.get(name).name,
            [tag.lower().replace("playtest", "play-test") for tag in distinct_items(tags)],
        )
        for tag in chosen:
            if tag not in TAGS:
                raise SacksonError(unknown("tag", tag, TAGS))
        entries = [event.entry for event in self.life(name) if event.entry]
        if entry not in entries:
            entry = dates.typed_day(entry).isoformat() if " " in entry or "/" in entry else entry
        if entry not in entries:
            raise SacksonError(unknown(f"entry on {game}:", entry, dict.fromkeys(entries)))
        tagging = {"game": game, "entry": entry, "tags": [tag for tag in TAGS if tag in chosen]}
        tagging |= {"people": [*distinct_items(people)], "firms": [*distinct_items(firms)]}
        self._decisions.add(f"Tagged the entry of {entry} on {game}.", Tagging.model_validate(tagging))

    def life_table(self, name: str) -> Table:
        """The life as a dated table, with a citation in each row."""
        events = self.life(name)
        notes = [
            "Dates are those of the entries. For writing that is continued on another day's page, we infer the date "
            "from Sackson's “cont. from” marks and the brackets after them.",
            "Words from the diary are from the transcriptions of The Strong, Rochester, New York, unless a row says "
            "otherwise. Those in ⟦ ⟧ are struck out, and those in [ ] are mostly a transcriber's. The other columns "
            "are the editor's.",
        ]
        found = self.get(name)
        if found.designer:
            notes.append(f"The edition gives its designer as {found.designer}.")
        title = f"{found.name} ({identities.COINED})" if found.coined else found.name
        return Table(f"The life of {title}", _COLUMNS, [self._row(event) for event in events], notes)

    def life_bytes(self, name: str, file_name: str) -> bytes:
        """The table in the format that the file's suffix names: .csv, .docx, .md or .tex."""
        suffix, table = files.suffix_among(file_name, (".csv", *tables.FORMATS)), self.life_table(name)
        if suffix != ".csv":
            return table.as_bytes(file_name)
        rows = [[spreadsheet.guarded(cell) for cell in row] for row in table.rows]
        return spreadsheet.write([table.header, *rows]).encode("utf-8", "replace")

    def _row(self, event: Event) -> builtins.list[str]:
        page = self._page_store.page(event.page) if event.page and self._page_store.holds(event.page) else None
        what = f"{event.says} ({event.label})" if event.label else event.says
        if event.kind in ("mention", "version", "source"):
            what = f"{event.kind.capitalize()}: {what}"
        is_from_diary = event.words.stands_for_the_diary
        if event.further_words and not is_from_diary:
            what += f"\n{event.further_words}"
        return [
            edtf.in_words(event.date) if event.date else "undated",
            page.heading if page else "",
            what,
            ", ".join(event.tags),
            ", ".join(event.people),
            ", ".join(event.firms),
            str(event.words) if is_from_diary else "",
            ", ".join(dates.page_in_words(day) for day in event.refers_to),
            self._citation(event, page),
        ]

    def _citation(self, event: Event, page: Page | None) -> str:
        """Only what the diary says is cited to it."""
        if event.words.stands_for_the_diary and page:
            return items.formatted(diary_items.of_entry([page], event.date), "chicago")
        if event.source:
            return str(self._sources.get(event.source))
        if event.game:
            rule_set = self._library.get(event.game)
            citation = f"{attribution.description(rule_set)}. Rule set {event.game}, in this edition."
            source = self._sources.cited([each for _, each in rule_set.source_citations()][:1])
            return f"{citation} It cites {source}." if source and not page else citation
        return "An editor's decision, in this edition." if event.words.whose == "editor" else ""


def _is_attested(reading: "Reading", name: Name) -> bool:
    """Whether it is anything more than a title that a scholar has used in her own events or rule sets."""
    if name.kind != "game" or reading.register.is_on_a_page(name.name):
        return True
    history = reading.history(name.name)
    own = (event for event in history.events if key(name.name) in map(key, event.facts.games))
    is_published = any(
        key(each.title) == key(name.name) and attribution.kind(each) == "published" for each in history.versions
    )
    return is_published or any(event.origin == "edition" for event in own)


def _checked(name: str) -> str:
    if not key(name) or len(name) > _LONGEST_NAME:
        raise SacksonError(f"A name needs some letters, and may have {_LONGEST_NAME} characters.")
    return " ".join(name.split())


def _described(name: Name, reading: "Reading") -> Name:
    """With its designer and its number of pages. The index's count holds only for a guess that nobody has parted."""
    is_counted = name.guessed and key(name.name) not in reading.register.partings
    count = name.count if is_counted else reading.register.count_of_pages(name)
    return replace(name, count=count, designer=reading.designer(name.name))


def _find(register: Register, rule_sets: dict[str, RuleSet], name: str) -> Name:
    rule_set = rule_sets.get(name)
    if found := register.find(rule_set.lineage[0].title if rule_set else str(name)):
        return found
    raise SacksonError(unknown("name", name, [each.name.lower() for each in register.names()]))
