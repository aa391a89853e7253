"""Brings the edition that comes with the app into the workspace that the browser keeps, and later its corrections."""

from functools import partial
from pathlib import Path

from sackson.edition import shipped, updating, workspace
from sackson.edition.workspace import Workspace
from sackson.formats import files
from sackson.formats.values import as_list
from sackson.workbench.editing.undoing import offering_undo
from sackson.workbench.state import WorkbenchState

_WAITING = "corrections"
"""The preference that lists the files which she has changed, and which the edition has corrected since."""


def _edition() -> dict[str, bytes]:
    """With the diary's pages and scans, if they were published."""
    root = workspace.bundled()
    imported = (path for path in (root / "transcriptions" / "imported").rglob("*") if path.is_file())
    return workspace.contents(root) | {path.relative_to(root).as_posix(): path.read_bytes() for path in imported}


def install(root: Path) -> None:
    workspace.create(root, _edition())


def take_in(own: Workspace) -> str:
    """Says what has changed. A file that this workspace has been given once is left alone, even if she removed it."""
    known = shipped.known_checksums(own.root)
    unseen = {name: data for name, data in _edition().items() if shipped.checksum(data) not in known.get(name, ())}
    if not unseen:
        return ""
    result = updating.update(own, unseen)
    not_replaced = [*result.left, *result.extended]
    own.remember({_WAITING: sorted({*as_list(own.preferences().get(_WAITING)), *not_replaced})})
    changed = [*result.added, *result.replaced, *result.extended]
    if not changed:
        return ""
    named = ", ".join(changed[:3]) + (f" and {len(changed) - 3} more" if changed[3:] else "")
    return f"This edition has been updated: {named}. You can undo that under Changes."


def offer_corrections(bench_state: WorkbenchState) -> None:
    """A question that is cancelled is put again at the next visit."""
    own = bench_state.services.workspace

    def settled(name: str) -> None:
        waiting = as_list(bench_state.user.preferences.get(_WAITING))
        bench_state.user.remember(**{_WAITING: [each for each in waiting if each != name]})

    def take(name: str) -> None:
        with offering_undo(bench_state), own.change(f"Replaced your {name} with the edition's.") as change:
            change.write(own.root / name, files.read_bytes(workspace.bundled() / name, files.MAX_KEPT))
        settled(name)

    for name in as_list(bench_state.user.preferences.get(_WAITING)):
        if (workspace.bundled() / name).is_file():
            answers = {"Take the edition's": partial(take, name), "Keep mine": partial(settled, name)}
            bench_state.ask(
                f"The edition has corrected {name}, which you have changed too. Which do you want?", answers
            )
