"""What each kernel of a class shows. Who is asking comes from the server, never from the link."""

import os
from urllib.parse import parse_qsl

from comm import get_comm_manager

import sackson
from sackson.classroom.panel import Panel
from sackson.classroom.room import Room
from sackson.classroom.student import StudentPanel
from sackson.classroom.teacher import TeacherPanel
from sackson.workbench import Workbench


def page() -> Workbench:
    room, seat = Room(sackson.open(), os.environ["SACKSON_CLASS"]), os.environ["HTTP_X_SACKSON_SEAT"]
    get_comm_manager().targets.pop("jupyter.widget", None)  # a browser has no need to make widgets in the kernel
    if seat == "teacher":
        panel: Panel = TeacherPanel(room, os.environ["SACKSON_CLASS_ADDRESS"])
    else:
        os.environ["NUMBA_DISABLE_JIT"] = "1"  # a compiler for each student would more than double the memory
        panel = StudentPanel(room, seat)
    query = os.environ.get("QUERY_STRING", "")
    panel.start(dict(parse_qsl(query)), query)
    return panel.bench
