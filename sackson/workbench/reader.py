"""The workbench of a published site, as JupyterLite shows it."""

from sackson.edition import workspace
from sackson.edition.edition import Edition
from sackson.games import reference
from sackson.workbench.bench import Workbench
from sackson.workbench.desk import READER


def reader(query: str) -> Workbench:
    bench = Workbench(Edition(workspace.find()), role=READER)
    desk = bench._desk
    if reference.is_one(query):
        desk.guard(lambda: desk.take(reference.opened(query, desk.edition._library)))()
    bench.add_class("sk-reader")
    return bench
