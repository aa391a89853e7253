"""Import, search and opening, on generated pages. Run as `.venv/bin/python -m benchmarks.archive [PAGES...]`."""

import itertools
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from pathlib import Path

import sackson
from sackson.edition import workspace
from tests.helpers import saved_page, title_of

VOCABULARY, WORDS_A_PAGE, DAYS = 40_000, 400, 35 * 365


def generate(folder: Path, pages: int) -> list[str]:
    """Words fall off in frequency by Zipf's law. Each page has games in capitals, names, broken words and a mark."""
    chance = random.Random(0)
    syllables = [a + b + c for a in "bcdfglmnprstvw" for b in "aeiou" for c in ("", "n", "r", "s")]
    words = list(
        dict.fromkeys("".join(chance.choices(syllables, k=1 + n.bit_length() // 6)) for n in range(VOCABULARY))
    )
    weights = list(itertools.accumulate(1 / rank for rank in range(1, len(words) + 1)))
    for n in range(pages):
        day, text = (
            date(1963, 1, 1) + timedelta(n * DAYS // pages),
            chance.choices(words, cum_weights=weights, k=WORDS_A_PAGE),
        )
        for at in range(5, WORDS_A_PAGE, 80):
            text[at], text[at + 20] = (
                chance.choice(words[500:2500]).upper(),
                " ".join(chance.choices(words[100:160], k=2)).title(),
            )
        lines = (" ".join(text[at : at + 10]) + "-" * (at % 130 == 0) for at in range(0, WORDS_A_PAGE, 10))
        page = "\n".join([f"{day:%A %d %B %Y}".upper(), *lines, f"(cont. on {day.month}/{chance.randint(1, 28)})"])
        (folder / f"{n:06}.txt").write_text(saved_page(page, title_of(day, n)))
    return words


def median(work: Callable[[], object], times: int = 7) -> float:
    """In milliseconds."""
    taken = []
    for _ in range(times):
        began = time.perf_counter()
        work()
        taken.append(1000 * (time.perf_counter() - began))
    return statistics.median(taken)


def measure(root: Path, pages: int) -> None:
    (saved := root / "saved").mkdir()
    words = generate(saved, pages)
    workspace.create(root / "workspace")
    os.sync()
    command = [sys.executable, "-m", "sackson", "--workspace", str(root / "workspace")]
    for label in ("import", "import again"):
        began = time.perf_counter()
        usage = os.wait4(subprocess.Popen([*command, "import", str(saved)]).pid, 0)[2]
        print(f"{pages} pages, {label}: {time.perf_counter() - began:.1f} s, {usage.ru_maxrss / 1024:.0f} MB")
    edition, rare = sackson.open(root / "workspace"), words[9000]
    queries = {
        "a rare word": rare,
        "a word on every page": words[0],
        "the two commonest words as a phrase": f'"{words[0]} {words[1]}"',
        "a three-letter prefix": f"{rare[:3]}*",
        "a misspelt word": f"{rare[:3]}x{rare[4:]}",
    }
    for label, query in queries.items():
        print(
            f"  search, {label} ({edition.search(query).total} pages): {median(partial(edition.search, query)):.0f} ms"
        )
    run = partial(subprocess.run, stdout=subprocess.PIPE, check=True)
    print(f"  grep -r, the rare word: {median(partial(run, ['grep', '-r', rare, str(saved)]), 5):.0f} ms")
    print(f"  the search command, with Python's start: {median(partial(run, [*command, 'search', rare]), 5):.0f} ms")
    print(f"  open and build the workbench: {median(lambda: sackson.open(edition.path).workbench(), 3):.0f} ms")
    print(f"  the index of names: {median(edition.names.list, 3):.0f} ms")


if __name__ == "__main__":
    for size in map(int, sys.argv[1:] or (15_000, 150_000)):
        with tempfile.TemporaryDirectory() as folder:
            measure(Path(folder), size)
