"""An event in whole sentences. The first says whose claim it is."""

from sackson.archive import edtf
from sackson.edition.history.query import Event
from sackson.notes.event import Facts

_HAPPENED = {
    "idea": "there was an idea for {game}",
    "rules": "rules for {game} were set down",
    "change": "a change to {changed} was {how_far}",
    "play-test": "{game} was play-tested",
    "shown": "{game} was shown",
    "submitted": "{game} was submitted",
    "rejected": "{game} was rejected",
    "contract": "there was a contract for {game}",
    "payment": "a payment was made for {game}",
    "published": "{game} was published",
    "renamed": "{game} was renamed {other}",
    "derived-from": "{game} was derived from {other}",
    "same-game-as": "{game} was the same game as {other}",
}
_TOOK_PART = {
    ("shown", "saw"): "to",
    ("shown", "showed"): "by",
    ("submitted", "received"): "to",
    ("submitted", "sent"): "by",
    ("rules", "wrote"): "by",
    ("play-test", "played"): "with",
    ("rejected", "rejected"): "by",
    ("contract", "signed"): "with",
    ("payment", "paid"): "by",
    ("published", "published"): "by",
}
"""By kind and role, the word that brings a person or a firm into the first sentence."""
_HOW_FAR = {"": "considered", "proposed": "proposed", "tried": "tried", "kept": "made", "dropped": "proposed"}
"""By a change's status, what can be said to have happened on its date."""
_OUTCOMES = ("kept", "dropped")
"""These say what became of a change in the end, which may be long after the date of the event."""


def listed(names: list[str]) -> str:
    return f"{', '.join(names[:-1])} and {names[-1]}" if names[1:] else "".join(names)


def ended(text: str) -> str:
    text = " ".join(text.split())
    return text if text.rstrip("”’\"')").endswith((".", "?", "!", "…")) else f"{text}."


def claim(event: Event, author: str) -> str:
    """Only what its claimant says. A date that the recorder worked out is left to `particulars`."""
    facts = event.facts
    changed = f"the rule “{facts.rule}” of {facts.game}" if facts.rule else facts.game
    words = {"game": facts.game, "other": facts.other, "changed": changed, "how_far": _how_far(facts)}
    happened = _HAPPENED[facts.kind].format(**words)
    for role, names in _by_role(event).items():
        if word := _joining_word(facts, role):
            happened += f" {word} {listed(names)}"
    if event.date and _is_date_claimed(event):
        happened += f" {_dated(event.date)}"
    return ended(f"{_whose(event, author)} that {happened}")


def particulars(event: Event, author: str) -> list[str]:
    """Her words stand after a colon, since they may be a phrase or several sentences."""
    facts = event.facts
    found = list(filter(None, [_dating(event, author)]))
    for role, names in _by_role(event).items():
        if _joining_word(facts, role):
            continue
        if role == "proposed":
            found.append(ended(f"It was proposed by {listed(names)}"))
        elif not role:
            found.append(f"{listed(names)} {'are' if names[1:] else 'is'} named in connection with it.")
        else:
            found.append(f"{listed(names)} took part{'' if role == 'took part' else f' ({role})'}.")
    if facts.rule and facts.kind != "change":
        found.append(f"It concerned the rule “{facts.rule}”.")
    frames = {
        "was": "The old rule was this",
        "became": "The new rule was this" if facts.status in ("kept", "tried") else "The proposal was this",
        "why": "The reason was this",
        "verdict": "The verdict was this",
        "argument": "The argument is this",
    }
    found += [f"{frame}: {ended(getattr(facts, part))}" for part, frame in frames.items() if getattr(facts, part)]
    if facts.status in _OUTCOMES:
        found.append(f"In the end the change was {facts.status}.")
    elif facts.kind == "change" and not facts.status:
        found.append("How far it got is not known.")
    if event.certainty and not event.inferred:
        found.append(f"The certainty of this is {event.certainty}.")
    if version := event.reading.rule_sets.get(facts.version):
        found.append(ended(f"It can be played in the edition as {version.title}"))
    return found + [f"Another account contradicts this one: {event.reading.named(id)}." for id in event.rivals]


def _by_role(event: Event) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for party in event.facts.who:
        found.setdefault(party.role, []).append(event.as_written(party))
    return found


def _how_far(facts: Facts) -> str:
    """A change that someone proposed may have been made only later."""
    is_proposal = facts.status == "kept" and any(party.role == "proposed" for party in facts.who)
    return "proposed" if is_proposal else _HOW_FAR[facts.status]


def _joining_word(facts: Facts, role: str) -> str | None:
    if facts.kind == "change" and role == "proposed" and _how_far(facts) == "proposed":
        return "by"
    return _TOOK_PART.get((facts.kind, role))


def _entry_date(event: Event) -> str | None:
    """That of the first entry that it cites."""
    if event.date and not event.facts.date:
        return event.date
    return next((each.place.entry_date for each in event.evidence if each.page), None)


def _is_date_claimed(event: Event) -> bool:
    """Whether its date is part of the claim. An entry may tell of an earlier day, and a range is a reckoning."""
    facts = event.facts
    if not facts.date or facts.claim == "sackson":
        return False
    return event.inferred or not ("/" in facts.date or facts.kind in ("derived-from", "same-game-as"))


def _dating(event: Event, author: str) -> str:
    """What the first sentence does not say of its date."""
    if not event.date:
        return "Its date is not known." if event.when == "undated" else f"It is undated, but came {event.when}."
    if _is_date_claimed(event) or (event.facts.claim == "sackson" and event.date == _entry_date(event)):
        return ""
    if not event.facts.date:
        return f"The entry cited is that of {event.when}."
    return ended(f"{f'{author} places' if author else 'I place'} it {_dated(event.date)}")


def _whose(event: Event, author: str) -> str:
    if event.inferred:
        how_sure = f", with {event.certainty} certainty," if event.certainty else ""
        return f"{author} infers{how_sure}" if author else f"I infer{how_sure}"
    if event.facts.claim == "sackson":
        entry = _entry_date(event)
        return f"Sackson says, in his entry of {edtf.in_words(entry)}," if entry else "Sackson says"
    sources = list(
        dict.fromkeys(each.sources[each.source].short for each in event.evidence if each.source in each.sources)
    )
    if not sources:
        return "A source reports"
    return f"Sources ({listed(sources)}) report" if sources[1:] else f"A source ({sources[0]}) reports"


def _dated(date: str) -> str:
    words = edtf.in_words(date)
    if words.startswith(("about", "before", "after")):
        return words
    if " to " in words:
        return f"between {words.replace(' to ', ' and ')}"
    first, last = edtf.bounds(date)
    return f"on {words}" if first == last else f"in {words}"
